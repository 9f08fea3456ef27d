// SPDX-License-Identifier: GPL-3.0-or-later
#include "actions.h"

#include "core/base/util/files.h"
#include "core/porting/compare/portscan.h"
#include "core/porting/dualbuild/dualbuild.h"
#include "core/project/configure/configure.h"
#include "core/source/buildsystems/recordedbuild.h"

#include <QFileInfo>
#include <QLockFile>
#include <QThread>

namespace portside {

namespace {

class FirstScanLock : public QLockFile {
public:
    // A scan may take hours, so only the end of its process makes the lock stale.
    explicit FirstScanLock(const QString& project) : QLockFile(realPath(project) + ".lock") { setStaleLockTime(0); }
};

// The project may come from a larger machine.
int workersFor(int asked, const ScanOptions& options)
{
    return asked > 0 ? asked : std::clamp(options.workers, 0, QThread::idealThreadCount());
}

} // namespace

ProjectAccess accessTo(Project& project)
{
    return [&project](const std::function<void(Project&)>& use) { use(project); };
}

std::optional<ScanResult> scanProject(const ProjectAccess& access, ScanOptions options, ScanControl control,
                                      Force force, const std::optional<ConfigurePlan>& configure)
{
    control.workers = workersFor(control.workers, options);
    std::optional<FirstScanLock> lock;
    QString recordedDatabase;
    access([&](Project& project) {
        recordedDatabase = recordedDatabaseOf(project.path());
        // Refuse a read-only project or another repository now, rather than after a long scan.
        project.requireWritable();
        if (force == Force::No)
            project.requireSameRepository(options);
        // Store the options early, so that the project knows its repository even if the first scan is killed.
        if (project.scans().isEmpty() && QFileInfo(options.repository).isDir()) {
            lock.emplace(project.path()).tryLock();
            project.setOptions(options);
        }
    });
    const ConfigureOutcome configured =
        configure ? configureRepository(*configure, options.repository, recordedDatabase, control.stopToken)
                  : ConfigureOutcome();
    if (configured.isRecorded)
        options.database = recordedDatabase;
    std::optional<ScanResult> scan = scanWithPort(options, control);
    if (!scan)
        return scan;
    scan->info.notes = configured.notes + scan->info.notes;
    access([&](Project& project) { scan = project.storeScan(options, *scan); });
    return scan;
}

bool isFirstScanRunning(const QString& project)
{
    FirstScanLock lock(project);
    return !lock.tryLock() && lock.error() == QLockFile::LockFailedError;
}

Message whyNoRescan(const ScanOptions& options)
{
    if (QFileInfo(options.repository).isDir())
        return {};
    return Message::tr("The repository was not found at %1. The findings will be updated by the next scan.")
        .with(options.repository);
}

namespace {

// A run may be given another toolkit than the project's, which does not make the scan stale.
void requireCurrentScanForRun(const ProjectAccess& access, const Snapshot& project)
{
    ScanOptions options = project.options;
    access([&](Project& file) {
        const ScanOptions stored = file.options();
        options.cudaPath = stored.cudaPath;
        options.rocmPath = stored.rocmPath;
    });
    requireCurrentScanWithPort(project.scan, options);
}

} // namespace

CheckOutcome checkProject(const ProjectAccess& access, const Snapshot& project, CheckControl control)
{
    requireCurrentScanForRun(access, project);
    control.workers = workersFor(control.workers, project.options);
    access([&](Project& file) { control.projectFolder = folderOf(realPath(file.path())); });
    const std::optional<CheckResult> result = checkTranslation(project.scan, project.log, project.options, control);
    CheckOutcome outcome{.notice = result ? result->notice : Message()};
    if (result && outcome.notice.isEmpty() && !control.shard)
        access([&](Project& file) { outcome.scan = file.storeCheck(*result); });
    return outcome;
}

SimulationOutcome simulateProject(const ProjectAccess& access, const Snapshot& project, SimulationControl control)
{
    requireCurrentScanForRun(access, project);
    control.workers = workersFor(control.workers, project.options);
    if (!control.shard)
        access([](Project& file) { file.requireWritable(); });
    control.attachment = [&](const QString& sha256) {
        QByteArray bytes;
        access([&](Project& file) { bytes = file.attachment(sha256); });
        return bytes;
    };
    const std::optional<SimulationResult> result = simulateKernels(project.scan, project.log, project.options, control);
    SimulationOutcome outcome{.result = result.value_or(SimulationResult())};
    if (!result || !result->notice.isEmpty() || control.shard)
        return outcome;
    access([&](Project& file) {
        if (control.newLaunch)
            file.record(control.newLaunch->record(), control.author);
        outcome.scan = file.storeSimulation(*result);
    });
    return outcome;
}

TranslatedTree translateProject(const Snapshot& project, FixChoice fixes, bool isDualBuild)
{
    requireCurrentScanWithPort(project.scan, project.options);
    const QString& repository = project.options.repository;
    const TranslatedTree tree = translateTree(project.scan, Translation(project.scan, project.log, fixes), repository);
    return isDualBuild ? dualBuildOf(tree, project.scan, repository) : tree;
}

} // namespace portside
