// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "torchrenames.h"

namespace portside {

/// The `#include` lines of the translation, moved out of the sources. Headers are written with their brackets or
/// quotes.
struct HeaderMap {
    /// For each of CUDA's headers that the project includes, the headers that take its place.
    QMap<QString, QStringList> forwarded;
    /// The headers of libraries that use HIP's built-ins and keep their names.
    QStringList libraries;
    /// What nvcc includes by itself, besides its runtime.
    QStringList implicit;
    /// The support headers that stand for a header which PyTorch renames, by file name.
    QStringList support;
    bool needsHostTypes = false;

    /// Removes the edits that change, add or delete an `#include`.
    void takeFrom(SharedSource& source, const TorchRenames& torch);

private:
    void takeReplacement(const SharedSource& source, const IncludeLine& include, const Edit& edit,
                         const TorchRenames& torch);
    bool takeInsertion(const SharedSource& source, const Edit& edit, const TorchRenames& torch);
    void noteLibraries(const SharedSource& source, const TorchRenames& torch);
};

} // namespace portside
