// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/session/session.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTabWidget;
class QTextBrowser;
class QTreeView;
class QUndoStack;

namespace portside {

class ConfigurePanel;
class CoverageModel;
class Notice;

/// The page that shows which units were examined, and why the others were not.
class CoveragePage : public QWidget {
    Q_OBJECT

public:
    CoveragePage(Session& session, QUndoStack& undoStack);

    void showUnits(const QString& filter);

Q_SIGNALS:
    void findingChosen(const QString& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void offerToConfigure();
    void filterUnits();
    void showChecks();
    void showScan();
    void showUnit();

    const Session& m_session;
    CoverageModel* m_model;
    QLineEdit* m_filter;
    QTabWidget* m_tabs;
    QLabel* m_headline;
    QLabel* m_provenance;
    Notice* m_notes;
    ConfigurePanel* m_configure;
    QTreeView* m_view;
    QTextBrowser* m_details;
};

} // namespace portside
