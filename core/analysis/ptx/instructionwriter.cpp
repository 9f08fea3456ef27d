// SPDX-License-Identifier: GPL-3.0-or-later
#include "instructionwriter.h"

#include "core/base/util/error.h"

namespace portside {

InstructionWriter::InstructionWriter(const PtxItem& instruction, const Context& context)
    : name(instruction.name()), operands(instruction.operands), isVolatile(context.isVolatile),
      m_opcode(instruction.opcode), m_context(context)
{
    for (const QString& part : instruction.opcode.split('.').mid(1)) {
        if (const std::optional<PtxDataType> type = PtxDataType::named(part))
            types.append(*type);
        else
            modifiers.append(part);
    }
}

void InstructionWriter::fail() const
{
    throw Error(Message::tr("%1 has no translation in this form.").with(m_opcode));
}

void InstructionWriter::require(bool condition) const
{
    if (!condition)
        fail();
}

QString InstructionWriter::takeMatching(const QString& pattern)
{
    const qsizetype index = modifiers.indexOf(QRegularExpression(pattern));
    return index < 0 ? QString() : modifiers.takeAt(index);
}

AsmVariables::Variable& InstructionWriter::variableOf(const QString& operand)
{
    static const QRegularExpression identifier(R"(^[%$_a-zA-Z][$\w]*$)");
    AsmVariables::Variable* variable = m_context.variables.find(operand);
    if (!variable && identifier.match(operand).hasMatch())
        throw Error(Message::tr("%1 is neither a register that this statement declares nor a special register with a "
                                "translation. If another asm statement declares it, join the two into one.")
                        .with(operand));
    if (!variable)
        fail();
    return *variable;
}

// PTX evaluates a constant expression with 64 bits.
QString InstructionWriter::readExpression(const QString& operand, const PtxDataType& type)
{
    static const QRegularExpression token(R"((%\d+)|(0[xX][[:xdigit:]]+|\d+)([uU]?)|(<<|>>|[*/&|^])|([-+~()])|.)");
    require(type.isInteger());
    QString expression;
    for (const QRegularExpressionMatch& match : token.globalMatch(operand)) {
        require(match.lastCapturedIndex() > 0);
        if (match.hasCaptured(1)) {
            require(variableOf(match.captured()).isConstant);
            expression += read(match.captured(), PtxDataType::integer(64, true));
        } else if (match.hasCaptured(2)) {
            expression += match.captured() + "ll";
        } else {
            const bool isBinary = match.hasCaptured(4) || (expression.endsWith('l') || expression.endsWith(')'));
            const bool needsSpaces = isBinary && match.captured() != ")";
            expression += needsSpaces ? ' ' + match.captured() + ' ' : match.captured();
        }
    }
    return type.cast(expression);
}

QString InstructionWriter::read(const QString& operand, const PtxDataType& type, Typing typing)
{
    static const QRegularExpression expression(R"([-+~*/&|^<>()])");
    if (const std::optional<QString> literal = cppLiteralOf(operand, type, typing))
        return *literal;
    if (operand.startsWith('!') && type.isPredicate())
        return '!' + read(operand.mid(1), type);
    if (operand.contains(expression))
        return readExpression(operand, type);
    if (const auto special = m_context.variables.find(operand) ? std::nullopt : specialRegisterForm(operand)) {
        require(type.isInteger());
        if (!special->difference.isEmpty())
            differences << special->difference;
        return special->type.cpp() == type.cpp() ? special->code : type.cast(special->code);
    }
    const std::optional<QString> value = m_context.variables.read(variableOf(operand), type, typing);
    require(value.has_value());
    return value.value_or(QString());
}

QString InstructionWriter::readAsItIs(const QString& operand, int minBits)
{
    AsmVariables::Variable& variable = variableOf(operand);
    require(!variable.type.isReal() && variable.type.bits >= minBits);
    return m_context.variables.readAsItIs(variable);
}

bool InstructionWriter::isPredicate(const QString& operand) const
{
    const AsmVariables::Variable* variable = m_context.variables.find(operand);
    return operand.startsWith('!') || (variable && variable->type.isPredicate());
}

QStringList InstructionWriter::elementsOf(const QString& operand) const
{
    if (!operand.startsWith('{'))
        return {operand};
    require(operand.endsWith('}'));
    return splitPtxOperands(operand.mid(1).chopped(1));
}

QString InstructionWriter::hold(const QString& value)
{
    const QString temporary = m_context.variables.temporary();
    lines << "const auto " + temporary + " = " + value + ';';
    return temporary;
}

void InstructionWriter::assign(const QString& operand, const PtxDataType& type, const QString& value)
{
    static const QRegularExpression movesAddresses(R"(^(mov|ldu?|cvta?|atom|selp|and|(add|sub|mad)(?!.*\.cc))\.)");
    if (operand == "_") {
        lines << "(void)(" + value + ");";
        return;
    }
    AsmVariables::Variable& variable = variableOf(operand);
    variable.mayHoldAddress |= movesAddresses.match(m_opcode).hasMatch();
    const std::optional<QString> line = m_context.variables.assign(variable, type, value, m_context.mayDeclare);
    require(line.has_value());
    lines << line.value_or(QString());
}

QString supportCall(const QString& function, const QStringList& arguments)
{
    return "hip_compat::" + function + '(' + arguments.join(", ") + ')';
}

QString withModifier(const QString& modifier, const PtxDataType& type, const QString& value)
{
    static const QRegularExpression known("^(ftz_(f32|f16(x2)?)|sat_(f32|f64|f16(x2)?)|relu_(f32|b?f16(x2)?))$");
    const QString function = modifier + '_' + type.name;
    if (!modifier.isEmpty() && !known.match(function).hasMatch())
        throw Error(Message::tr("%1 has no translation in this form.").with('.' + modifier + '.' + type.name));
    return modifier.isEmpty() ? value : supportCall("ptx_" + function, {value});
}

} // namespace portside
