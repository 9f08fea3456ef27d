// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QIcon>

#include <functional>

class QPainter;

namespace portside {

using IconPainter = std::function<void(QPainter& painter, const QRectF& rect, QIcon::Mode mode)>;

/// Painted each time that it is shown, so it is sharp at any scale and follows a change of theme.
QIcon paintedIcon(const IconPainter& paint);

/// A drawing from resources/icons in the colour of text.
QIcon lineIcon(const QString& name);
QIcon applicationIcon();

} // namespace portside
