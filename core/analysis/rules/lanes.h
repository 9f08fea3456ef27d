// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

/// Shared by the wave.* rules: how a trace depends on the wavefront size, and where it assumes a warp size of 32.
namespace portside {

/// The evidence, if any, that a trace's behaviour depends on the wavefront size.
struct LaneProfile {
    /// A cross-lane operation that is not limited by a width argument or a tile.
    const CrossLaneOp* wholeWaveOp = nullptr;
    /// Where threads are counted or indexed by `warpSize` or the hardware's lane index.
    QList<Site> wavefrontSizeUses;
    /// A cross-lane operation that is limited to 32 lanes.
    const CrossLaneOp* width32Op = nullptr;
    /// Whether two groups of 32 in one wavefront would affect each other. Up, down and xor shuffles with offsets below
    /// 32 do not count.
    bool mixesHalves = false;

    explicit LaneProfile(const Trace& trace);

    bool dependsOnWidth() const { return wholeWaveOp || !wavefrontSizeUses.isEmpty(); }
    Step evidence() const;
};

/// A location that assumes a warp size of 32 while the surrounding code does not.
struct LaneAssumption {
    Site site;
    /// The value that holds the 32.
    Value constant;
    Failure failsAs = Failure::SilentlyWrong;
    QList<Step> steps;
    /// The kernel, when the site is in the host code that launches it.
    std::optional<Site> subject;
};

/// Finds the assumptions in indexes, loop strides, array sizes and launch configurations.
QList<LaneAssumption> indexAssumptions(const Trace& trace);
/// Finds the assumptions in the shuffles of reductions, scans and broadcasts.
QList<LaneAssumption> shuffleAssumptions(const Trace& trace);

/// Whether an operation divides thread indexes into groups of a hard-coded 32.
bool splitsBy32(const Operation& operation);
bool hasSplit(const Trace& trace);
bool hasOneWarpPerBlock(const Trace& trace);
bool spansWavefront(const CrossLaneOp& crossLaneOp);

/// Matches names such as WARP_SIZE, kWarpSize and threads_per_warp. A name alone never causes a finding.
bool isWarpSizeName(const QString& name);

QStringList targetsWithLanes(const Program& program, int lanes);

/// What a finding proposes when the translation has removed its hazard by keeping 32-lane warps.
Message keptWarpsAdvice();
/// Says why the translation does not keep 32-lane warps.
Step stepOfNativeWidth(const NativeWidthCause& cause);
/// Reports code that is right only for a warp of 32 lanes. It is handled if the translation keeps that size there.
void reportWarpSizeHazard(const RuleInputs& inputs, Reporter& reporter, Claim claim, Location location);

/// Reports a warp-level name that HIP lacks, and that the translation replaces.
void reportReplacedWarpName(const RuleInputs& inputs, const ApiUse& use, Reporter& reporter);

/// A step that shows the kernel's first launch, if one is known.
QList<Step> launchSteps(const Trace& trace);

} // namespace portside
