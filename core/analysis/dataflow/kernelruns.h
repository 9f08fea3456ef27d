// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "flow.h"

#include "core/analysis/program/warpplan.h"

namespace portside {

/// One instantiation of a kernel, paired with one of its launches.
struct KernelRun {
    const Trace* trace = nullptr;
    /// Null when no launch was found.
    const Launch* launch = nullptr;
    /// Unset when it depends on a template's parameters.
    std::optional<int> staticLdsBytes;

    /// Whether the translation keeps 32-lane warps in the code that sizes the launch.
    bool keepsCudaWarps = false;

    /// The warp size that the launch is computed from on a target.
    int warpSizeOn(const Target& target) const { return keepsCudaWarps ? 32 : target.wavefront; }
    std::optional<int> threads(int lanes) const;
    std::optional<int> dynamicLdsBytes(int lanes) const;
};

/// Leaves out a template that has instantiations. A kernel from a forced-branch parse is listed only if the real parses
/// skipped its code.
QList<KernelRun> kernelRunsOf(const Flow& flow, const WarpPlan& warps);
/// The trace's shared variables, each listed once, without those in dynamic shared memory.
QList<SharedVariable> staticVariablesOf(const Trace& trace);

} // namespace portside
