// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>

class QAction;

namespace portside {

class ReviewPage;

/// The page's commands with their keys, for the window's menu. The page owns them.
QList<QAction*> createReviewActions(ReviewPage& page);

} // namespace portside
