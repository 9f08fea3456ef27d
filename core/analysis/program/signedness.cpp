// SPDX-License-Identifier: GPL-3.0-or-later
#include "signedness.h"

#include <algorithm>

namespace portside {
namespace {

bool isBitCount(const Node& node)
{
    return node.op == Op::Call && (node.symbol == "__popc" || node.symbol == "__popcll");
}

bool isOrdering(const QString& op)
{
    return op == "<" || op == "<=" || op == ">" || op == ">=";
}

bool isWordOrLess(const CodeType& type)
{
    return type.kind == CodeType::Kind::Bool || (type.kind == CodeType::Kind::Integer && type.bits <= 32);
}

bool isWiderThanWord(const CodeType& type)
{
    return type.kind == CodeType::Kind::Float || type.kind == CodeType::Kind::Pointer ||
           type.kind == CodeType::Kind::Array || (type.kind == CodeType::Kind::Integer && type.bits > 32);
}

bool canMatterInConversion(const CodeType& type, bool isNatural)
{
    return type.isDeduced || !(isWordOrLess(type) || (isNatural && isWiderThanWord(type)));
}

} // namespace

Signedness::Signedness(const Body& body) : m_body(body), m_parents(body.nodes.size(), -1)
{
    for (int index = 0; index < body.nodes.size(); ++index) {
        for (const int child : body.nodes[index].children)
            m_parents[child] = index;
    }
}

bool Signedness::canMatter(int call) const
{
    return canMatter(call, isBitCount(m_body.nodes[call]));
}

bool Signedness::mattersForSmallValues(int call) const
{
    if (m_parents[call] < 0 || !canMatter(call))
        return false;
    const Node& parent = m_body.nodes[m_parents[call]];
    const bool isOperation = parent.op == Op::Unary || parent.op == Op::Binary;
    return isOperation &&
           (isBitCount(m_body.nodes[call]) ? parent.symbol == "-"
                                           : m_body.nodes[call].symbol == "__fns" && isOrdering(parent.symbol));
}

bool Signedness::canMatter(int index, bool isNatural) const
{
    if (m_parents[index] < 0)
        return true;
    const Node& parent = m_body.nodes[m_parents[index]];
    switch (parent.op) {
    case Op::Declare:
    case Op::Cast: return canMatterInConversion(parent.type, isNatural);
    case Op::Return: return isInLambda(index) || canMatterInConversion(m_body.result, isNatural);
    case Op::Index: return !isNatural;
    case Op::If:
    case Op::Loop: return false;
    case Op::Conditional: return parent.children[0] != index && canMatter(m_parents[index], false);
    case Op::Unary: return parent.symbol != "!" && canMatter(m_parents[index], false);
    case Op::Binary:
    case Op::Assign: return canMatterInOperation(index, isNatural);
    // The pointer alone chooses the overload of an atomic function.
    case Op::Call: return !isNatural || !parent.symbol.startsWith("atomic") || parent.symbol.contains("::");
    default: return true;
    }
}

bool Signedness::canMatterInOperation(int index, bool isNatural) const
{
    static const QStringList wrapping{"+", "-", "*", "&", "|", "^", "<<"};
    const Node& operation = m_body.nodes[m_parents[index]];
    const bool isAssignment = operation.op == Op::Assign;
    const QString symbol = isAssignment ? operation.symbol.chopped(1) : operation.symbol;
    const bool isRight = operation.children[1] == index;
    const int other = operation.children[isRight ? 0 : 1];
    const CodeType& type = m_body.nodes[other].type;
    const bool isShift = symbol == "<<" || symbol == ">>";

    if (isAssignment && symbol.isEmpty())
        return !isWordOrLess(type) && !(isNatural && isWiderThanWord(type));
    if (symbol == "&&" || symbol == "||")
        return false;
    if (symbol == "," || (!isWordOrLess(type) && !isWiderThanWord(type)))
        return true;
    if (isShift && isRight)
        return false;
    if (!isShift && isWiderThanWord(type))
        return !isNatural;
    if (!isShift && type.isUnsigned && type.bits == 32 && hasSameTypeInHip(other))
        return false;
    if (symbol == "==" || symbol == "!=")
        return false;
    if (isAssignment)
        return !wrapping.contains(symbol);

    const bool areNatural = isNatural && (isShift || isKnownNatural(other));
    if (isOrdering(symbol))
        return !areNatural;
    if (!wrapping.contains(symbol) && !areNatural)
        return true;
    return canMatter(m_parents[index], areNatural && symbol != "-" && symbol != "<<");
}

bool Signedness::isKnownNatural(int index) const
{
    const Node& node = m_body.nodes[index];
    return isBitCount(node) || (node.hasValue && node.value >= 0);
}

bool Signedness::hasSameTypeInHip(int index) const
{
    const Node& node = m_body.nodes[index];
    if (node.op == Op::Call)
        return !isBitCount(node) && node.symbol != "__umul24" && node.symbol != "__fns";
    const bool takesOperandsType = node.op == Op::Unary || node.op == Op::Binary || node.op == Op::Conditional;
    return !takesOperandsType ||
           std::ranges::all_of(node.children, [this](int child) { return hasSameTypeInHip(child); });
}

bool Signedness::isInLambda(int index) const
{
    while (index >= 0 && m_body.nodes[index].op != Op::Lambda)
        index = m_parents[index];
    return index >= 0;
}

} // namespace portside
