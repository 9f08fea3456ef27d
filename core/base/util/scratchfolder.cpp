// SPDX-License-Identifier: GPL-3.0-or-later
#include "scratchfolder.h"

#include <QDir>
#include <sys/file.h>
#include <unistd.h>

namespace portside {
namespace {

constexpr QLatin1String scratchPrefix("portside-scratch-");
constexpr QLatin1String lockName("/.in-use");

void removeAbandonedFolders()
{
    for (const QFileInfo& folder : QDir::temp().entryInfoList({scratchPrefix + '*'}, QDir::Dirs | QDir::NoSymLinks)) {
        QFile lock(folder.filePath() + lockName);
        if (folder.ownerId() == getuid() && lock.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) &&
            flock(lock.handle(), LOCK_EX | LOCK_NB) == 0)
            QDir(folder.filePath()).removeRecursively();
    }
}

} // namespace

// The file gets its name only once it is locked, so no other process can take a new folder for an abandoned one.
ScratchFolder::ScratchFolder()
    : QTemporaryDir(QDir::temp().filePath(scratchPrefix + "XXXXXX")), m_lock(filePath("lock"))
{
    removeAbandonedFolders();
    if (isValid() && m_lock.open(QIODevice::WriteOnly) && flock(m_lock.handle(), LOCK_EX) == 0)
        QDir().rename(m_lock.fileName(), path() + lockName);
}

} // namespace portside
