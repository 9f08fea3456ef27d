// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace portside {

/// A temporary folder for large files. If its process is killed, the next one that makes such a folder removes it.
class ScratchFolder : public QTemporaryDir {
public:
    ScratchFolder();

private:
    /// The kernel holds a lock on this file for as long as the process lives.
    QFile m_lock;
};

} // namespace portside
