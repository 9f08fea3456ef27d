// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "range.h"

#include <QByteArray>

namespace portside {

/// Replaces a range of the original file. An empty range inserts.
struct Edit {
    Range range;
    QByteArray replacement;
    /// A plain change of name, which the diff dims.
    bool isRename = false;
    /// Whether nvcc makes the same code of the edited text, so that a dual build needs no guard around it.
    bool suitsNvcc = false;
    PORTSIDE_FIELDS(range, replacement, isRename, suitsNvcc)
};

} // namespace portside
