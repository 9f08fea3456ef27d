// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// A wait at one of libcu++'s barriers, pipelines or atomics that may never end if lanes run in step.
struct BarrierWait {
    Place place;
    /// Why the thread that ends the wait may be in another branch.
    Step reason;
};

QList<BarrierWait> riskyBarrierWaits(const RuleInputs& inputs);

/// Whether there are launches, and all have blocks of one thread, which has its wavefront to itself.
bool haveBlocksOfOneThread(const QList<Launch>& launches);

} // namespace portside
