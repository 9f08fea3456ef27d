// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>
#include <functional>

namespace portside {

/// The standard and ROCm headers that a unit includes before it has any code, macro or condition of its own, following
/// its own headers. Precompiling those cannot change what the unit sees, or hide an `#include` that it lacks.
/// `folders` are searched for its own headers, and `read` gives nothing for a path that is not one of its files.
QStringList leadingIncludesOf(const QString& file, const QStringList& folders,
                              const std::function<std::optional<QByteArray>(const QString&)>& read);

} // namespace portside
