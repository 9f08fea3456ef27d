// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/lexer/sourcetext.h"

#include <QHash>
#include <QRegularExpression>

namespace portside {

/// One of the operands that follow the template, such as `"=r"(x)`.
struct AsmOperand {
    /// Without `=`, `+` and `&`.
    QString constraint;
    bool isOutput = false;
    /// An input, or an output with `+`.
    bool isInput = false;
    /// The first and last token of its expression.
    int first = 0;
    int last = 0;
};

struct AsmComment {
    /// Where it stands in the template.
    qsizetype offset = 0;
    QString text;
    bool followsCode = false;
};

/// The C++ side of an `asm` statement.
struct AsmStatement {
    /// From `asm` to the closing parenthesis.
    Range range;
    int keyword = 0;
    int closer = 0;
    /// The string literals, joined as the compiler would. Named operands have their numbers.
    QString assembly;
    QList<AsmOperand> operands;
    QList<AsmComment> comments;
    /// A statement without outputs is volatile too.
    bool isVolatile = false;
    bool clobbersMemory = false;
    /// False if a macro or an `#if` makes a part of the template or of a constraint that is not known.
    bool isSpelledOut = true;
};

/// Matches a comment of C++ or PTX. Its last capture is the text.
const QRegularExpression& commentPattern();
/// Covers macros and inactive branches too. `stringMacros` may stand for parts of a template or a constraint.
QList<AsmStatement> findAsmStatements(const SourceText& text, const QHash<QString, QString>& stringMacros = {});

} // namespace portside
