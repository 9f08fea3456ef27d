// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "console.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/outputfiles.h"
#include "core/porting/simulate/kernelselection.h"
#include "core/porting/simulate/simulationsummary.h"
#include "core/project/session/actions.h"
#include "core/project/store/project.h"

#include <QDir>
#include <QRegularExpression>

namespace portside {
namespace {

void dropLaunches(Project& project, const Snapshot& snapshot, const SimulateArguments& arguments)
{
    QList<Change> changes;
    for (const QString& typed : arguments.droppedLaunches) {
        const auto isKept = [&](const Change& removal) {
            return !snapshot.log.valueOf(removal.subject, removal.field).isEmpty();
        };
        // The kernel may be gone from the scan.
        changes << UserLaunch::removal(isKept(UserLaunch::removal(typed)) ? typed
                                                                          : launchedKernelNamed(typed, snapshot.scan));
        if (!isKept(changes.last()))
            throw Error(Message::tr("The project keeps no launch for %1.").with(typed));
    }
    project.record(changes, arguments.author);
    printResultLine(
        Message::tr("Dropped %n launch(es). The next simulation guesses the inputs again.", nullptr, changes.size())
            .text());
}

SimulationControl simulationControlFor(const SimulateArguments& arguments, const ScanResult& scan)
{
    SimulationControl control{.fixes = *parseName<FixChoice>(arguments.fixes),
                              .isOfPort = arguments.port,
                              .isDualBuild = arguments.dualBuild,
                              .kernels = arguments.kernels,
                              .author = arguments.author,
                              .savesBuffers = arguments.saveFolder.has_value(),
                              .workers = arguments.workers,
                              .cacheFolder = arguments.cache.value_or(defaultCacheFolder())};
    if (arguments.launch) {
        UserLaunch& launch = control.newLaunch.emplace(UserLaunch::read(*arguments.launch));
        launch.kernel = launchedKernelNamed(launch.kernel, scan);
        if (control.kernels.isEmpty())
            control.kernels << launch.kernel;
    }
    control.shard = Shard::parseIfGiven(arguments.shard, control.cacheFolder);
    if (arguments.saveFolder && (arguments.saveFolder->isEmpty() || QFileInfo(*arguments.saveFolder).isFile()))
        throw Error(Message::tr("--save needs a folder, and \"%1\" is not one.").with(*arguments.saveFolder));
    if (arguments.timeLimitSeconds > 0)
        control.simulator.timeLimit = std::chrono::seconds(arguments.timeLimitSeconds);
    if (arguments.memoryLimitMegabytes > 0)
        control.simulator.memoryLimitMegabytes = arguments.memoryLimitMegabytes;
    control.onUnit = [](int done, int total, const Unit& unit, const QList<Simulation>& simulations) {
        printNotice(QString("[%1/%2] ").arg(done).arg(total) + unit.file + ": " + countsOfStates(simulations));
    };
    return control;
}

void writeBuffers(const QMap<QString, QByteArray>& buffers, const QString& folder, Force force)
{
    static const QRegularExpression bufferName(R"(^\w+/\d+\.bin$)");
    OutputRecord record(folder);
    QList<OutputFile> files;
    for (const auto& [path, bytes] : buffers.asKeyValueRange())
        files.append({path, bytes});
    if (!files.isEmpty())
        record.write(files, force);
    // What an earlier run left would pass for the result of a side that did not finish.
    for (const QString& path : record.paths()) {
        if (path.contains(bufferName) && !buffers.contains(path) && record.isUnchanged(path))
            QFile::remove(joinPath(folder, path));
    }
    printResultLine(Message::tr("Saved %n buffer(s) in %1.", nullptr, files.size()).with(folder).text());
}

} // namespace

void runSimulate(const SimulateArguments& arguments)
{
    Project project(arguments.project);
    Snapshot snapshot{.scan = project.finishedScan(), .log = project.decisions(), .options = project.options()};
    if (!arguments.droppedLaunches.isEmpty())
        return dropLaunches(project, snapshot, arguments);
    snapshot.options.rocmPath = arguments.rocmPath.value_or(snapshot.options.rocmPath);
    const SimulationControl control = simulationControlFor(arguments, snapshot.scan);
    const auto [scan, result] = simulateProject(accessTo(project), snapshot, control);
    if (!result.notice.isEmpty())
        return printResultLine(result.notice.text());
    if (!scan) {
        return printResultLine(
            Message::tr("Cached this shard's %n result(s) in %1. Simulate without --shard to store the results.",
                        nullptr, result.simulations.size())
                .with(control.cacheFolder)
                .text());
    }
    printResult(simulationSummary(result.simulations, *scan).toUtf8());
    if (arguments.saveFolder)
        writeBuffers(result.buffers, *arguments.saveFolder, arguments.force);
}

} // namespace portside
