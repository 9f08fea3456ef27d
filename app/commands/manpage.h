// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>

namespace CLI {
class App;
}

namespace portside {

/// portside(1) in roff. It is made from the options themselves, so it is never behind them.
QByteArray manPageOf(const CLI::App& program);

} // namespace portside
