// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/edit.h"

#include <QStringList>

#include <optional>

namespace portside {

/// HIP lines that a reviewer wrote to replace some CUDA lines. It stores the text of those lines and not their
/// position, so it follows them when they move and becomes stale when they change.
struct OwnEdit {
    QString file;
    /// The CUDA lines, with enough lines of context to be unique in the file.
    QStringList lines;
    int linesAbove = 0;
    int linesBelow = 0;
    QString replacement;
    PORTSIDE_FIELDS(file, lines, linesAbove, linesBelow, replacement)

    /// Stands for `lines` in the copy of an edit that a sync has masked. No file holds it, so no release applies that
    /// copy.
    static inline const QStringList withheldLines{"***~***"};

    static OwnEdit of(const QString& file, const QByteArray& text, int firstLine, int lastLine,
                      const QString& replacement);
    /// Returns nothing unless the lines occur exactly once in the file.
    std::optional<Edit> locatedIn(const QByteArray& text) const;

    QString toJson() const;
    static OwnEdit fromJson(const QString& json);
};

} // namespace portside
