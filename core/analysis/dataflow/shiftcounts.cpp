// SPDX-License-Identifier: GPL-3.0-or-later
#include "shiftcounts.h"

namespace portside {

void ShiftCounts::follow(const QString& op, const Value& left, const Value& right, const Value& result)
{
    const auto isConstant = [](const Value& value, qint64 number) {
        return value.number && value.number->at32 == number && !value.has(Trait::Changing);
    };
    if (result.number)
        return;
    if ((op == "%" && isConstant(right, 32)) || (op == "&" && (isConstant(left, 31) || isConstant(right, 31))))
        m_bitOffsets << result.identity;
    if (op == "-" && isConstant(left, 32) && right.addend.at32 == 0 && (isOffset(right) || right.has(Trait::LaneCount)))
        m_subtractedFrom32 << result.identity;
}

bool ShiftCounts::mayBe32(const Value& count) const
{
    if (m_subtractedFrom32.contains(count.identity))
        return count.addend.at32 == 0;
    return count.numberOrLargest(32) == 32 || (isOffset(count) && count.addend.at32 == 1);
}

bool ShiftCounts::isOffset(const Value& value) const
{
    return value.has(Trait::LaneIndex | Trait::ThreadIndex) || m_bitOffsets.contains(value.identity);
}

} // namespace portside
