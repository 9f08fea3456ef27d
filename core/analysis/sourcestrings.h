// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/inventory/sourcetree.h"

namespace portside {

/// Device code that a program holds as text, to compile at run time.
struct SourceString {
    /// Of the variable that holds it, else a number; unique in its file.
    QString name;
    Range range;
    /// The file up to the end of the string, with all else blanked out, so that offsets are the same in both.
    QByteArray code;
};

QList<SourceString> findSourceStrings(const SourceFile& file);

} // namespace portside
