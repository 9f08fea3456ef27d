// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/range.h"

#include <QStringList>

#include <optional>

namespace portside {

struct CMakeArgument {
    enum class Kind { Unquoted, Quoted, Bracket };
    QString text;
    Kind kind = Kind::Unquoted;
    /// Where it starts, with any quote.
    int offset = 0;
};

struct CMakeCall {
    /// In lower case.
    QString name;
    QList<CMakeArgument> arguments;
    /// For a call that opens a block or a branch, how many calls later the next branch or the block's end comes.
    qsizetype blockLength = 0;
    /// Offsets count the characters of the text, and a CRLF as one.
    Range range{};
};

using CMakeCode = QList<CMakeCall>;

/// Nothing if CMake would reject the text, or its blocks do not nest.
std::optional<CMakeCode> parseCMake(const QString& text);

/// Splits at the semicolons that are neither escaped nor in square brackets. An empty text has no items.
QStringList splitCMakeList(const QString& list, Qt::SplitBehavior behaviour = Qt::SkipEmptyParts);
/// Whether CMake takes a value as a false constant, such as `OFF` or `X-NOTFOUND`.
bool isCMakeFalse(const QString& value);
/// Compares two versions number by number, as `strcmp` does.
int compareCMakeVersions(const QString& left, const QString& right);
/// The PCRE pattern for one in CMake's smaller syntax.
QString patternOfCMakeRegex(const QString& regex);
QString cIdentifierOf(QString text);

} // namespace portside
