// SPDX-License-Identifier: GPL-3.0-or-later
#include "sourcewatcher.h"

#include <QFileInfo>

namespace portside {

SourceWatcher::SourceWatcher(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    m_afterSaving.setSingleShot(true);
    m_afterSaving.setInterval(std::chrono::milliseconds(400));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_afterSaving, qOverload<>(&QTimer::start));
    connect(&m_afterSaving, &QTimer::timeout, this, [this] {
        if (m_session.isBusy())
            return m_afterSaving.start();
        watchScannedFiles();
        Q_EMIT saved();
    });
    // A scan that starts now reads what has been saved so far.
    connect(&session, &Session::scanStarted, &m_afterSaving, &QTimer::stop);
    connect(&session, &Session::scanEnded, this, &SourceWatcher::watchScannedFiles);
    connect(&session, &Session::changedElsewhere, this, &SourceWatcher::watchScannedFiles);
    watchScannedFiles();
}

// An editor that saves by renaming ends the watch on the old file, so the list is filled up each time.
void SourceWatcher::watchScannedFiles()
{
    // All of a user's programs share the system's watches, of which there may be only 8,192.
    constexpr qsizetype mostWatched = 4000;
    const QStringList watched = m_watcher.files();
    const QSet<QString> known(watched.begin(), watched.end());
    QStringList added;
    for (const FileRecord& file : m_session.scan()->files) {
        const QString path = m_session.options().repository + '/' + file.path;
        if (watched.size() + added.size() < mostWatched && file.kind != FileKind::Binary && !file.hash.isEmpty() &&
            !known.contains(path) && QFileInfo::exists(path))
            added << path;
    }
    if (!added.isEmpty())
        m_watcher.addPaths(added);
}

} // namespace portside
