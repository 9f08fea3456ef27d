// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>

namespace portside {

class ChartPlot;

/// The plot as it is zoomed, under its title and warnings and over its notes. A picture keeps the window's theme.
QByteArray chartAsPng(const ChartPlot& shown);
/// Vectors and text, in the light theme.
QByteArray chartAsPdf(const ChartPlot& shown);

} // namespace portside
