// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace portside {

/// The latest first. Those whose file is missing are left out, but not forgotten: their drive may come back.
QStringList recentProjects();
void rememberProject(const QString& path);

/// Where the user was in a project when it was closed.
struct Bookmark {
    QString page;
    QString filter;
    QString finding;
};

Bookmark bookmarkOf(const QString& project);
/// It is kept for as long as the project is a recent one.
void setBookmark(const QString& project, const Bookmark& bookmark);

} // namespace portside
