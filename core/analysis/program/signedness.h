// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/ast/code.h"

namespace portside {

/// Tells where a body would compute the same if `__popc` and `__popcll` were unsigned and `__umul24` and `__fns` were
/// signed, as they are in HIP.
class Signedness {
public:
    explicit Signedness(const Body& body);

    /// `call` is the node of a call of one of those. True wherever the analysis cannot tell.
    bool canMatter(int call) const;
    /// Whether it matters for small values too: a count of bits is in a difference, or `__fns` is compared.
    bool mattersForSmallValues(int call) const;

private:
    /// The node has the same 32 bits on both sides, and opposite signedness. With `isNatural`, its top bit is clear.
    bool canMatter(int index, bool isNatural) const;
    bool canMatterInOperation(int index, bool isNatural) const;

    bool isKnownNatural(int index) const;
    bool hasSameTypeInHip(int index) const;
    bool isInLambda(int index) const;

    const Body& m_body;
    /// -1 for the root.
    QList<int> m_parents;
};

} // namespace portside
