// SPDX-License-Identifier: GPL-3.0-or-later
#include "operandbinding.h"

#include "core/base/util/lists.h"

namespace portside {
namespace {

/// Looks for the nearest declaration of a name.
bool isDeclaredAsInteger(const SourceText& text, int name)
{
    static const QRegularExpression integer(R"(^(u?int64_t|[su]64|size_t|long|int|u?intptr_t)$)");
    for (int index = name - 1; index > std::max(0, name - 500); --index) {
        if (text.spelling(index) != text.spelling(name))
            continue;
        const int type = index - (text.spelling(index - 1) == "&" ? 2 : 1);
        if (text.isIdentifier(type) || text.spelling(type) == "*" || text.spelling(type) == ">")
            return integer.match(text.text(type)).hasMatch();
    }
    return false;
}

class OperandBinder {
public:
    OperandBinder(const SourceText& text, const QList<AsmOperand>& operands, const OperandUses& uses)
        : m_operands(operands), m_uses(uses),
          m_expressions(mapped(operands, [&](const AsmOperand& each) { return OperandExpression(text, each); }))
    {
        for (const QChar character : uses.lines.join(' ')) {
            if (const std::optional<OperandMark> mark = OperandMark::of(character))
                m_marks.append(mark->operand);
        }
    }

    QList<OperandBinding> bind() const
    {
        const bool allStay = isOneExpression();
        QList<OperandBinding> bindings;
        for (int index = 0; index < m_operands.size(); ++index)
            bindings.append(m_operands[index].isOutput ? bindOutput(index, allStay) : bindInput(index, allStay));
        return bindings;
    }

private:
    /// Whether one expression evaluates each operand that is not pure exactly once, and keeps those that cannot move
    /// in their order.
    bool isOneExpression() const
    {
        QList<int> unmovable = m_marks;
        unmovable.removeIf([&](int operand) { return m_expressions[operand].isMovable; });
        for (int index = 0; index < m_operands.size(); ++index) {
            const qsizetype count = m_marks.count(index);
            const bool staysAlone = m_operands[index].isOutput || !needsCopy(index);
            if ((!m_expressions[index].isPure && count != 1) || (!staysAlone && !m_expressions[index].isMovable))
                return false;
        }
        const QString line = m_uses.lines.value(0);
        return m_uses.lines.size() == 1 && !line.contains('?') && !line.startsWith("if ") &&
               std::ranges::is_sorted(unmovable);
    }

    bool needsCopy(int input) const
    {
        if (m_uses.written.contains(input))
            return true;
        return m_operands[input].constraint != "n" &&
               (m_uses.mustReadFirst || (m_marks.count(input) > 1 && !m_expressions[input].isName));
    }

    OperandBinding bindInput(int index, bool allStay) const
    {
        if (!m_marks.contains(index))
            return {.isUnused = true};
        return {.hasVariable = needsCopy(index) || !(allStay || m_expressions[index].isPure)};
    }

    OperandBinding bindOutput(int index, bool allStay) const
    {
        const OperandExpression& expression = m_expressions[index];
        // As in "=r"(i), "=r"(a[i]).
        bool dependsOnOutput = false;
        for (int other = 0; other < m_operands.size(); ++other) {
            dependsOnOutput |= m_operands[other].isOutput && expression.tokens != m_expressions[other].tokens &&
                               expression.tokens.contains(m_expressions[other].tokens);
        }
        const bool mayChange = !expression.isName && (dependsOnOutput || m_uses.mustReadFirst);
        const bool isReadRepeatedly = m_marks.count(index) > 2 && !expression.isName;
        return {.hasVariable = m_uses.writtenEarly.contains(index) || isReadRepeatedly ||
                               (m_uses.mustReadFirst && m_operands[index].isInput),
                .hasReference = mayChange || !(allStay || expression.isPure)};
    }

    const QList<AsmOperand>& m_operands;
    const OperandUses& m_uses;
    QList<OperandExpression> m_expressions;
    /// The operand of each mark, in order.
    QList<int> m_marks;
};

} // namespace

std::optional<OperandMark> OperandMark::of(QChar character)
{
    const int code = character.unicode() - OperandMark().character().unicode();
    if (code < 0 || code / maxOperands > Target)
        return std::nullopt;
    return OperandMark{code % maxOperands, Role(code / maxOperands)};
}

OperandExpression::OperandExpression(const SourceText& text, const AsmOperand& operand) : tokens(" ")
{
    static const QRegularExpression toolkitName(R"(^(cu[A-Z]|cuda|cub|CU|_|nv|NV|nccl|thrust|warpSize$))");
    static const QRegularExpression sideEffect(R"(^(\+\+|--|([-+*/%&|^]|<<|>>)?=|\{)$)");
    static const QRegularExpression name(R"(^ [\w']+( (\.|::) \w+)* $)");
    for (int index = operand.first; index <= operand.last; ++index) {
        const QString token = text.text(index);
        tokens += token + ' ';
        const bool isCall = text.spelling(index + 1) == "(" && (text.isIdentifier(index) || token == ">");
        const bool mayBeRenamed = toolkitName.match(token).hasMatch() && !text.isMacroParameter(index);
        isMovable &= !isCall && !mayBeRenamed && text.token(index).kind != TokenKind::String;
        m_usesMacroParameter |= text.isMacroParameter(index) || token == "__VA_ARGS__";
        isPure &= !sideEffect.match(token).hasMatch();
    }
    isPure &= isMovable && !m_usesMacroParameter;
    isName = isPure && name.match(tokens).hasMatch();
    isInteger = isName && operand.first == operand.last && isDeclaredAsInteger(text, operand.first);
}

bool OperandExpression::needsParentheses(OperandMark::Role role) const
{
    static const QRegularExpression bracketed(R"(\((?:[^()]++|(?R))*\)|\[(?:[^\[\]]++|(?R))*\])");
    static const QRegularExpression postfix(R"(^(\w|\s|\.|->|::)*$)");
    const QString outermost = QString(tokens).remove(bracketed);
    if (role == OperandMark::Argument)
        return outermost.contains(',');
    if (role == OperandMark::Target)
        return m_usesMacroParameter || outermost.contains(',') || outermost.contains('?') || outermost.contains('=');
    return m_usesMacroParameter || !postfix.match(outermost).hasMatch();
}

QList<OperandBinding> bindOperands(const SourceText& text, const QList<AsmOperand>& operands, const OperandUses& uses)
{
    return OperandBinder(text, operands, uses).bind();
}

} // namespace portside
