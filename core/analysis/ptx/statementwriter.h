// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/message.h"
#include "inlineptx.h"

namespace portside {

/// The C++ for one `asm` statement.
struct StatementCode {
    struct Line {
        /// With an `OperandMark` for each operand's expression.
        QString code;
        QString comment;
    };

    QList<Line> lines;
    /// How it differs from the PTX. Empty if it is exact.
    QList<Message> differences;
};

/// With `sharesCarry`, the carry flag is a variable of the enclosing function. Throws an `Error` that says what cannot
/// be translated.
StatementCode writeStatement(const SourceText& text, const PtxStatement& statement, bool sharesCarry);

} // namespace portside
