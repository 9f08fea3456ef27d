// SPDX-License-Identifier: GPL-3.0-or-later
#include "asmvariables.h"

#include "core/base/util/error.h"

namespace portside {

AsmVariables::AsmVariables(const SourceText& text, const QList<AsmOperand>& operands,
                           const QList<OperandBinding>& bindings)
    : m_text(text), m_operands(operands), m_bindings(bindings)
{
    for (int index = 0; index < operands.size(); ++index)
        m_variables.push_back(operandVariable(index));
}

AsmVariables::Variable AsmVariables::operandVariable(int index) const
{
    static const QHash<QString, PtxDataType> types{{"h", {"u16", 16}}, {"r", {"u32", 32}}, {"l", {"u64", 64}},
                                                   {"f", {"f32", 32}}, {"d", {"f64", 64}}, {"n", {"s64", 64}}};
    const AsmOperand& operand = m_operands[index];
    const QString constraint = operand.constraint;
    if (!types.contains(constraint) || index >= OperandMark::maxOperands)
        throw Error(Message::tr("The constraint \"%1\" has no translation.").with(operand.constraint));
    const bool hasVariable = m_bindings[index].hasVariable;
    return {.name = hasVariable ? QString("ptx%1").arg(index) : QString(),
            .type = types[constraint],
            .operand = index,
            .isTyped = (hasVariable && constraint != "n") || types[constraint].isReal(),
            .isConstant = constraint == "n",
            .isDeclared = operand.isInput,
            .needsInitialValue = operand.isInput};
}

void AsmVariables::closeScope()
{
    if (m_scopes.size() > 1)
        m_scopes.removeFirst();
}

void AsmVariables::declare(const QString& declarator, const PtxDataType& type)
{
    const PtxDataType storage = type.isReal() || type.isPredicate() ? type : PtxDataType::integer(type.bits);
    const QString name = declarator.section('<', 0, 0);
    const int count = declarator.section('<', 1).remove('>').toInt();
    m_scopes.first().insert(count > 0 ? name + '<' : name, {storage, count});
}

AsmVariables::Variable* AsmVariables::find(const QString& name)
{
    static const QRegularExpression numbered(R"(^(.*\D)(0|[1-9]\d*)$)");
    const QRegularExpressionMatch match = numbered.match(name);
    bool hasNumber = false;
    const int number = match.captured(2).toInt(&hasNumber);
    if (match.captured(1) == "%")
        return hasNumber && number < m_operands.size() ? &m_variables[number] : nullptr;
    for (QHash<QString, Declared>& scope : m_scopes) {
        if (scope.contains(name))
            return useRegister(scope[name], name);
        if (const QString range = match.captured(1) + '<'; hasNumber && number < scope.value(range).count)
            return useRegister(scope[range], name);
    }
    return nullptr;
}

// The prefix keeps a register apart from the project's names and macros.
AsmVariables::Variable* AsmVariables::useRegister(Declared& declared, const QString& name)
{
    static const QRegularExpression notInIdentifier(R"(^[\W_]+|\W)");
    Variable*& variable = declared.used[name];
    if (!variable) {
        const QString plain = "reg_" + QString(name).remove(notInIdentifier);
        QString unique = plain;
        for (int suffix = 2; std::ranges::count(m_variables, unique, &Variable::name) > 0; ++suffix)
            unique = plain + '_' + QString::number(suffix);
        variable = &m_variables.emplace_back(Variable{unique, declared.type});
    }
    return variable;
}

QString AsmVariables::temporary()
{
    return ++m_temporaries == 1 ? "ptx_value" : "ptx_value" + QString::number(m_temporaries);
}

QString AsmVariables::placeOf(int operand, OperandMark::Role role) const
{
    return m_bindings[operand].hasReference ? QString("ptx_out%1").arg(operand)
                                            : QString(OperandMark{operand, role}.character());
}

QString AsmVariables::readAsItIs(Variable& variable, OperandMark::Role role)
{
    variable.isRead = true;
    variable.needsInitialValue |= !variable.isDeclared;
    variable.isDeclared = true;
    return variable.name.isEmpty() ? placeOf(variable.operand, role) : variable.name;
}

std::optional<QString> AsmVariables::read(Variable& variable, const PtxDataType& type, Typing typing)
{
    const PtxDataType& held = variable.type;
    if (variable.isConstant && !type.isReal())
        return typing == Typing::Exact ? type.cast(readAsItIs(variable)) : readAsItIs(variable);
    if (variable.isConstant || held.bits < type.bits || held.isPredicate() != type.isPredicate() ||
        (type.isReal() && held.bits != type.bits))
        return std::nullopt;
    if (variable.isTyped && held.cpp() == type.cpp())
        return readAsItIs(variable, typing == Typing::Exact ? OperandMark::Value : OperandMark::Argument);
    QString value = readAsItIs(variable);
    const bool mayBePointer = !variable.isTyped && held.bits == 64;
    if (mayBePointer && type.bits == 64 && !type.isReal())
        return type.cast(value);
    value = held.isReal() ? held.toBits(value) : mayBePointer ? held.cast(value) : value;
    if (type.isReal())
        return type.fromBits(value);
    const bool converts = typing == Typing::AsArgument || (held.isReal() && !type.isSigned());
    return held.bits == type.bits && converts ? value : type.cast(value);
}

QString AsmVariables::assignmentTo(int operand, const QString& value, bool mayHoldAddress) const
{
    const AsmOperand& output = m_operands[operand];
    if (mayHoldAddress && output.constraint == "l" && !OperandExpression(m_text, output).isInteger)
        return "hip_compat::ptx_assign(" + placeOf(operand, OperandMark::Argument) + ", " + value + ");";
    return placeOf(operand, OperandMark::Target) + " = " + value + ';';
}

std::optional<QString> AsmVariables::assign(Variable& variable, const PtxDataType& type, QString value, bool mayDeclare)
{
    const PtxDataType& held = variable.type;
    if (variable.isConstant || held.bits < type.bits || held.isPredicate() != type.isPredicate() ||
        ((held.isReal() || type.isReal()) && held.bits != type.bits))
        return std::nullopt;
    if (held.isReal() != type.isReal())
        value = held.isReal() ? held.fromBits(value) : type.toBits(value);
    // Compilers warn of a variable that is assigned to itself.
    if (value == (variable.name.isEmpty() ? placeOf(variable.operand, OperandMark::Argument) : variable.name))
        value = held.cast(value);
    variable.isWritten = true;
    if (variable.name.isEmpty())
        return assignmentTo(variable.operand, value, variable.mayHoldAddress);
    const bool declares = !variable.isDeclared && mayDeclare;
    variable.needsInitialValue |= !variable.isDeclared && !mayDeclare;
    variable.isDeclared = true;
    return (declares ? held.cpp() + ' ' : QString()) + variable.name + " = " + value + ';';
}

QStringList AsmVariables::bindingOf(int operand) const
{
    const Variable& variable = m_variables[operand];
    const QString expression = OperandMark{operand}.character();
    QStringList lines;
    if (m_bindings[operand].hasReference)
        lines << "auto&& " + placeOf(operand, OperandMark::Target) + " = " + expression + ';';
    if (m_bindings[operand].isUnused && !(variable.isConstant && OperandExpression(m_text, m_operands[operand]).isPure))
        lines << "(void)" + QString(OperandMark{operand, OperandMark::Value}.character()) + ';';
    if (variable.name.isEmpty() || !variable.needsInitialValue)
        return lines;
    // An output that only some threads write keeps its value in the others.
    const QString place = placeOf(operand, OperandMark::Argument);
    if (variable.isConstant)
        return lines << "const auto " + variable.name + " = " + place + ';';
    return lines << (variable.isWritten ? "" : "const ") + variable.type.cpp() + ' ' + variable.name + " = " +
                        (variable.type.name == "u64" ? variable.type.cast(place) : place) + ';';
}

QStringList AsmVariables::prologue() const
{
    QStringList lines;
    for (int operand = 0; operand < m_operands.size(); ++operand)
        lines += bindingOf(operand);
    for (const Variable& variable : m_variables) {
        if (variable.operand < 0 && variable.needsInitialValue)
            lines << variable.type.cpp() + ' ' + variable.name + (variable.type.isPredicate() ? " = false;" : " = 0;");
    }
    return lines;
}

QStringList AsmVariables::epilogue() const
{
    QStringList lines;
    for (const Variable& variable : m_variables) {
        if (variable.operand < 0 && variable.isWritten && !variable.isRead)
            lines << "(void)" + variable.name + ';';
    }
    for (int operand = 0; operand < m_operands.size() && m_operands[operand].isOutput; ++operand) {
        const Variable& variable = m_variables[operand];
        if (!variable.name.isEmpty() && variable.isWritten)
            lines << assignmentTo(operand, variable.name, variable.mayHoldAddress);
    }
    return lines;
}

QSet<int> AsmVariables::writtenOperands() const
{
    QSet<int> operands;
    for (const Variable& variable : m_variables) {
        if (variable.operand >= 0 && variable.isWritten)
            operands << variable.operand;
    }
    return operands;
}

} // namespace portside
