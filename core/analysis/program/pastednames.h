// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "program.h"

namespace portside {

/// Renames the pieces from which macros paste CUDA's names together, as in `cuda##call` and `CALL(Malloc(p, n))`. The
/// pieces are found in the tokens, so inactive `#if` branches are covered too.
class PastedNames {
public:
    explicit PastedNames(const Program& program);

    struct Rename {
        const ProgramFile* file = nullptr;
        Range range;
        QString replacement;
    };

    const QList<Rename>& renames() const { return m_renames; }
    /// Whether the renames give the HIP equivalent wherever a macro builds this name.
    bool translates(const QString& name) const { return m_translated.contains(name) && !m_left.contains(name); }
    /// Whether the `##` chain that starts at an offset builds some name, and only ones that are translated.
    bool translatesChainAt(const ProgramFile* file, int offset) const { return m_chains.value({file, offset}); }

private:
    QList<Rename> m_renames;
    QSet<QString> m_translated;
    QSet<QString> m_left;
    QHash<std::pair<const ProgramFile*, int>, bool> m_chains;
};

} // namespace portside
