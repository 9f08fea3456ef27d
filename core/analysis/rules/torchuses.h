// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/dataflow/value.h"
#include "core/analysis/program/apiuses.h"
#include "core/base/model/libraryuse.h"
#include "core/source/pytorch/torchrenaming.h"

namespace portside {

/// Knows what PyTorch's extension builder renames by itself, which is therefore not left to the team.
class TorchUses {
public:
    TorchUses(const Program& program, const TorchInstallation& torch);

    bool isRenamedByTorch(const ApiUse& use) const;
    /// The calls of `std::min` and `std::max` that PyTorch would turn into calls of HIP's global functions.
    QList<Place> standardMinAndMax() const;
    /// PyTorch's headers, names and macros in the sources, for the dependency map.
    QList<LibraryUse> libraryUses() const;

private:
    const Program& m_program;
    /// The files that only extensions compile.
    QSet<const ProgramFile*> m_extensionFiles;
    /// Unset if there are none.
    std::optional<TorchRenaming> m_renaming;
};

} // namespace portside
