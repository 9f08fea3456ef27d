// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QThreadPool>

#include <memory>

namespace portside {

/// Empties `value`, and frees what it held on another thread. For a large project that takes too long for the GUI
/// thread.
template <typename T>
void freeInBackground(T& value)
{
    QThreadPool::globalInstance()->start([held = std::make_shared<T>(std::move(value))] {});
}

} // namespace portside
