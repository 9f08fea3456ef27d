// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/program/program.h"
#include "core/base/model/edit.h"

namespace portside {

/// An `asm` statement without instructions, such as `asm("" : "+f"(x))`, which hides a value from the optimiser.
struct OptimiserBarrier {
    Range range;
    /// They turn each of NVIDIA's register constraints into "v".
    QList<Edit> edits;
};

/// Those in functions that run only on the device. A CPU has its own meanings for the same letters.
QList<OptimiserBarrier> findOptimiserBarriers(const ProgramFile& file);

} // namespace portside
