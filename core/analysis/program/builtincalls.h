// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "program.h"
#include "replacements.h"

#include <map>
#include <unordered_map>

namespace portside {

/// What Clang made of the calls that one token spells. A macro or a template has one for each expansion.
struct CallSummary {
    /// Whether a call with known types goes to CUDA's function.
    bool callsBuiltin = false;
    /// Whether one goes to another function, such as `std::min` or the project's own.
    bool callsOther = false;
    /// Whether the replacement would take a call away from the project's own function.
    bool callsOwnOverload = false;
    /// Whether a call of CUDA's function is within the scope of the replacement.
    bool needsReplacement = false;
    /// Whether HIP's function gives another result for ordinary values, if a kernel or the host runs the call.
    bool differsOnDevice = false;
    bool differsOnHost = false;
    /// Whether a call has types that an error hides, or that depend on a template of host code.
    bool hasOpenTypes = false;
    /// Whether the project's own function may be a candidate for a call whose types are not known.
    bool mayCallOwn = false;
    bool mayRunOnHost = false;
    /// For an operator, the whole expression.
    Range expression;
};

/// The calls of the names in resources/catalog/builtins.csv.
class BuiltinCalls {
public:
    explicit BuiltinCalls(const Program& program);

    /// Null for a name that is not in the table.
    const BuiltinReplacement* replacementOf(const QString& name);
    /// Null if Clang saw no call there.
    const CallSummary* at(const ProgramFile& file, int offset) const;

private:
    void addCalls(const Body& body, bool isCuda, bool isForcedBranchParse);

    const Program& m_program;
    std::unordered_map<QString, std::optional<BuiltinReplacement>> m_replacements;
    std::map<std::pair<const ProgramFile*, int>, CallSummary> m_calls;
};

} // namespace portside
