// SPDX-License-Identifier: GPL-3.0-or-later
#include "folds.h"

namespace portside {

QList<Fold> foldsBetween(const QList<bool>& matters)
{
    constexpr int context = 3;
    constexpr int shortest = 4;
    QList<Fold> folds;
    int first = 0;
    for (int row = 0; row <= matters.size(); ++row) {
        if (row < matters.size() && !matters[row])
            continue;
        if (const Fold fold{first, row - 1 - (row < matters.size() ? context : 0)}; fold.size() >= shortest)
            folds.append(fold);
        first = row + 1 + context;
    }
    return folds;
}

} // namespace portside
