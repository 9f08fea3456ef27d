// SPDX-License-Identifier: GPL-3.0-or-later
#include "edits.h"

namespace portside {

EditedText applyEdits(const QByteArray& original, const QList<Edit>& edits)
{
    EditedText edited;
    int copied = 0;
    for (const Edit& edit : edits) {
        edited.bytes += original.mid(copied, edit.range.begin - copied);
        const int begin = int(edited.bytes.size());
        edited.bytes += edit.replacement;
        edited.ranges.append({begin, int(edited.bytes.size())});
        copied = edit.range.end;
    }
    edited.bytes += original.mid(copied);
    return edited;
}

} // namespace portside
