// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMenu>

namespace portside {

class Workspace;

/// Every way to take something out of the open project.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    explicit ExportMenu(QWidget* parent);

    /// Null when no project is open.
    void setWorkspace(Workspace* workspace);
    void showReports();

private:
    QString currentFilter() const;
    /// Empty when the user backs out.
    QString askWhere(const QString& description, const QString& suffix, bool isFiltered = false);

    Workspace* m_workspace = nullptr;
};

} // namespace portside
