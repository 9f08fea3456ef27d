// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <optional>

namespace portside {

/// Whether the text is a value of nvcc's `-Werror`, such as `all-warnings` or `reorder,deprecated-declarations`.
bool namesNvccWarnings(const QString& text);

/// Clang's spelling of a warning option of nvcc, GCC or MSVC, whose value follows an `=`. It is empty if Clang has no
/// such warning, and nothing for any other option.
std::optional<QStringList> clangWarningOptionsOf(const QString& option);

/// Whether Clang's warning options turn any warning into an error.
bool makesWarningsErrors(const QStringList& options);

/// Whether they turn a warning that is on by default into an error. `names` are those of the warning and its groups.
bool makesWarningAnError(const QStringList& options, const QStringList& names);

/// Whether they reject a call that drops a `[[nodiscard]]` result.
bool rejectsDroppedResults(const QStringList& options);

} // namespace portside
