// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "inlineptx.h"

namespace portside {

struct PlacedPtxStatement {
    const ProgramFile* file = nullptr;
    PtxStatement statement;
    bool isTranslatable = false;
};

/// What becomes of the carry flag where it passes from one `asm` statement to another. Within a function, and the
/// macros that it uses, a variable holds it. Statements are named by their index.
struct CarryChains {
    /// The statements that use their function's variable.
    QSet<qsizetype> sharing;
    /// Those that take part in a chain that a variable cannot follow, such as one through a call.
    QSet<qsizetype> broken;
    /// The opening brace of each function that needs the variable.
    QList<std::pair<const ProgramFile*, int>> functions;
};

CarryChains findCarryChains(const Program& program, const QList<PlacedPtxStatement>& statements);

} // namespace portside
