// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sourcetext.h"

#include <functional>
#include <optional>

namespace portside {

/// What is known of a macro. An empty member is unknown.
struct MacroState {
    std::optional<bool> defined;
    std::optional<qint64> value;
    /// For a function-like macro, its value for some arguments.
    std::function<std::optional<qint64>(const QList<std::optional<qint64>>&)> call;

    static MacroState undefined() { return {false, 0}; }
    static MacroState definedAs(std::optional<qint64> value) { return {true, value}; }
};

using MacroLookup = std::function<MacroState(const QString& name)>;

/// Evaluates the tokens from `first` up to `end` as `#if` would; nothing when that depends on an unknown macro.
std::optional<qint64> evaluateExpression(const SourceText& source, int first, int end, const MacroLookup& macros);

/// Evaluates the condition of one `#if` branch; nothing when it depends on an unknown macro. `#else` is true.
std::optional<bool> evaluateCondition(const SourceText& source, const Directive& directive, const MacroLookup& macros);
/// Whether the preprocessor takes this branch of its `#if` chain; nothing when that is unknown.
std::optional<bool> isBranchTaken(const SourceText& source, const Branch& branch, const MacroLookup& macros);
/// The identifiers in a branch's own condition.
QStringList namesTestedBy(const SourceText& source, const Branch& branch);
/// The value of an integer literal in any base, with any suffix.
std::optional<quint64> integerLiteral(std::string_view spelling);

} // namespace portside
