// SPDX-License-Identifier: GPL-3.0-or-later
#include "session.h"

#include "core/base/error.h"
#include "core/base/lists.h"
#include "core/review/decision.h"
#include "core/review/manualfinding.h"
#include "core/scan/factcache.h"
#include "core/scan/scanner.h"

namespace portside {

Session::Session(const QString& path, const std::optional<ScanOptions>& options) : m_path(path)
{
    m_storeContext.moveToThread(&m_storeThread);
    m_storeThread.start();
    const auto open = [this, path, options]() -> Continuation {
        m_project = std::make_unique<Project>(path, options ? Project::IfMissing::Create : Project::IfMissing::Fail);
        if (options)
            m_project->setOptions(*options);
        return [this, stored = m_project->options(), log = m_project->decisions(),
                scan = std::make_shared<const ScanResult>(m_project->lastScan())] {
            m_options = stored;
            m_log = log;
            show(scan);
            Q_EMIT opened();
            if (scan->info.number == 0)
                startScan(stored);
        };
    };
    inStore(open, [this](const QString& message) { Q_EMIT openFailed(message); });
}

Session::~Session()
{
    m_scanThread = {};
    if (m_saveFailed)
        save();
    QMetaObject::invokeMethod(&m_storeContext, [this] {
        m_project.reset();
        m_storeThread.quit();
    });
    m_storeThread.wait();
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

void Session::show(const std::shared_ptr<const ScanResult>& scan)
{
    m_scan = std::make_shared<const ScanResult>(withManualFindings(*scan, m_log));
    Q_EMIT scanChanged();
}

bool Session::apply(const QList<Change>& changes)
{
    const QList<Event> events = m_log.record(changes, defaultAuthor());
    if (events.isEmpty())
        return false;
    m_unsaved += events;
    save();
    if (mapped(events, &Event::field).contains(field::definition))
        show(m_scan);
    Q_EMIT decisionsChanged(sortedUnique(mapped(events, &Event::finding)));
    return true;
}

void Session::save()
{
    const auto write = [this, events = m_unsaved]() -> Continuation {
        m_project->append(events);
        return [this, ids = mapped(events, &Event::id)] {
            const QSet<QString> saved(ids.begin(), ids.end());
            m_unsaved.removeIf([&](const Event& event) { return saved.contains(event.id); });
            m_saveFailed = false;
        };
    };
    inStore(write, [this](const QString& message) {
        m_saveFailed = true;
        Q_EMIT failed(tr("%1 Your decisions are not saved yet. The next edit tries again.").arg(message));
    });
}

void Session::startScan(const ScanOptions& options)
{
    if (std::exchange(m_scanning, true))
        return;
    m_options = options;
    m_scanThread = std::jthread([this, options, isFirst = m_scan->info.number == 0](const std::stop_token& stopToken) {
        runScan(options, isFirst, stopToken);
    });
    Q_EMIT scanStarted();
}

void Session::runScan(const ScanOptions& options, bool isFirst, const std::stop_token& stopToken)
{
    const auto fail = [this](const QString& message) { endScan(nullptr, message); };
    ScanControl control{.cacheFolder = defaultCacheFolder(), .stopToken = stopToken};
    control.onUnit = [this](int done, int total, const Unit& unit) {
        post([this, done, total, file = unit.file] { Q_EMIT scanProgressed(done, total, file); });
    };
    // On a rescan, a part of the findings would hide the rest from someone who is working on them.
    if (isFirst) {
        control.onInterimResult = [this](const ScanResult& soFar) {
            post([this, scan = std::make_shared<const ScanResult>(soFar)] { show(scan); });
        };
    }
    try {
        const std::optional<ScanResult> fresh = scanRepository(options, control);
        const auto store = [this, options, fresh]() -> Continuation {
            const auto scan =
                fresh ? std::make_shared<const ScanResult>(m_project->storeScan(options, *fresh)) : nullptr;
            return [this, scan] { endScan(scan); };
        };
        inStore(store, fail);
    } catch (const Error& error) {
        post([fail, message = error.message()] { fail(message); });
    }
}

void Session::endScan(const std::shared_ptr<const ScanResult>& scan, const QString& failure)
{
    m_scanning = false;
    // The part of a first scan that never ended would pass for the whole.
    if (scan || m_scan->info.number == 0)
        show(scan ? scan : std::make_shared<const ScanResult>());
    Q_EMIT scanEnded();
    if (!failure.isEmpty())
        Q_EMIT failed(failure);
}

void Session::readImport(const Importer& importer, const ImportRequest& request)
{
    const auto read = [this, read = importer.read, request, options = m_options, scan = m_scan]() -> Continuation {
        return [this, import = read(request, options, *scan)] { Q_EMIT importRead(import); };
    };
    inStore(read, [this](const QString& message) { Q_EMIT failed(message); });
}

void Session::exportTo(const ExportFormat& format, const QString& path)
{
    const auto write = [this, render = format.render, path, scan = m_scan, log = m_log]() -> Continuation {
        writeExport(path, render(*scan, log));
        return [this, path] { Q_EMIT exported(path); };
    };
    inStore(write, [this](const QString& message) { Q_EMIT failed(message); });
}

} // namespace portside
