// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/sessionpage.h"

class QLabel;
class QPushButton;
class QTreeView;
class QUndoStack;

namespace portside {

class KernelDetails;
class KernelsModel;
struct KernelFit;
class Notice;
class WhatIf;

/// The page that shows each kernel's simulation, occupancy and portability on each target.
class KernelsPage : public SessionPage {
    Q_OBJECT

public:
    KernelsPage(Session& session, QUndoStack& undoStack);
    KernelDetails& details() const { return *m_details; }

private:
    void refresh() override;
    QStringList notices() const;
    void showFits(const QList<KernelFit>& fits, const QString& counts);
    /// Returns the position of the current row's fit, or -1 if there is none.
    int currentRow() const;
    void showCurrent();
    void updateButtons();
    void simulate(const Kernel& kernel);
    void editLaunch();

    QUndoStack& m_undoStack;
    KernelsModel* m_model;
    QLabel* m_headline;
    Notice* m_notice;
    QTreeView* m_view;
    KernelDetails* m_details;
    WhatIf* m_whatIf;
    QPushButton* m_simulate = nullptr;
    QPushButton* m_launch = nullptr;
};

} // namespace portside
