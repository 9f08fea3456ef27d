// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "actions.h"
#include "core/porting/compile/checker.h"
#include "core/project/export/exports.h"
#include "core/project/import/importers.h"
#include "core/project/store/project.h"
#include "core/review/decisions/decision.h"
#include "review.h"

#include <QPointer>
#include <QThread>

#include "preparedpatch.h"
#include <thread>

namespace portside {

/// An open project as the window sees it. One thread owns the file and another scans or checks, and their results
/// arrive as signals on the thread that made the session.
class Session : public QObject {
    Q_OBJECT

public:
    /// Creates the project if options are given. A project with no scan starts one, unless another process is scanning.
    explicit Session(const QString& path, const std::optional<ScanOptions>& options = {},
                     const std::optional<ConfigurePlan>& configure = {});
    /// Waits for the writes that are under way.
    ~Session() override;
    /// Cancels any work, and deletes the session once every edit is saved, so that this thread need not wait.
    void deleteWhenSaved();

    const QString& path() const { return m_path; }
    const ScanOptions& options() const { return m_options; }
    /// The scan is never null and never modified: a new scan is a new object.
    std::shared_ptr<const ScanResult> scan() const { return table().scan(); }
    const DecisionLog& log() const { return m_review.state().log; }
    const FindingTable& table() const { return m_review.state().table; }

    /// A small edit takes effect immediately, and a bulk edit once another thread has computed it. Edits keep their
    /// order, and are saved in the background.
    void apply(const QList<Change>& changes) { apply(std::make_shared<ReversibleEdit>(changes), {}); }
    void apply(const std::shared_ptr<ReversibleEdit>& edit, const Review::Recorded& recorded);
    bool isApplying() const { return m_review.isRecording(); }
    /// Calls `then` as soon as all edits so far have taken effect, unless the receiver is destroyed first.
    void afterEdits(QObject* receiver, const std::function<void()>& then);
    /// Whether a write has failed and left decisions unsaved. `save` and each later edit try again.
    bool hasUnsavedDecisions() const { return m_saveFailed; }
    void save();

    /// The folder of the last sync. It is empty before the first.
    const QString& syncFolder() const { return m_syncFolder; }
    void sync(const QString& folder, Force force = Force::No);

    /// Reads the project file in the background, and passes the result to `use` unless the receiver is destroyed first.
    template <typename Read, typename Use>
    void read(const Read& readFrom, QObject* receiver, const Use& use)
    {
        const auto work = [this, readFrom, use, alive = QPointer(receiver)]() -> Continuation {
            return [use, alive, result = readFrom(*m_project)] {
                if (alive)
                    use(result);
            };
        };
        inStore(work, [this](const QString& message) { Q_EMIT failed(message); });
    }

    bool isScanning() const { return m_work == Work::Scan; }
    /// Whether the scan that is running began by running the project's build files.
    bool isConfiguring() const { return isScanning() && m_configuring; }
    /// A plan holds for this scan only.
    void startScan(const ScanOptions& options, Force force = Force::No,
                   const std::optional<ConfigurePlan>& configure = {});
    /// Stores the options immediately, so that they survive a cancelled scan, then cancels any running scan or check
    /// and rescans. Options that name another repository are stored only when its scan succeeds.
    void changeOptions(const ScanOptions& options);

    void startCheck(FixChoice fixes, bool isDualBuild = false);
    /// The code that a simulation compares with CUDA's.
    enum class HipCode { Translation, DualBuild, Port };
    /// `kernels` are names, files or `FILE:NAME`; with none, all kernels are simulated.
    void startSimulation(FixChoice fixes, HipCode code, const QStringList& kernels = {});
    bool isSimulating() const { return m_work == Work::Simulation; }
    /// One scan, check or simulation runs at a time.
    bool isBusy() const { return m_work != Work::None; }
    void cancel() { m_workThread.request_stop(); }
    /// The reference is valid until the scan or the decisions change.
    const CurrentChecks& checks() const { return m_review.checks(); }
    const CurrentSimulations& simulations() const { return m_review.simulations(); }
    /// The translation includes the accepted fixes. The reference is valid until the scan or the decisions change.
    const Translation& translation() const { return m_review.translation(); }

