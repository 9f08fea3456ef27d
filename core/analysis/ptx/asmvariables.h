// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "operandbinding.h"
#include "ptxdatatype.h"

#include <deque>

namespace portside {

/// The C++ variable for PTX's carry flag.
inline const QString carryVariable = "ptx_carry";

/// The registers and operands of one statement, and the C++ that reads and writes them. Each function throws an
/// `Error` for what cannot be translated.
class AsmVariables {
public:
    struct Variable {
        /// Empty for an operand that stands in the place of its uses.
        QString name;
        PtxDataType type;
        /// -1 for a register.
        int operand = -1;
        /// Whether its C++ type is exactly `type`. An operand may have any integer type of that size.
        bool isTyped = true;
        bool isConstant = false;
        bool isDeclared = false;
        /// Whether its declaration has to precede the instructions, and give it a value.
        bool needsInitialValue = false;
        bool isRead = false;
        bool isWritten = false;
        bool mayHoldAddress = false;
    };

    AsmVariables(const SourceText& text, const QList<AsmOperand>& operands, const QList<OperandBinding>& bindings);

    void openScope() { m_scopes.prepend(QHash<QString, Declared>()); }
    void closeScope();
    /// For `r` or `r<4>`.
    void declare(const QString& declarator, const PtxDataType& type);
    /// Null if the name is neither an operand nor a declared register.
    Variable* find(const QString& name);
    /// A new name for an intermediate value.
    QString temporary();

    /// The value, reinterpreted or cut down to a type. Unset if the variable cannot hold that type.
    std::optional<QString> read(Variable& variable, const PtxDataType& type, Typing typing);
    /// The variable as it is, be it an integer or a pointer.
    QString readAsItIs(Variable& variable, OperandMark::Role role = OperandMark::Argument);
    /// The statement that assigns a value. With `mayDeclare`, the first one declares the variable.
    std::optional<QString> assign(Variable& variable, const PtxDataType& type, QString value, bool mayDeclare);

    /// What must precede the instructions, and what must follow them.
    QStringList prologue() const;
    QStringList epilogue() const;
    QSet<int> writtenOperands() const;

private:
    struct Declared {
        PtxDataType type;
        /// For `r<4>`, how many registers there are.
        int count = 0;
        QHash<QString, Variable*> used;
    };

    Variable operandVariable(int index) const;
    Variable* useRegister(Declared& declared, const QString& name);
    /// The output's expression, or the reference to it.
    QString placeOf(int operand, OperandMark::Role role) const;
    QString assignmentTo(int operand, const QString& value, bool mayHoldAddress) const;
    QStringList bindingOf(int operand) const;

    const SourceText& m_text;
    const QList<AsmOperand>& m_operands;
    QList<OperandBinding> m_bindings;
    /// The operands come first.
    std::deque<Variable> m_variables;
    /// The innermost comes first.
    QList<QHash<QString, Declared>> m_scopes{{}};
    int m_temporaries = 0;
};

} // namespace portside
