// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "console.h"
#include "core/analysis/driver/factcache.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/project/export/summary.h"
#include "core/project/session/actions.h"
#include "core/project/store/project.h"
#include "core/review/query/query.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QStandardPaths>

namespace portside {
namespace {

// An empty value means that Portside finds the path itself again.
void overridePath(QString& option, const std::optional<QString>& given)
{
    if (given)
        option = given->isEmpty() ? QString() : realPath(*given);
}

QStringList withoutEmpty(QStringList words)
{
    words.removeAll(QString());
    return words;
}

void overrideExtraArguments(QList<ExtraArguments>& extras, const ScanArguments& given)
{
    const QString everything = "*";
    const auto isForAll = [&](const ExtraArguments& extra) { return extra.glob == everything; };
    if (!given.extraArguments.isEmpty()) {
        extras.removeIf(isForAll);
        extras.prepend({everything, withoutEmpty(given.extraArguments)});
    }
    if (!given.globsAndArguments.isEmpty())
        extras.removeIf(std::not_fn(isForAll));
    for (qsizetype index = 0; index + 1 < given.globsAndArguments.size(); index += 2) {
        if (extras.isEmpty() || extras.last().glob != given.globsAndArguments[index])
            extras.append({given.globsAndArguments[index]});
        extras.last().arguments += withoutEmpty({given.globsAndArguments[index + 1]});
    }
    extras.removeIf([](const ExtraArguments& extra) { return extra.arguments.isEmpty(); });
}

void overrideMarks(QList<PathMark>& marks, const ScanArguments& given)
{
    marks.removeIf([&](const PathMark& mark) { return given.unmarks.contains(mark.glob); });
    for (qsizetype index = 0; index + 2 < given.marks.size(); index += 3) {
        const PathMark mark{given.marks[index], valueNamed<SpecialPathKind>(given.marks[index + 1], "--mark"),
                            given.marks[index + 2].trimmed()};
        if (mark.glob.isEmpty() || mark.reason.isEmpty())
            throw Error(Message::tr("--mark needs a pattern, a kind and a reason."));
        setMark(marks, mark);
    }
}

ScanOptions overridden(ScanOptions options, const ScanArguments& given)
{
    // A database inside the former checkout has its counterpart inside this one.
    const QString repository = given.repository.isEmpty() ? QString() : realPath(given.repository);
    if (const auto inside =
            options.database.isEmpty() ? std::nullopt : pathInside(options.repository, options.database))
        options.database = repository + '/' + *inside;
    options.repository = repository;
    overridePath(options.database, given.database);
    overridePath(options.rocmPath, given.rocmPath);
    overridePath(options.cudaPath, given.cudaPath);
    // The two options together name one port, so giving either discards the stored values of both.
    if (given.portFolder || given.portRevision) {
        overridePath(options.portFolder, given.portFolder.value_or(QString()));
        options.portRevision = given.portRevision.value_or(QString());
    }
    if (given.cudaPath == ScanOptions::noToolkit)
        options.cudaPath = ScanOptions::noToolkit;
    if (given.rocmPath == ScanOptions::noToolkit)
        options.rocmPath = ScanOptions::noToolkit;
    // Its links stay, as the interpreter of a virtual environment is a link that leads out of it.
    if (const QString python = given.python.value_or(QString()); given.python) {
        const QString onPath =
            python.contains('/') || QFile::exists(python) ? QString() : QStandardPaths::findExecutable(python);
        options.python = python.isEmpty() || python == ScanOptions::noToolkit
                             ? python
                             : QFileInfo(onPath.isEmpty() ? python : onPath).absoluteFilePath();
    }
    if (!given.targets.isEmpty())
        options.targets = mapped(mapped(given.targets.join(',').split(','), Target::parse), &Target::name);
    options.targets.removeDuplicates();
    if (!given.excludes.isEmpty())
        options.excludes = withoutEmpty(given.excludes);
    overrideExtraArguments(options.extraArguments, given);
    overrideMarks(options.marks, given);
    if (given.bundledCatalog) {
        options.hipifyTables.clear();
        options.teamNames.clear();
    }
    return options;
}

ScanControl controlFor(const ScanArguments& arguments)
{
    ScanControl control{.workers = arguments.workers, .cacheFolder = arguments.cache.value_or(defaultCacheFolder())};
    if (arguments.timeLimitSeconds > 0)
        control.workerSettings.timeLimit = std::chrono::seconds(arguments.timeLimitSeconds);
    if (arguments.memoryLimitMegabytes > 0)
        control.workerSettings.memoryLimitMegabytes = arguments.memoryLimitMegabytes;
    control.onUnit = [](int done, int total, const Unit& unit) {
        printNotice(QString("[%1/%2] %3 ").arg(done).arg(total).arg(labelOf(unit.state), -7) + unit.file);
    };
    return control;
}

std::optional<ConfigurePlan> announcedPlan(ScanOptions options, const ScanArguments& given)
{
    if (!given.configure)
        return std::nullopt;
    // The project file may be someone else's, so a Python that only it names is not run.
    if (!given.python)
        options.python.clear();
    ConfigurePlan plan = planConfigure(options);
    plan.arguments = withoutEmpty(given.configureArguments);
    if (given.configureFile)
        plan.choose(*given.configureFile, options.repository);
    if (given.configureSeconds > 0)
        plan.timeLimit = std::chrono::seconds(given.configureSeconds);
    if (!plan.builds.isEmpty()) {
        printNotice(Message::tr("Configuring a scratch copy with:").text());
        for (const QString& line : plan.whatRuns())
            printNotice("  " + line);
        printNotice(plan.sandboxText().text());
    }
    return plan;
}

void printFindingsToRevisit(const ScanResult& scan, const DecisionLog& log)
{
    int reopened = 0;
    int doubtful = 0;
    for (const Finding& finding : scan.findings) {
        const ListedFinding entry = ListedFinding::of(finding, scan, log);
        reopened += entry.decision.reopenedBecause.isEmpty() ? 0 : 1;
        doubtful += entry.isInDoubt ? 1 : 0;
    }
    if (reopened > 0)
        printResultLine(
            Message::tr("Reopened %n finding(s). \"portside list is:reopened\" says why.", nullptr, reopened).text());
    if (doubtful > 0)
        printResultLine(
            Message::tr("%n finding(s) may be the same as an earlier one. See \"portside list is:doubtful\".", nullptr,
                        doubtful)
                .text());
}

// A shard only reads the project's options, so any number of jobs can use the same project.
void runShard(const ScanArguments& arguments, Shard shard)
{
    const ScanOptions kept = QFile::exists(arguments.project) ? Project(arguments.project).options() : ScanOptions();
    const ScanControl control = controlFor(arguments);
    const QList<Unit> units = scanShard(overridden(kept, arguments), control, shard);
    const qsizetype failed = std::ranges::count(units, UnitState::Failed, &Unit::state);
    printResultLine(Message::tr("Cached %2 of this shard's %n unit(s) in %1. Scan without --shard to get the findings.",
                                nullptr, units.size())
                        .with(control.cacheFolder, units.size() - failed)
                        .text());
}

} // namespace

void runScan(const ScanArguments& arguments)
{
    if (arguments.shard)
        return runShard(arguments, Shard::parse(*arguments.shard));
    const bool isNew = !QFile::exists(arguments.project);
    Project project(arguments.project, Project::IfMissing::Create);
    auto removeUnscanned = qScopeGuard([&] {
        if (isNew)
            QFile::remove(arguments.project);
    });
    const ScanOptions options = overridden(project.options(), arguments);
    const ScanResult scan = *scanProject(accessTo(project), options, controlFor(arguments), arguments.force,
                                         announcedPlan(options, arguments));
    removeUnscanned.dismiss();
    printResult(scanSummary(scan).toUtf8());
    printFindingsToRevisit(scan, project.decisions());
}

} // namespace portside
