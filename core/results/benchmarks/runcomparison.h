// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "measurementpairs.h"
#include "statistics.h"

namespace portside {

struct ComparedPair : MeasurementPair {
    /// The candidate's time divided by the baseline's. For a throughput, the times per item are used.
    std::optional<double> ratio;
    /// The unit of the throughput that gave the ratio; empty if times did.
    QString rateUnit;
    /// Whether the ratio compares medians, because there is neither a mean nor a throughput.
    bool isOfMedians = false;
    std::optional<Interval> confidence;
    /// The range of the ratio from the extreme times. Set only if there is no confidence interval.
    std::optional<Interval> range;
    /// Over all of a kernel's launches, in nanoseconds.
    std::optional<double> timeLost;
    Difference difference = Difference::Unpaired;
    /// Why these two cannot be compared, even if their runs can.
    Message obstacle;
};

/// It points into the runs, which must outlive it.
struct RunComparison {
    /// Runs of one program on one GPU differ by this much, which the samples of a single run do not show. Short
    /// calls differ by more.
    static constexpr double leastNoise = 0.02;

    /// An empty baseline shows the candidate by itself.
    RunComparison(const Run& baseline, const Run& candidate, const DecisionLog& log);

    bool hasBaseline() const { return !baseline.files.isEmpty(); }

    const Run& baseline;
    const Run& candidate;
    /// Why the runs are not comparable; empty when they are.
    QList<Message> obstacles;
    /// Those that lose the most time first, and the unpaired last.
    QList<ComparedPair> pairs;
};

QList<Message> obstaclesBetween(const Run& baseline, const Run& candidate);
/// All the other runs: NVIDIA's before others, comparable ones first, then the newest.
QList<const Run*> likelyBaselinesFor(const Run& candidate, const QList<Run>& runs);
/// The first of the likely baselines that shares a benchmark with the candidate.
const Run* defaultBaselineFor(const Run& candidate, const QList<Run>& runs, const DecisionLog& log);
/// The newest AMD run with measurements, or else the newest of any vendor.
const Run* defaultCandidateIn(const QList<Run>& runs);

} // namespace portside
