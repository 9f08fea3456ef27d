// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/edit.h"

#include <QString>

#include <optional>

namespace portside {

/// One file's part of a unified diff that `git apply` and `patch -p1` take. Empty when the texts are equal.
/// Without `before`, it creates the file.
QByteArray unifiedDiff(const QString& path, const std::optional<QByteArray>& before, const QByteArray& after);

struct LineChanges {
    int added = 0;
    int removed = 0;
    /// A line that takes another's place counts once.
    int changed = 0;
};

LineChanges lineChangesBetween(const QByteArray& before, const QByteArray& after);

/// A text with the lines that only `other` has, in their places. It loses none of its own.
QByteArray withLinesOf(const QByteArray& text, const QByteArray& other);

/// The edits that turn one text into another, ignoring white space at the ends of lines. Where a changed line keeps its
/// number of words, each edit replaces a single word. Edits that appear in `renames` are marked as renames.
QList<Edit> editsBetween(const QByteArray& before, const QByteArray& after, const QList<Edit>& renames = {});

} // namespace portside
