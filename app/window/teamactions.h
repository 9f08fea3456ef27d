// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>

class QAction;

namespace portside {

class Workspace;

/// Sync, the owners, and the other commands of the Team menu. The workspace owns them. The first two are for the
/// toolbar too.
QList<QAction*> createTeamActions(Workspace& workspace);

} // namespace portside
