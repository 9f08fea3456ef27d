// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>

namespace portside {

/// Rows that show as one band.
struct Fold {
    int first = 0;
    int last = 0;

    bool contains(int row) const { return first <= row && row <= last; }
    int size() const { return last - first + 1; }
    bool operator==(const Fold&) const = default;
};

/// The longer runs of rows that are not near one that matters.
QList<Fold> foldsBetween(const QList<bool>& matters);

} // namespace portside
