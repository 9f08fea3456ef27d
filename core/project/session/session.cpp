// SPDX-License-Identifier: GPL-3.0-or-later
#include "session.h"

#include "core/base/util/error.h"
#include "core/base/util/freeing.h"
#include "core/base/util/lists.h"
#include "core/results/readers/results.h"
#include "core/review/decisions/decision.h"

#include "core/analysis/driver/factcache.h"

#include <QTimer>

#include <future>

namespace portside {

Session::Session(const QString& path, const std::optional<ScanOptions>& options,
                 const std::optional<ConfigurePlan>& configure)
    : m_path(path)
{
    connect(&m_review, &Review::scanChanged, this, &Session::scanChanged);
    connect(&m_review, &Review::decisionsChanged, this, &Session::decisionsChanged);
    connect(&m_review, &Review::recordingChanged, this, &Session::applyingChanged);
    m_exports.setMaxThreadCount(1);
    m_storeContext.moveToThread(&m_storeThread);
    m_storeThread.start();
    const auto open = [this, path, options, configure]() -> Continuation {
        m_project = std::make_unique<Project>(path, options ? Project::IfMissing::Create : Project::IfMissing::Fail);
        if (options)
            m_project->setOptions(*options);
        return [this, configure, updates = m_project->updates()] {
            take(updates, [this, configure](bool) {
                Q_EMIT opened();
                if (scan()->info.number == 0)
                    startFirstScan(configure);
                pollForUpdates();
            });
        };
    };
    inStore(open, [this](const QString& message) { Q_EMIT openFailed(message); });
}

Session::~Session()
{
    // The views are already destroyed, but the queued edits must still be saved.
    blockSignals(true);
    m_review.finishRecording();
    m_workThread = {};
    m_exports.waitForDone();
    if (m_saveFailed)
        save();
    QMetaObject::invokeMethod(&m_storeContext, [this] {
        m_project.reset();
        m_storeThread.quit();
    });
    m_storeThread.wait();
}

void Session::deleteWhenSaved()
{
    m_waitingOptions.reset();
    cancel();
    // The store's thread works in order, so the edits are written when it reaches this.
    const auto afterWrites = [this]() -> Continuation {
        return [this] { m_review.afterBackgroundWork([this] { deleteLater(); }); };
    };
    afterEdits(this, [this, afterWrites] { inStore(afterWrites, [](const QString&) {}); });
}

void Session::inStore(const std::function<Continuation()>& work, const std::function<void(const QString&)>& onError)
{
    QMetaObject::invokeMethod(&m_storeContext, [this, work, onError] {
        try {
            post(work());
        } catch (const Error& error) {
            post([onError, message = error.message()] { onError(message); });
        }
    });
}

void Session::post(const Continuation& continuation)
{
    QMetaObject::invokeMethod(this, continuation, Qt::QueuedConnection);
}

// Network drives send no change notifications, so the file is polled.
void Session::pollForUpdates()
{
    constexpr int interval = 1000;
    const auto look = [this]() -> Continuation {
        return [this, updates = std::make_shared<Project::Updates>(m_project->updates())] {
            // What is stored during a scan, a check or a simulation is most likely its own result.
            take(*updates, [this, mayBeOwn = isBusy() && updates->scan](bool isNew) {
                if (isNew && !mayBeOwn)
                    Q_EMIT changedElsewhere();
                pollForUpdates();
            });
            if (!updates->events.isEmpty())
                freeInBackground(updates->events);
        };
    };
    QTimer::singleShot(interval, this, [this, look] { inStore(look, [this](const QString&) { pollForUpdates(); }); });
}

void Session::take(const Project::Updates& updates, const std::function<void(bool)>& then)
{
    if (!updates.syncFolder.isEmpty())
        m_syncFolder = updates.syncFolder;
    if (updates.scan && !isScanning())
        m_options = updates.options;
    m_review.take(updates.events, updates.scan, then);
}

void Session::apply(const std::shared_ptr<ReversibleEdit>& edit, const Review::Recorded& recorded)
{
    m_review.record(edit, [this, recorded](const ReversibleEdit::Outcome& outcome) {
        if (!outcome.events.isEmpty()) {
            m_unsaved = m_unsaved.isEmpty() ? outcome.events : m_unsaved + outcome.events;
            m_unsavedAttachments += outcome.attachments;
            save();
        }
        if (recorded)
            recorded(outcome);
    });
}

void Session::afterEdits(QObject* receiver, const std::function<void()>& then)
{
    if (isApplying())
        connect(this, &Session::applyingChanged, receiver, then, Qt::SingleShotConnection);
    else
        then();
}

Snapshot Session::snapshot()
{
    m_review.finishRecording();
    return shownSnapshot();
}

void Session::save()
{
    const auto write = [this, events = m_unsaved, attachments = m_unsavedAttachments]() -> Continuation {
        m_project->append(events, attachments);
        // Writes finish in order, so these events are at the front of the list unless an earlier write removed them.
        return [this, last = events.value(events.size() - 1).id] {
            const auto end = std::ranges::find(std::as_const(m_unsaved), last, &Event::id);
            if (end != m_unsaved.cend()) {
                QList<Event> saved = std::exchange(m_unsaved, {end + 1, m_unsaved.cend()});
                freeInBackground(saved);
            }
            if (m_unsaved.isEmpty())
                m_unsavedAttachments.clear();
            m_saveFailed = false;
        };
    };
    inStore(write, [this](const QString& message) {
        m_saveFailed = true;
        Q_EMIT failed(tr("%1 Your decisions are not saved yet. The next edit tries again.").arg(message));
    });
}

void Session::sync(const QString& folder, Force force)
{
    const auto exchange = [this, folder, force]() -> Continuation {
        try {
            const SyncResult result = m_project->sync(folder, {}, force);
            return [this, result, updates = m_project->updates()] {
                take(updates, [this, result](bool) { Q_EMIT synced(result); });
            };
        } catch (const Refusal& refusal) {
            return [this, folder, reason = refusal.message()] {
                Q_EMIT refused(reason, tr("Sync Anyway"), [this, folder] { sync(folder, Force::Yes); });
            };
        }
    };
    m_review.finishRecording();
    if (m_saveFailed)
        save();
    inStore(exchange, [this](const QString& message) { Q_EMIT failed(message); });
}

ProjectAccess Session::access()
{
    return [this](const std::function<void(Project&)>& use) {
        std::packaged_task<void()> task([&] { use(*m_project); });
        QMetaObject::invokeMethod(&m_storeContext, [&] { task(); }, Qt::BlockingQueuedConnection);
        task.get_future().get();
    };
}

void Session::startFirstScan(const std::optional<ConfigurePlan>& configure)
{
    if (isFirstScanRunning(m_path))
        Q_EMIT noticed(
            tr("Another process is running this project's first scan. The findings will appear when it ends."));
    else if (m_options.repository.isEmpty())
        Q_EMIT noticed(tr("This project has no scan yet. Choose its repository in the project settings."));
    else
        startScan(m_options, Force::No, configure);
}

void Session::startScan(const ScanOptions& options, Force force, const std::optional<ConfigurePlan>& configure)
{
    if (isBusy())
        return;
    m_work = Work::Scan;
    m_configuring = configure.has_value();
    m_options = options;
    m_workThread =
        std::jthread([this, options, force, configure, isFirst = scan()->info.number == 0](
                         const std::stop_token& stop) { runScan(options, isFirst, force, configure, stop); });
    Q_EMIT scanStarted();
}

void Session::changeOptions(const ScanOptions& options)
{
    const bool isSameRepository = options.repository == m_options.repository;
    if (isSameRepository) {
        m_options = options;
        const auto keep = [this, options]() -> Continuation {
            m_project->setOptions(options);
            return [] {};
        };
        inStore(keep, [this](const QString& message) { Q_EMIT failed(message); });
    }
    if (isBusy()) {
        m_waitingOptions = options;
        cancel();
    } else if (const Message obstacle = whyNoRescan(options); isSameRepository && !obstacle.isEmpty()) {
        Q_EMIT noticed(obstacle.text());
    } else {
        startScan(options);
    }
}

std::function<void(int, int, const Unit&)> Session::progressReporter()
{
    return [this](int done, int total, const Unit& unit) {
        post([this, done, total, file = unit.file] { Q_EMIT progressed(done, total, file); });
    };
}

void Session::runScan(const ScanOptions& options, bool isFirst, Force force,
                      const std::optional<ConfigurePlan>& configure, const std::stop_token& stopToken)
{
    ScanControl control{.cacheFolder = defaultCacheFolder(), .stopToken = stopToken};
    control.onUnit = progressReporter();
    // Only a first scan shows interim results. On a rescan they would hide findings that someone is working on.
    if (isFirst) {
        control.onInterimResult = [this](const ScanResult& soFar) {
            post([this, scan = std::make_shared<const ScanResult>(soFar)] { m_review.take({}, scan, [](bool) {}); });
        };
    }
    Continuation report = [] {};
    try {
        scanProject(access(), options, control, force, configure);
    } catch (const Refusal& refusal) {
        report = [this, options, configure, reason = refusal.message()] {
            Q_EMIT refused(reason, tr("Scan Anyway"),
                           [this, options, configure] { startScan(options, Force::Yes, configure); });
        };
    } catch (const Error& error) {
        report = [this, message = error.message()] { Q_EMIT failed(message); };
    }
    endWork([this, report] {
        Q_EMIT scanEnded();
        report();
    });
}

void Session::startCheck(FixChoice fixes, bool isDualBuild)
{
    const auto check = [this, fixes, isDualBuild](const Snapshot& project, const std::stop_token& stopToken) {
        CheckControl control{
            .fixes = fixes, .isDualBuild = isDualBuild, .cacheFolder = defaultCacheFolder(), .stopToken = stopToken};
        control.onUnit = [report = progressReporter()](int done, int total, const Unit& unit, const auto&) {
            report(done, total, unit);
        };
        const CheckOutcome outcome = checkProject(access(), project, control);
        return WorkOutcome{outcome.scan.has_value(), outcome.notice};
    };
    startWork(Work::Check, &Session::checkStarted, &Session::checkEnded, check);
}

void Session::startSimulation(FixChoice fixes, HipCode code, const QStringList& kernels)
{
    const auto simulate = [this, fixes, code, kernels](const Snapshot& project, const std::stop_token& stopToken) {
        SimulationControl control{.fixes = fixes,
                                  .isOfPort = code == HipCode::Port,
                                  .isDualBuild = code == HipCode::DualBuild,
                                  .kernels = kernels,
                                  .cacheFolder = defaultCacheFolder(),
                                  .stopToken = stopToken};
        control.onUnit = [report = progressReporter()](int done, int total, const Unit& unit, const auto&) {
            report(done, total, unit);
        };
        const SimulationOutcome outcome = simulateProject(access(), project, control);
        return WorkOutcome{outcome.scan.has_value(), outcome.result.notice};
    };
    startWork(Work::Simulation, &Session::simulationStarted, &Session::simulationEnded, simulate);
}

void Session::startWork(Work work, void (Session::*started)(), void (Session::*ended)(bool),
                        const std::function<WorkOutcome(const Snapshot&, const std::stop_token&)>& run)
{
    if (isBusy())
        return;
    m_work = work;
    m_workThread = std::jthread([this, ended, run, project = snapshot()](const std::stop_token& stopToken) {
        try {
            endWork([this, ended, outcome = run(project, stopToken)] {
                Q_EMIT(this->*ended)(outcome.wasCompleted);
                if (!outcome.notice.isEmpty())
                    Q_EMIT noticed(outcome.notice.text());
            });
        } catch (const Error& error) {
            endWork([this, ended, message = error.message()] {
                Q_EMIT(this->*ended)(false);
                Q_EMIT failed(message);
            });
        }
    });
    Q_EMIT(this->*started)();
}

void Session::endWork(const Continuation& report)
{
    const auto end = [this, report](bool) {
        m_work = Work::None;
        report();
        if (const std::optional<ScanOptions> options = std::exchange(m_waitingOptions, {}))
            changeOptions(*options);
    };
    const auto takeIn = [this, end](const Project::Updates& updates) {
        take(updates, [this, end](bool) {
            // Drop the interim results of a first scan that did not finish, since they would look complete.
            m_review.take({}, scan()->info.number == 0 ? std::make_shared<const ScanResult>() : nullptr, end);
        });
    };
    const auto read = [this, takeIn]() -> Continuation {
        // Restore the stored options, as those of a refused or failed scan were not saved.
        return [this, takeIn, options = m_project->options(), updates = m_project->updates()] {
            m_options = options;
            takeIn(updates);
        };
    };
    inStore(read, [this, takeIn](const QString& message) {
        takeIn({});
        Q_EMIT failed(message);
    });
}

void Session::readImport(const Importer& importer, const ImportRequest& request)
{
    m_review.finishRecording();
    const auto read = [this, read = importer.read, request, options = m_options, scan = scan(),
                       log = log()]() -> Continuation {
        try {
            return [this, import = read(request, {options, *scan, log}), count = log.size()] {
                Q_EMIT importRead(import, count);
            };
        } catch (const UnknownLayout& error) {
            return [this, request, error] { Q_EMIT columnsUnknown(request, error.path(), error.message()); };
        }
    };
    inStore(read, [this](const QString& message) { Q_EMIT failed(message); });
}

} // namespace portside
