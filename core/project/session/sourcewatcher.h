// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "session.h"
#include <QFileSystemWatcher>
#include <QTimer>

namespace portside {

/// Notices when a file of the last scan is saved.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    SourceWatcher(Session& session, QObject* parent);

Q_SIGNALS:
    /// Emitted once the files have been quiet for a moment, and the session is free to scan.
    void saved();

private:
    void watchScannedFiles();

    const Session& m_session;
    QFileSystemWatcher m_watcher;
    QTimer m_afterSaving;
};

} // namespace portside
