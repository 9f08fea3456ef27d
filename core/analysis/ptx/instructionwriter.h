// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "asmvariables.h"
#include "ptxsyntax.h"

namespace portside {

/// One instruction while it becomes C++. Its form takes the modifiers that it knows. One that is left over stops the
/// translation, so none is ever ignored by mistake. A form reads all operands before it assigns any.
class InstructionWriter {
public:
    struct Context {
        AsmVariables& variables;
        bool isVolatile = false;
        /// False where a declaration would be out of scope for the instructions that follow.
        bool mayDeclare = false;
    };

    InstructionWriter(const PtxItem& instruction, const Context& context);

    const QString name;
    const QStringList operands;
    const bool isVolatile;
    QStringList modifiers;
    QList<PtxDataType> types;

    QStringList lines;
    /// In English, how the C++ differs from the PTX. Empty if it is exact.
    QStringList differences;

    [[noreturn]] void fail() const;
    void require(bool condition) const;
    bool take(const QString& modifier) { return modifiers.removeOne(modifier); }
    /// Takes the first modifier that a pattern matches. Empty if there is none.
    QString takeMatching(const QString& pattern);

    /// An operand as an expression that needs no parentheses.
    QString read(const QString& operand, const PtxDataType& type, Typing typing = Typing::Exact);
    /// A register or an `asm` operand, in its own type.
    QString readAsItIs(const QString& operand, int minBits);
    bool isPredicate(const QString& operand) const;
    /// The operands of `{a, b}`, or else the operand itself.
    QStringList elementsOf(const QString& operand) const;
    /// Keeps a value for the assignments that follow, and returns its name.
    QString hold(const QString& value);
    /// A destination that is wider than the type gets the value extended, so it must then have exactly that type.
    void assign(const QString& operand, const PtxDataType& type, const QString& value);

private:
    AsmVariables::Variable& variableOf(const QString& operand);
    QString readExpression(const QString& operand, const PtxDataType& type);

    QString m_opcode;
    Context m_context;
};

/// The name of a support header's function, applied to its arguments.
QString supportCall(const QString& function, const QStringList& arguments);
/// A value after `.ftz`, `.sat` or `.relu`.
QString withModifier(const QString& modifier, const PtxDataType& type, const QString& value);

/// Each of these returns false if the instruction is not one of its own.
bool writeTabulatedForm(InstructionWriter& writer);
bool writeMoveOrConversion(InstructionWriter& writer);
bool writeComparison(InstructionWriter& writer);
bool writeMemoryAccess(InstructionWriter& writer);

struct SpecialRegisterForm {
    PtxDataType type;
    QString code;
    QString difference;
};

std::optional<SpecialRegisterForm> specialRegisterForm(const QString& name);

} // namespace portside
