// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/edit.h"

#include <QList>

namespace portside {

struct EditedText {
    QByteArray bytes;
    /// Where each edit's replacement lies in `bytes`.
    QList<Range> ranges;
};

/// `edits` are in order and do not overlap. Every byte outside them is kept.
EditedText applyEdits(const QByteArray& original, const QList<Edit>& edits);

/// Maps an offset in the edited text back to the original. An offset inside a replacement maps to the start of its
/// edit.
int originalOffset(int offset, const QList<Edit>& edits, const EditedText& edited);

bool overlapsAny(Range range, const QList<Edit>& edits);
/// Sorts edits, and drops each that repeats or overlaps an earlier one.
QList<Edit> withoutOverlaps(QList<Edit> edits);

/// Merges two lists of edits in order. Where they overlap, the edit from `above` wins.
QList<Edit> overlaid(QList<Edit> below, const QList<Edit>& above);

} // namespace portside
