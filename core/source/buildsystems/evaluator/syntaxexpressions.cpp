// SPDX-License-Identifier: GPL-3.0-or-later
#include "syntaxparser.h"

#include <QHash>

namespace portside {

SyntaxParser::Node SyntaxParser::expressionList(int lowestLevel)
{
    const auto item = [&] { return lowestLevel > 0 ? binary(lowestLevel) : expression(); };
    QList<Node> items{item()};
    if (!sees(","))
        return items.first();
    while (accept(",") && token().kind != TokenKind::LineEnd && !sees("=") && !sees("in") && !sees(":") && !sees("]"))
        items.append(item());
    return add(Kind::List, {}, items);
}

SyntaxParser::Node SyntaxParser::expression()
{
    const StepBudget::Level level(m_budget);
    if (!isMeson() && accept("lambda")) {
        const QList<Node> header = parameters(":");
        return add(Kind::Function, {}, QList{add(Kind::Jump, "return", {expression()})} + header);
    }
    if (!isMeson() && accept("yield"))
        return add(Kind::Yield, {}, {accept("from") ? add(Kind::Star, "*", {expression()}) : expressionList()});
    const Node first = binary(1);
    if (accept(":="))
        return add(Kind::Assign, {}, {first, expression()});
    if (!accept(isMeson() ? "?" : "if"))
        return first;
    const Node second = binary(1);
    expect(isMeson() ? ":" : "else");
    return add(Kind::If, {}, {isMeson() ? first : second, isMeson() ? second : first, expression()});
}

SyntaxParser::Node SyntaxParser::binary(int lowestLevel)
{
    constexpr int negation = 3;
    constexpr int comparison = aboveComparisons - 1;
    // clang-format off
    static const QHash<QString, int> levels{
        {"or", 1}, {"and", 2}, {"in", 4}, {"not", 4}, {"is", 4}, {"==", 4}, {"!=", 4}, {"<", 4}, {"<=", 4}, {">", 4},
        {">=", 4}, {"|", 5}, {"^", 5}, {"&", 5}, {"<<", 6}, {">>", 6}, {"+", 7}, {"-", 7}, {"*", 8}, {"/", 8},
        {"//", 8}, {"%", 8}, {"@", 8}, {"**", 9}};
    // clang-format on
    const StepBudget::Level depth(m_budget);
    Node left = accept("not") ? add(Kind::Unary, "not", {binary(negation)}) : unary();
    Node compared = nullptr;
    while (token().kind == TokenKind::Word || token().kind == TokenKind::Symbol) {
        QString operation = token().text;
        const int level = levels.value(operation);
        if (level < lowestLevel)
            break;
        ++m_next;
        const bool isNegated =
            operation == "!=" || (operation == "not" && accept("in")) || (operation == "is" && accept("not"));
        operation = operation == "not" ? "in" : operation == "is" || operation == "!=" ? "==" : operation;
        const Node right = binary(level + 1);
        const bool isChained = compared && level == comparison;
        Node node = add(Kind::Binary, operation, {isChained ? compared : left, right});
        node = isNegated ? add(Kind::Unary, "not", {node}) : node;
        left = isChained ? add(Kind::Binary, "and", {left, node}) : node;
        compared = level == comparison ? right : nullptr;
    }
    return left;
}

SyntaxParser::Node SyntaxParser::unary()
{
    const StepBudget::Level level(m_budget);
    const QString symbol = token().text;
    if (accept("*") || accept("**"))
        return add(Kind::Star, symbol, {binary(1)});
    if (accept("-") || accept("+") || accept("~") || accept("await"))
        return add(Kind::Unary, symbol, {unary()});
    return postfix(atom());
}

SyntaxParser::Node SyntaxParser::postfix(Node node)
{
    while (true) {
        QList<Node> parts{node};
        if (accept(".")) {
            node = add(Kind::Attribute, word(), parts);
        } else if (accept("(")) {
            for (; !sees(")"); accept(",")) {
                const QString keyword = sees(isMeson() ? ":" : "=", 1) ? word() : QString();
                m_next += keyword.isEmpty() ? 0 : 1;
                const Node value = expression();
                parts.append(sees("for")         ? add(Kind::Collect, {}, {comprehension(value)})
                             : keyword.isEmpty() ? value
                                                 : add(Kind::Keyword, keyword, {value}));
            }
            expect(")");
            node = add(Kind::Call, {}, parts);
        } else if (accept("[")) {
            do
                parts.append(sees(":") || sees("]") || sees(",") ? nullptr : expressionList());
            while (accept(":") || accept(","));
            expect("]");
            node = add(parts.size() > 2 ? Kind::Slice : Kind::Index, {}, parts);
        } else {
            return node;
        }
    }
}

SyntaxParser::Node SyntaxParser::atom()
{
    const QString text = token().text;
    if (accept("("))
        return display(")");
    if (accept("["))
        return display("]");
    if (accept("{"))
        return display("}");
    if (accept(TokenKind::Word) || accept("..."))
        return add(Kind::Name, text);
    if (accept(TokenKind::Number))
        return add(Kind::Number, text);
    QList<Node> parts;
    for (; token().kind == TokenKind::Text || token().kind == TokenKind::FormatText; ++m_next)
        parts.append(token().kind == TokenKind::Text ? add(Kind::Text, token().text) : formatText(token().text));
    if (parts.isEmpty())
        throw Unexpected();
    return parts.size() == 1 ? parts.first() : add(Kind::Format, {}, parts);
}

// A list, tuple, set or dict, or an expression in parentheses. A dict is collected from pairs.
SyntaxParser::Node SyntaxParser::display(const char* closer)
{
    QList<Node> items;
    bool isDict = *closer == '}' && sees("}");
    bool hasComma = false;
    Node loop = nullptr;
    for (; !accept(closer); hasComma |= accept(",")) {
        items.append(expression());
        isDict |= sees(":") || (items.last()->kind == Kind::Star && items.last()->text == "**");
        if (accept(":"))
            items.last() = add(Kind::List, {}, {items.last(), expression()});
        loop = sees("for") ? comprehension(items.last()) : loop;
    }
    if (!loop && isDict) {
        for (Node& item : items)
            item = add(Kind::Yield, {}, {item});
        loop = add(Kind::Block, {}, items);
    }
    if (loop)
        return add(Kind::Collect, isDict ? "dict" : "", {loop});
    return *closer == ')' && items.size() == 1 && !hasComma ? items.first() : add(Kind::List, {}, items);
}

SyntaxParser::Node SyntaxParser::comprehension(Node item)
{
    const StepBudget::Level level(m_budget);
    if (accept("if"))
        return add(Kind::If, {}, {binary(1), comprehension(item)});
    if (!accept("for"))
        return add(Kind::Yield, {}, {item});
    const Node target = expressionList(aboveComparisons);
    expect("in");
    return add(Kind::For, {}, {target, binary(1), comprehension(item)});
}

// A field's format, as in `{name:>8}`, is ignored.
SyntaxParser::Node SyntaxParser::formatText(const QString& text)
{
    const QChar opener = isMeson() ? '@' : '{';
    const QChar closer = isMeson() ? '@' : '}';
    QList<Node> parts;
    QString literal;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool isDoubled =
            !isMeson() && (text[at] == opener || text[at] == closer) && text.mid(at + 1, 1) == text[at];
        if (isDoubled || text[at] != opener) {
            literal += text[isDoubled ? ++at : at];
            continue;
        }
        const qsizetype end = text.indexOf(closer, at + 1);
        if (end < 0) {
            literal += text.mid(at);
            break;
        }
        parts.append(add(Kind::Text, std::exchange(literal, {})));
        parts.append(
            SyntaxParser(text.mid(at + 1, end - at - 1).trimmed(), m_language, m_store, m_budget).expression());
        at = end;
    }
    return add(Kind::Format, {}, parts << add(Kind::Text, literal));
}

QList<SyntaxParser::Node> SyntaxParser::parameters(const char* closer)
{
    QList<Node> nodes;
    for (; !accept(closer); accept(",")) {
        const QString stars = sees("*") || sees("**") || sees("/") ? m_tokens[m_next++].text : QString();
        if (!stars.isEmpty() && token().kind != TokenKind::Word)
            continue;
        const QString name = word();
        if (*closer == ')' && accept(":"))
            expression();
        nodes.append(add(Kind::Keyword, stars + name, {accept("=") ? expression() : nullptr}));
    }
    return nodes;
}

} // namespace portside
