// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/locator.h"

class QAction;

namespace portside {

class Workspace;

/// All that the locator offers: views, files, findings, and the commands of the menus.
QList<Locator::Item> destinationsIn(Workspace& workspace, const QList<QAction*>& menus);

} // namespace portside
