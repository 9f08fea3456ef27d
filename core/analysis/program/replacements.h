// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/vocabulary.h"
#include "core/base/util/message.h"

#include <QRegularExpression>

#include <optional>

namespace portside {

/// A row of resources/catalog/builtins.csv, for one name: a built-in that HIP lacks or defines differently.
struct BuiltinReplacement {
    /// Which uses need it.
    enum class Scope {
        Everywhere,
        /// All, though only a build with fast math differs.
        FastMath,
        /// Those in code that the host may run.
        Host,
        /// Those in such code, or with a `float` argument.
        HostOrFloat,
        /// Those whose operands HIP's `min` and `max` convert differently.
        Operands,
        /// Those where it matters whether the result is signed.
        Sign,
        /// Those whose result is a signed integer of 64 bits.
        SignedLong,
        /// Those where `types` matches the first argument's type or pointee, or the list of all arguments' types.
        Types,
    };

    /// The name that takes its place. Empty if the name is simply dropped.
    QString becomes;
    Scope scope = Scope::Everywhere;
    QRegularExpression types;
    /// What happens if the name stays.
    Failure failsAs = Failure::DoesNotBuild;
    Message difference;
    /// How the replacement differs from CUDA. If it does, it is a fix and not part of the default translation.
    Message fixDiffers;

    bool isNumber() const { return becomes.startsWith("(-") || (!becomes.isEmpty() && becomes.front().isDigit()); }
};

/// `name` is an identifier, or an operator as in `operator<`.
std::optional<BuiltinReplacement> replacementOfBuiltin(const QString& name);

} // namespace portside
