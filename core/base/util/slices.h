// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace portside {

/// Like `QString::mid`, but never ends in half of a surrogate pair. No regular expression matches a text that does.
inline QString wholeCharactersOf(const QString& text, qsizetype from, qsizetype most)
{
    const QString slice = text.mid(from, most);
    return !slice.isEmpty() && slice.back().isHighSurrogate() ? slice.chopped(1) : slice;
}

} // namespace portside
