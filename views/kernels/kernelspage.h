// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/session/session.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace portside {

class KernelDetails;
class KernelsModel;
class Notice;
class WhatIf;

/// How will each kernel fit the target?
class KernelsPage : public QWidget {
    Q_OBJECT

public:
    explicit KernelsPage(Session& session);
    KernelDetails& details() const { return *m_details; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Levels follow every decision, so they are worked out only while someone looks.
    void markOutdated();
    void showKernels();
    QStringList notices() const;
    void showCurrent();

    Session& m_session;
    KernelsModel* m_model;
    QLabel* m_headline;
    Notice* m_notice;
    QTreeView* m_view;
    KernelDetails* m_details;
    WhatIf* m_whatIf;
    bool m_isOutdated = true;
};

} // namespace portside
