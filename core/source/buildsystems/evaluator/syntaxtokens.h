// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace portside {

/// Meson's language is close enough to Python to share a parser and an evaluator.
enum class BuildLanguage { Python, Meson };

struct SyntaxToken {
    /// A `Word` is a name or a keyword. A `FormatText` is an f-string.
    enum class Kind { Word, Number, Text, FormatText, Symbol, LineEnd, Indent, Dedent, End };

    Kind kind = Kind::End;
    /// A string's value, without its quotes and escapes.
    QString text;
};

/// The last token is `End`.
QList<SyntaxToken> syntaxTokensOf(const QString& source, BuildLanguage language);

} // namespace portside
