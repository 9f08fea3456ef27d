// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/session/session.h"

#include <QWidget>

class QLabel;
class QSortFilterProxyModel;
class QTextBrowser;
class QTreeView;

namespace portside {

class CoverageModel;
class Notice;

/// What was not examined, and why?
class CoveragePage : public QWidget {
    Q_OBJECT

public:
    explicit CoveragePage(const Session& session);

private:
    void showScan();
    void showUnit();

    const Session& m_session;
    CoverageModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QLabel* m_headline;
    QLabel* m_provenance;
    Notice* m_notes;
    QTreeView* m_view;
    QTextBrowser* m_details;
};

} // namespace portside
