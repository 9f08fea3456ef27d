// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/lexer/sourcetext.h"

namespace portside {

/// A loop that ends only when another thread changes a variable.
struct WaitLoop {
    /// Where the loop reads the variable.
    Range range;
    /// If not, its own function writes the variable elsewhere, so the other thread may still be in the same block.
    bool isOnSharedMemory = false;
};

/// Finds the `while` loops without a barrier that poll a variable, through `volatile` or an atomic function.
QList<WaitLoop> waitLoopsIn(const SourceText& text);

} // namespace portside
