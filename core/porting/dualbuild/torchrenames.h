// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/pytorch/torchrenaming.h"
#include "sharedsource.h"

namespace portside {

/// What PyTorch will rename in an extension's sources, which keep CUDA's spelling.
class TorchRenames {
public:
    TorchRenames(const ScanResult& scan, const QString& repository);

    bool renamesName(const SharedSource& source, int token) const;
    bool renamesHeader(const SharedSource& source, const QString& header) const;
    /// Removes the renames that PyTorch makes anyway. Returns those that `TorchRenaming::editsOfSource` does not make
    /// in its place.
    QList<Edit> takeFrom(SharedSource& source) const;

private:
    std::optional<TorchRenaming> m_renaming;
};

} // namespace portside
