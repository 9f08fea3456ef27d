// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QEventLoop>
#include <QGuiApplication>
#include <QScopeGuard>

#include <future>

namespace portside {

/// Runs slow work on another thread, and waits while the window goes on painting. What it throws is thrown here.
/// News can reach the session meanwhile, so the work must hold copies.
template <typename Work>
auto awaited(Work work)
{
    QEventLoop loop;
    auto result = std::async(std::launch::async, [&] {
        const auto wake =
            qScopeGuard([&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
        return work();
    });
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    QGuiApplication::restoreOverrideCursor();
    return result.get();
}

} // namespace portside
