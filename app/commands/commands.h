// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/refusal.h"
#include "core/project/import/importers.h"

#include <QStringList>

#include <optional>

/// The subcommands. Each takes what was typed, and throws an `Error` when it cannot do its job.
namespace portside {

/// An unset option keeps its value from the project's last scan.
struct ScanArguments {
    QString repository;
    QString project;
    std::optional<QString> database;
    std::optional<QString> cudaPath;
    std::optional<QString> rocmPath;
    std::optional<QString> python;
    std::optional<QString> portFolder;
    std::optional<QString> portRevision;
    QStringList targets;
    QStringList excludes;
    QStringList extraArguments;
    /// Alternating globs and options.
    QStringList globsAndArguments;
    /// Triples of a glob, a kind and a reason.
    QStringList marks;
    QStringList unmarks;
    bool bundledCatalog = false;
    bool configure = false;
    QStringList configureArguments;
    std::optional<QString> configureFile;
    int configureSeconds = 0;
    std::optional<QString> cache;
    int workers = 0;
    std::optional<QString> shard;
    int timeLimitSeconds = 0;
    int memoryLimitMegabytes = 0;
    Force force = Force::No;
};

struct ReviewArguments {
    QString project;
    QStringList ids;
    std::optional<QString> owner;
    std::optional<QString> remediationClass;
    std::optional<QString> status;
    std::optional<QString> criticality;
    std::optional<QString> acceptancePath;
    std::optional<QString> revisitWhen;
    std::optional<QString> ticket;
    std::optional<QString> fix;
    QStringList evidence;
    QStringList comments;
    QString reason;
    std::optional<QString> sameAs;
    std::optional<QString> notSameAs;
    /// The location of an occurrence, as `FILE:LINE`.
    std::optional<QString> split;
    bool rejoin = false;
    bool wholeCause = false;
    bool history = false;
    QString author;
};

struct ListArguments {
    QString project;
    QStringList filter;
    QString author;
};

struct ChangesArguments {
    QString project;
    std::optional<int> from;
    std::optional<int> to;
    bool scans = false;
};

struct SyncArguments {
    QString project;
    QString folder;
    QString author;
    Force force = Force::No;
};

struct TeamArguments {
    QString project;
    std::optional<QString> member;
    QStringList handles;
    QStringList removals;
    /// Alternating globs and owners.
    QStringList rules;
    bool suggest = false;
    bool assign = false;
    QString author;
};

struct StackArguments {
    QString project;
    /// Alternating items and versions.
    QStringList pins;
    QString author;
};

struct TranslateArguments {
    QString project;
    std::optional<QString> folder;
    std::optional<QString> patch;
    bool dualBuild = false;
    std::optional<QString> description;
    QString fixes = "accepted";
    Force force = Force::No;
};

struct CheckArguments {
    QString project;
    std::optional<QString> rocmPath;
    QString fixes = "accepted";
    bool dualBuild = false;
    std::optional<QString> cache;
    std::optional<QString> shard;
    int workers = 0;
    int timeLimitSeconds = 0;
};

struct SimulateArguments {
    QString project;
    QStringList kernels;
    QString fixes = "accepted";
    bool port = false;
    bool dualBuild = false;
    std::optional<QString> launch;
    std::optional<QString> saveFolder;
    QStringList droppedLaunches;
    std::optional<QString> rocmPath;
    std::optional<QString> cache;
    std::optional<QString> shard;
    int workers = 0;
    int timeLimitSeconds = 0;
    int memoryLimitMegabytes = 0;
    QString author;
    Force force = Force::No;
};

struct ImportArguments {
    QString project;
    QString kind;
    ImportRequest request;
    bool dryRun = false;
    /// `keep` or `replace`. If empty, an import with clashes is refused.
    QString onClash;
    QString onReformatted;
    QString author;
};

struct AddArguments {
    QString project;
    QString title;
    QStringList places;
    QString dependency;
    QString call;
    QString proposal;
    QString layer = nameOf(Layer::Dependencies);
    QString failsAs = nameOf(Failure::NeedsConfirming);
    QString suggestedClass = nameOf(RemediationClass::Manual);
    QString author;
};

struct DependencyArguments {
    QString project;
    QString name;
    /// Keyed by the name of the field.
    QMap<QString, std::optional<QString>> values;
    QString author;
};

struct RulesArguments {
    QStringList ids;
};

struct CatalogArguments {
    QStringList tables;
    QString origin;
    QString output;
    Force force = Force::No;
};

void runScan(const ScanArguments& arguments);
void runReview(const ReviewArguments& arguments);
void runList(const ListArguments& arguments);
void runChanges(const ChangesArguments& arguments);
void runSync(const SyncArguments& arguments);
void runTeam(const TeamArguments& arguments);
void runStack(const StackArguments& arguments);
void runTranslate(const TranslateArguments& arguments);
void runCheck(const CheckArguments& arguments);
void runSimulate(const SimulateArguments& arguments);
void runAdd(const AddArguments& arguments);
void runDependency(const DependencyArguments& arguments);
void runImport(const ImportArguments& arguments);
void runRules(const RulesArguments& arguments);
void runCatalog(const CatalogArguments& arguments);

} // namespace portside
