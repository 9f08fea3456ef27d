// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace portside {

/// The latest first. Those whose file is missing are left out, but not forgotten: their drive may come back.
QStringList recentProjects();
void rememberProject(const QString& path);

} // namespace portside
