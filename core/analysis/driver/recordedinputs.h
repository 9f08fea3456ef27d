// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "core/source/compiledb/unitplanner.h"

namespace portside {

/// Records the commit and whether the tree is dirty. Adds notes if the commit is unknown or paths are missing from the
/// checkout.
void describeCheckout(const SourceTree& tree, const ScanOptions& options, ScanInfo& info);

/// What a scan is about to read besides the repository's own files.
ScanInputs inputsOfPlan(SourceTree& tree, const ScanPlan& plan, const ScanOptions& options);
/// Adds where the headers that the parsed `units` lacked could turn up.
void addMissingHeaders(ScanInputs& inputs, const SourceTree& tree, const ScanPlan& plan, const QList<Unit>& units);

/// Whether a scan would read something there, if the checkout had it.
bool isNeeded(const HiddenPath& hidden, const ScanOptions& options);

/// These return paths and hashes in the form that `ScanInputs` stores.
QString inputPath(const SourceTree& tree, const QString& absolute);
QStringList databasesIn(const SourceTree& tree);
QString hashOfInput(const SourceTree& tree, const QString& path);
QString hashOfSettings(const ScanOptions& options);
/// A hash of the toolkit's version and main headers, wherever it is installed. Empty if it was not found.
QString hashOfToolkit(const Toolkit& toolkit);

/// The keys of those hashes in `ScanInputs::hashes`. Each is there only if a unit is parsed with that toolkit.
inline const QString cudaToolkitInput = "<CUDA toolkit>";
inline const QString rocmInput = "<ROCm>";
/// The key of the hash of PyTorch's table of names. That of its headers is their folder, with a slash at the end.
inline const QString torchMappingInput = "<PyTorch>";

} // namespace portside
