// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/decisions/proof.h"

/// Names the benchmark runs and array comparisons in the decision log, and reads as much of them as closing a finding
/// needs. core/results writes them.
namespace portside::recordedResults {

inline const QString runPrefix = "benchmarks/run/";
inline const QString runName = "run_name";
/// Each item of this list is named by the file's hash.
inline const QString fileList = "file";
inline const QString workloadPrefix = "validation/";
inline const QString workloadDefinition = "validated_workload";
inline const QString comparisonList = "arrays";

struct BenchmarkRun {
    QString name;
    QString gpu;

    Vendor vendor = Vendor::Unknown;
    /// Whether it missed its accuracy condition, a benchmark crashed, or its tool calls it invalid.
    bool failed = false;
};

/// Returns the runs that contain the evidence's file, or that the evidence names.
QList<BenchmarkRun> benchmarkRunsOf(const Proof& proof, const DecisionLog& log);
/// The members of an `ArrayComparison` that say what it is evidence for.
struct ComparedOutput {
    QString output;
    QString outputSha256;
    qint64 outside = 0;
    QString gpu;
    PORTSIDE_FIELDS(output, outputSha256, outside, gpu)
};

/// Returns the comparisons whose output is the evidence's file, or whose output or workload the evidence names.
QList<ComparedOutput> comparedOutputsOf(const Proof& proof, const DecisionLog& log);

} // namespace portside::recordedResults
