// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace portside {

/// The path of `portside-worker` or `portside-highlighter`, which are installed beside `portside`.
QString helperProgram(const QString& name);
/// The path of something that the bundle brings in place of the system's. Empty if this copy is not the bundle.
QString bundledPath(const QString& name);
/// Differs between any two builds of the running program.
QString buildId();
/// Returns `requested`, or the number of cores if that is 0.
int workerCount(int requested);

/// The path of a file under resources/, as compiled into the program.
QString resourcePath(const QString& name);

/// Writes a folder of resources/ to disk. A file that is already there stays as it is.
void extractResources(const QString& name, const QString& folder);

} // namespace portside
