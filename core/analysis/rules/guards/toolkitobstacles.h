// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cudacondition.h"
#include "obstacles.h"

namespace portside {

/// The code that cannot be translated, among all that HIP would start to compile if the macros changed so.
QList<Place> obstaclesGained(const Obstacles& obstacles, const IfChain& chain, const MacroLookup& before,
                             const MacroLookup& after);

/// Tells what stops the translation from taking the branches that nvcc takes with a recent toolkit.
class ToolkitObstacles {
public:
    ToolkitObstacles(const Obstacles& obstacles, const QList<CudaCondition>& conditions);

    /// Code in the chain's own branch, or in one that is left out and defines a name that it uses. It has no file if
    /// there is none.
    Place of(const IfChain& chain) const { return m_ofChain.value({chain.file, chain.range()}); }

private:
    QHash<Place, Place> m_ofChain;
};

} // namespace portside
