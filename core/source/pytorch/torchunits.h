// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scaninputs.h"
#include "core/source/compiledb/unitplanner.h"

namespace portside {

/// The environment that the options name, with the PyTorch that the units' commands name if the options name none.
PythonEnvironment pythonFor(const QList<PlannedUnit>& units, const ScanOptions& options);
/// What to give `findPython` for the environment that a scan used, whichever is active now. It is "none" if this
/// machine lacks that environment.
QString pythonAsScanned(const ScanInputs& inputs, const ScanOptions& options);
/// The include folder of the PyTorch that a scan used. Empty if it used none.
QString torchAsScanned(const ScanInputs& inputs, const QString& repository);

/// Gives a unit what PyTorch's extension builder would: headers, macros and a recent enough standard. Call it once the
/// unit's `flagsHash` is set, which must not depend on what is installed.
void addPythonOptions(PlannedUnit& planned, const ScanPlan& plan, SourceTree& tree);

/// Sets the flags' `packageFolders`, `standInHeaders` and standard for a unit that includes `headers`. It gets the
/// stand-in if `torchFolders` is empty.
void usePythonHeaders(CompilerFlags& flags, const QStringList& headers, const PythonEnvironment& python,
                      const QStringList& torchFolders);
/// The flags' `packageFolders`, after writing what Portside adds to them under `scratch`.
QStringList preparePackageFolders(const CompilerFlags& flags, const QString& scratch);

/// Whether PyTorch's extension builder compiles the unit, and so renames it for ROCm.
bool isTorchExtension(const Unit& unit);

/// What the user should know if some units were parsed against the stand-in. Empty if none was.
Message noteOnTorchStandIn(const QList<Unit>& units, const ScanPlan& plan);

} // namespace portside
