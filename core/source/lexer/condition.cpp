// SPDX-License-Identifier: GPL-3.0-or-later
#include "condition.h"

#include <map>

namespace portside {
namespace {

using Value = std::optional<qint64>;

int precedenceOf(std::string_view op)
{
    static const std::map<std::string_view, int> precedences{
        {"||", 1}, {"or", 1}, {"&&", 2}, {"and", 2}, {"|", 3},  {"^", 4}, {"&", 5}, {"==", 6}, {"!=", 6}, {"<", 7},
        {">", 7},  {"<=", 7}, {">=", 7}, {"<<", 8},  {">>", 8}, {"+", 9}, {"-", 9}, {"*", 10}, {"/", 10}, {"%", 10}};
    const auto found = precedences.find(op);
    return found == precedences.end() ? 0 : found->second;
}

Value arithmetic(std::string_view op, qint64 left, qint64 right)
{
    // Unsigned, so that overflow wraps.
    const auto a = quint64(left);
    const auto b = quint64(right);
    if (op == "/" || op == "%")
        return right <= 0 ? Value() : Value(op == "/" ? left / right : left % right);
    const std::map<std::string_view, quint64> results{
        {"|", a | b},          {"^", a ^ b},        {"&", a & b},          {"==", left == right}, {"!=", left != right},
        {"<", left < right},   {">", left > right}, {"<=", left <= right}, {">=", left >= right}, {"<<", a << (b & 63)},
        {">>", a >> (b & 63)}, {"+", a + b},        {"-", a - b},          {"*", a * b}};
    return qint64(results.at(op));
}

Value combine(std::string_view op, Value left, Value right)
{
    const bool isOr = op == "||" || op == "or";
    if (!isOr && op != "&&" && op != "and")
        return left && right ? arithmetic(op, *left, *right) : Value();
    // One known operand can decide the result, whatever the other is.
    if ((left && (*left != 0) == isOr) || (right && (*right != 0) == isOr))
        return isOr;
    return left && right ? Value(!isOr) : Value();
}

MacroState stateOfMacroAt(const SourceText& source, int index, const MacroLookup& macros)
{
    const QString name = source.text(index);
    return source.isUndefinedMacro(name) ? MacroState::undefined() : macros(name);
}

class ConditionParser {
public:
    ConditionParser(const SourceText& source, int first, int end, const MacroLookup& macros)
        : m_source(source), m_macros(macros), m_at(first), m_end(end)
    {
    }

    Value run()
    {
        const Value value = binary(1);
        return m_at == m_end ? value : Value();
    }

private:
    static constexpr int deepestNesting = 200;

    std::string_view peek() const { return m_at < m_end ? m_source.spelling(m_at) : std::string_view(); }

    bool accept(std::string_view spelling)
    {
        const bool matches = peek() == spelling;
        m_at += matches ? 1 : 0;
        return matches;
    }

    Value binary(int lowest)
    {
        Value left = unary();
        for (int precedence = precedenceOf(peek()); precedence >= lowest; precedence = precedenceOf(peek())) {
            const std::string_view op = m_source.spelling(m_at++);
            left = combine(op, left, binary(precedence + 1));
        }
        return left;
    }

    Value unary()
    {
        if (m_at >= m_end || m_depth > deepestNesting) {
            m_at = m_end + 1;
            return {};
        }
        ++m_depth;
        Value value;
        if (accept("!") || accept("not")) {
            value = combine("==", unary(), 0);
        } else if (accept("-")) {
            value = combine("-", 0, unary());
        } else if (accept("(")) {
            value = binary(1);
            value = accept(")") ? value : Value();
        } else {
            value = operand();
        }
        --m_depth;
        return value;
    }

    Value operand()
    {
        if (accept("defined")) {
            const bool parenthesised = accept("(");
            const MacroState macro = stateOfMacroAt(m_source, m_at++, m_macros);
            return parenthesised && !accept(")") ? Value() : Value(macro.defined);
        }
        const int index = m_at++;
        if (!m_source.isIdentifier(index))
            return integerLiteral(m_source.spelling(index));
        const QString name = m_source.text(index);
        if (peek() == "(")
            return call(m_macros(name));
        return name == "true" || name == "false" ? Value(name == "true")
                                                 : stateOfMacroAt(m_source, index, m_macros).value;
    }

    Value call(const MacroState& macro)
    {
        const int closer = std::max(m_source.closerOf(m_at), m_at);
        QList<Value> arguments;
        while (macro.call && (accept("(") || accept(",")))
            arguments.append(binary(1));
        const bool isWhole = macro.call && m_at == closer;
        m_at = closer + 1;
        return isWhole ? macro.call(arguments) : Value();
    }

    const SourceText& m_source;
    const MacroLookup& m_macros;
    int m_at;
    int m_end;
    int m_depth = 0;
};

} // namespace

std::optional<quint64> integerLiteral(std::string_view spelling)
{
    QByteArray digits = QByteArray(spelling.data(), qsizetype(spelling.size())).toLower().replace('\'', "");
    while (digits.endsWith('u') || digits.endsWith('l'))
        digits.chop(1);
    bool valid = false;
    const quint64 value = digits.toULongLong(&valid, 0);
    return valid ? std::optional(value) : std::nullopt;
}

std::optional<qint64> evaluateExpression(const SourceText& source, int first, int end, const MacroLookup& macros)
{
    return ConditionParser(source, first, end, macros).run();
}

std::optional<bool> evaluateCondition(const SourceText& source, const Directive& directive, const MacroLookup& macros)
{
    const std::string_view name = source.spelling(directive.first + 1);
    if (name == "else")
        return true;
    if (name.ends_with("def")) {
        const std::optional<bool> defined = stateOfMacroAt(source, directive.operand(), macros).defined;
        return defined ? std::optional(*defined != name.ends_with("ndef")) : std::nullopt;
    }
    const Value value = evaluateExpression(source, directive.operand(), directive.end, macros);
    return value ? std::optional(*value != 0) : std::nullopt;
}

QStringList namesTestedBy(const SourceText& source, const Branch& branch)
{
    QStringList names;
    for (int token = branch.directive.operand(); token < branch.directive.end; ++token) {
        if (source.isIdentifier(token))
            names << source.text(token);
    }
    return names;
}

std::optional<bool> isBranchTaken(const SourceText& source, const Branch& branch, const MacroLookup& macros)
{
    std::optional<bool> taken = evaluateCondition(source, branch.directive, macros);
    for (int at = branch.previous; at >= 0 && taken != false; at = source.branches()[at].previous) {
        const std::optional<bool> earlier = evaluateCondition(source, source.branches()[at].directive, macros);
        if (earlier != false)
            taken = earlier ? std::optional(false) : std::nullopt;
    }
    return taken;
}

} // namespace portside
