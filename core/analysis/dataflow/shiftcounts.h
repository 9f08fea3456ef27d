// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "value.h"

namespace portside {

/// Tells which values the code itself shows to reach 32, and so to be too large a count for a shift of 32 bits.
class ShiftCounts {
public:
    /// To be called for every binary operation.
    void follow(const QString& op, const Value& left, const Value& right, const Value& result);
    bool mayBe32(const Value& count) const;
    /// Whether anything is known about how large it gets.
    bool isBounded(const Value& count) const { return count.numberOrLargest(32) || isOffset(count); }

private:
    /// A lane's number or a bit's position in a word, with any constant added.
    bool isOffset(const Value& value) const;

    /// These hold the values' identities.
    QSet<size_t> m_bitOffsets;
    QSet<size_t> m_subtractedFrom32;
};

} // namespace portside
