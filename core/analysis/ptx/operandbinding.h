// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "asmstatement.h"

namespace portside {

/// In the generated C++, a character of Unicode's private area stands for each operand's expression.
struct OperandMark {
    /// The three differ in the parentheses that the expression needs.
    enum Role { Argument, Value, Target };
    static constexpr int maxOperands = 1024;

    int operand = 0;
    Role role = Argument;

    QChar character() const { return QChar(0xe000 + role * maxOperands + operand); }
    static std::optional<OperandMark> of(QChar character);
};

/// What the tokens of an operand's expression allow.
struct OperandExpression {
    OperandExpression(const SourceText& text, const AsmOperand& operand);

    /// With a space between the tokens and at both ends.
    QString tokens;
    /// A variable, a member of one, or a number.
    bool isName = false;
    /// Whether no other edit of the translation can lie inside it, so that its text may be copied.
    bool isMovable = true;
    /// Whether it may be evaluated any number of times.
    bool isPure = true;
    /// Whether its declaration shows that it is not a pointer.
    bool isInteger = false;

    bool needsParentheses(OperandMark::Role role) const;

private:
    bool m_usesMacroParameter = false;
};

/// How the C++ for a statement uses its operands, when each stands in the place of its uses.
struct OperandUses {
    QStringList lines;
    /// Written by any instruction, and by one before the last.
    QSet<int> written;
    QSet<int> writtenEarly;
    /// Whether an expression could have another value by the time an instruction reads it, or be read repeatedly.
    bool mustReadFirst = false;
};

struct OperandBinding {
    /// A variable holds its value during the statement, as a register does in PTX.
    bool hasVariable = false;
    /// For an output: a reference is bound to it first.
    bool hasReference = false;
    bool isUnused = false;
};

/// Chooses the least that evaluates each operand once, and reads all inputs before it writes any output.
QList<OperandBinding> bindOperands(const SourceText& text, const QList<AsmOperand>& operands, const OperandUses& uses);

} // namespace portside
