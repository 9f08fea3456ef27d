// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMenu>

namespace portside {

class Workspace;

/// The menu of reports, inventory exports and patches for the open project.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    explicit ExportMenu(QWidget* parent);

    /// `workspace` is null when no project is open.
    void setWorkspace(Workspace* workspace);
    void showReports();
    void showPatch();

private:
    QString currentFilter() const;
    /// Asks for the file to write. Returns an empty path if the user cancels.
    QString askForPath(const QString& description, const QString& suffix, bool isFiltered);

    Workspace* m_workspace = nullptr;
};

} // namespace portside
