// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/message.h"
#include "edit.h"

namespace portside {

/// A rewrite that a rule is sure of, within one file.
struct Fix {
    /// Hashes the statements that it changes, so a decision on the fix expires when they are edited.
    QString id;
    Message title;
    QString file;
    /// Sorted by offset. They replace any renames that they overlap.
    QList<Edit> edits;
    /// Set for an optimisation: the kernels that it changes. It is offered only once they simulate the same with it.
    QStringList kernels;
    PORTSIDE_FIELDS(id, title, file, edits, kernels)
};

} // namespace portside
