// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/dataflow/value.h"

namespace portside {

/// The branches from an `#if` to its `#endif`.
struct IfChain {
    const ProgramFile* file = nullptr;
    QList<const Branch*> branches;

    Range range() const;
    /// Whether the name of a macro in any of its conditions passes a test.
    bool tests(const std::function<bool(const QString&)>& isWanted) const;
    bool names(const QString& macro) const;
    /// Whether it names HIP or ROCm, in which case someone has already chosen the branch for AMD.
    bool isPorted() const;
};

/// A file's chains, in the order of their `#if`s. The include guard is not one.
QList<IfChain> ifChainsOf(const ProgramFile& file);

} // namespace portside