    /// The snapshot includes every edit so far. It lacks the earlier scans, which are only in the project file.
    Snapshot snapshot();
    /// This one does not wait for bulk edits that have yet to take effect.
    Snapshot shownSnapshot() const { return {Project::titleOf(m_path), *scan(), log(), m_options}; }
    void exportTo(const ExportFormat& format, const QString& filter, const QString& path);
    void exportBytes(const QByteArray& bytes, const QString& path);
    void exportPacket(const Snapshot& project, const QByteArray& pdf, const QString& folder);
    void exportAttachment(const QString& sha256, const QString& path);
    /// Makes the patch in the background, and passes it to `use` unless the receiver is destroyed first.
    void preparePatch(bool isDualBuild, QObject* receiver, const std::function<void(const PreparedPatch&)>& use);
    /// The description goes beside the patch.
    void exportPatch(const PreparedPatch& patch, const QString& path);
    /// Reads the files in the background and emits `importRead`. Applying the import is left to the receiver.
    void readImport(const Importer& importer, const ImportRequest& request);

Q_SIGNALS:
    void opened();
    void openFailed(const QString& message);
    void failed(const QString& message);
    /// Calling `force` does the action anyway, and `action` is the label of a button for that.
    void refused(const QString& reason, const QString& action, const std::function<void()>& force);
    /// Reports that something was not done, for a reason that is not an error.
    void noticed(const QString& message);
    void applyingChanged(bool isApplying);
    void scanChanged();
    /// The list holds the ids of findings and the names of other subjects.
    void decisionsChanged(const QStringList& findings);
    /// Another process has written to the project, and the session has caught up.
    void changedElsewhere();
    void synced(const portside::SyncResult& result);
    void scanStarted();
    void checkStarted();
    void simulationStarted();
    /// Reports the progress of the scan, the check or the simulation.
    void progressed(int done, int total, const QString& file);
    /// This is also emitted after a failure or a cancellation.
    void scanEnded();
    void checkEnded(bool wasCompleted);
    void simulationEnded(bool wasCompleted);
    /// `notes` says what was left out.
    void exported(const QString& path, const QStringList& notes = {});
    /// `logSize` is the size of the decision log when the files were read, so the receiver can tell if it has changed.
    void importRead(const portside::Import& import, qsizetype logSize);
    /// Emitted instead of `failed` for a table that could be read if the user mapped its columns.
    void columnsUnknown(const portside::ImportRequest& request, const QString& path, const QString& cause);

private:
    using Continuation = std::function<void()>;
    enum class Work { None, Scan, Check, Simulation };
    /// How a check or a simulation ended.
    struct WorkOutcome {
        bool wasCompleted = false;
        Message notice;
    };

    /// Runs `work` on the store's thread. The function that it returns, or else `onError`, then runs on this thread.
    void inStore(const std::function<Continuation()>& work, const std::function<void(const QString&)>& onError);
    void post(const Continuation& continuation);
    /// Each access blocks until the store's thread has done the work, so that thread itself must not use it.
    ProjectAccess access();
    /// Runs `write` on its own thread, so that edits are saved meanwhile. `write` returns notes on what it left out.
    void runExport(const QString& path, const std::function<QList<Message>(Force)>& write, Force force = Force::No);
    /// Reads an attachment from an export's thread.
    QByteArray attachment(const QString& sha256);
    void startFirstScan(const std::optional<ConfigurePlan>& configure);
    void pollForUpdates();
    /// `then` is told whether anything was new.
    void take(const Project::Updates& updates, const std::function<void(bool)>& then);
    void runScan(const ScanOptions& options, bool isFirst, Force force, const std::optional<ConfigurePlan>& configure,
                 const std::stop_token& stopToken);
    /// Runs a check or a simulation on the work thread, and emits `started` and `ended` around it.
    void startWork(Work work, void (Session::*started)(), void (Session::*ended)(bool),
                   const std::function<WorkOutcome(const Snapshot&, const std::stop_token&)>& run);
    /// Called on the thread of a scan or a check. It loads what that has stored, and then calls `report`.
    void endWork(const Continuation& report);
    std::function<void(int, int, const Unit&)> progressReporter();

    QString m_path;
    ScanOptions m_options;
    Review m_review;
    QList<Event> m_unsaved;
    QList<Attachment> m_unsavedAttachments;
    QString m_syncFolder;
    /// Options that were changed while a scan or a check was running.
    std::optional<ScanOptions> m_waitingOptions;
    bool m_saveFailed = false;
    Work m_work = Work::None;
    bool m_configuring = false;

    QThread m_storeThread;
    QObject m_storeContext;
    /// Only the store's thread uses this.
    std::unique_ptr<Project> m_project;
    std::jthread m_workThread;
    QThreadPool m_exports;
};

} // namespace portside
