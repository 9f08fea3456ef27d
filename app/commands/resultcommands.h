// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/vocabulary.h"

#include <QMap>
#include <QStringList>

/// The subcommands for benchmarks and evidence. Each throws an `Error` when it cannot do its job.

namespace portside {

struct RunsArguments {
    QString project;
    QString name;
    QMap<RunField, QString> fields;
    std::optional<QString> newName;
    bool remove = false;
    /// Each of these two names one of the run's files.
    std::optional<QString> removedFile;
    std::optional<QString> original;
    QString author;
};

struct CompareArguments {
    QString project;
    QString run;
    std::optional<QString> baseline;
    QString view = "ratios";
    QMap<QString, QString> chosenOptions;
    /// Maps a benchmark's name in the baseline to its name in the run.
    QMap<QString, QString> pairs;
    QString author;
};

struct CriteriaArguments {
    QString project;
    std::optional<QString> limit;
    QString benchmark;
    QString run;
    QString baseline;
    std::optional<int> removal;
    QString author;
};

struct TestsArguments {
    QString project;
    bool runs = false;
    std::optional<int> removal;
    QString author;
};

struct ValidateArguments {
    QString project;
    QString workload;
    std::optional<QString> absolute;
    std::optional<QString> relative;
    std::optional<QString> reference;
    std::optional<QString> precision;
    std::optional<QString> category;
    QStringList tests;
    std::optional<QString> state;
    std::optional<QString> note;
    /// The path of the reference, then that of the output.
    QStringList arrays;
    std::optional<QString> gpu;
    bool dropArrays = false;
    bool remove = false;
    QString author;
};

struct RecordArguments {
    QString project;
    QString name;
    QString vendor;
    QMap<QString, QString> values;
    QString author;
};

void runRuns(const RunsArguments& arguments);
void runCompare(const CompareArguments& arguments);
void runCriteria(const CriteriaArguments& arguments);
void runTests(const TestsArguments& arguments);
void runValidate(const ValidateArguments& arguments);
void runRecord(const RecordArguments& arguments);

} // namespace portside
