// SPDX-License-Identifier: GPL-3.0-or-later
#include "syntaxparser.h"

namespace portside {

SyntaxParser::SyntaxParser(const QString& source, BuildLanguage language, std::deque<SyntaxNode>& store,
                           StepBudget& budget)
    : m_language(language), m_store(store), m_budget(budget)
{
    constexpr qsizetype longestSource = 1 << 20;
    if (source.size() > longestSource)
        throw StepBudget::Exhausted();
    budget.spendOnText(source.size());
    m_tokens = syntaxTokensOf(source, language);
    budget.spend(m_tokens.size());
}

SyntaxParser::Node SyntaxParser::add(Kind kind, const QString& text, const QList<Node>& children)
{
    return &m_store.emplace_back(SyntaxNode{kind, text, children});
}

bool SyntaxParser::sees(const char* text, qsizetype ahead) const
{
    const SyntaxToken& next = token(ahead);
    return (next.kind == TokenKind::Word || next.kind == TokenKind::Symbol) && next.text == QLatin1String(text);
}

bool SyntaxParser::accept(const char* text)
{
    const bool matches = sees(text);
    m_next += matches ? 1 : 0;
    return matches;
}

bool SyntaxParser::accept(TokenKind kind)
{
    const bool matches = token().kind == kind;
    m_next += matches ? 1 : 0;
    return matches;
}

void SyntaxParser::expect(const char* text)
{
    if (!accept(text))
        throw Unexpected();
}

QString SyntaxParser::word()
{
    if (token().kind != TokenKind::Word)
        throw Unexpected();
    return m_tokens[m_next++].text;
}

SyntaxParser::Node SyntaxParser::parseFile()
{
    QList<Node> parts{statements()};
    while (token().kind != TokenKind::End) {
        m_hasSkipped = true;
        ++m_next;
        parts.append(statements());
    }
    return add(Kind::Block, {}, parts);
}

SyntaxParser::Node SyntaxParser::statements()
{
    const auto endsMesonBlock = [this] { return sees("elif") || sees("else") || sees("endif") || sees("endforeach"); };
    QList<Node> nodes;
    while (token().kind != TokenKind::End && token().kind != TokenKind::Dedent && !(isMeson() && endsMesonBlock())) {
        try {
            if (!accept(TokenKind::LineEnd))
                nodes.append(statement());
        } catch (const Unexpected&) {
            skipStatement();
        }
    }
    return add(Kind::Block, {}, nodes);
}

// Passes over the rest of the line, and the indented block after it.
void SyntaxParser::skipStatement()
{
    m_budget.spend(100);
    m_hasSkipped = true;
    for (int depth = 0; token().kind != TokenKind::End;) {
        const TokenKind kind = m_tokens[m_next++].kind;
        depth += int(kind == TokenKind::Indent) - int(kind == TokenKind::Dedent);
        if (depth <= 0 && (kind == TokenKind::LineEnd || kind == TokenKind::Dedent) &&
            token().kind != TokenKind::Indent)
            return;
    }
}

SyntaxParser::Node SyntaxParser::statement()
{
    const StepBudget::Level level(m_budget);
    accept("async");
    if (accept("if"))
        return conditional();
    if (accept(isMeson() ? "foreach" : "for")) {
        const Node target = expressionList(aboveComparisons);
        expect(isMeson() ? ":" : "in");
        const Node loop = add(Kind::For, {}, {target, expressionList(), body()});
        if (isMeson())
            expect("endforeach");
        else if (accept("else"))
            body();
        return loop;
    }
    if (isMeson())
        return simpleStatement();
    if (accept("while"))
        return add(Kind::While, {}, {expression(), body()});
    if (accept("def"))
        return definition(Kind::Function);
    if (accept("class"))
        return definition(Kind::Class);
    if (accept("try"))
        return tryStatement();
    if (accept("with"))
        return withStatement();
    QList<Node> nodes;
    do
        nodes.append(simpleStatement());
    while (accept(";") && token().kind != TokenKind::LineEnd);
    if (!accept(TokenKind::LineEnd))
        throw Unexpected();
    return nodes.size() == 1 ? nodes.first() : add(Kind::Block, {}, nodes);
}

SyntaxParser::Node SyntaxParser::body()
{
    if (isMeson())
        return statements();
    expect(":");
    if (!accept(TokenKind::LineEnd))
        return statement();
    if (!accept(TokenKind::Indent))
        throw Unexpected();
    const Node block = statements();
    accept(TokenKind::Dedent);
    return block;
}

SyntaxParser::Node SyntaxParser::conditional()
{
    const StepBudget::Level level(m_budget);
    QList<Node> parts{expression(), body()};
    if (accept("elif"))
        return add(Kind::If, {}, parts << conditional());
    if (accept("else"))
        parts.append(body());
    if (isMeson())
        expect("endif");
    return add(Kind::If, {}, parts);
}

SyntaxParser::Node SyntaxParser::definition(Kind kind)
{
    const Node name = add(Kind::Name, word());
    QList<Node> header;
    if (kind == Kind::Class)
        header = postfix(name)->children.mid(1, 1);
    else if (accept("("))
        header = parameters(")");
    if (accept("->"))
        expression();
    return add(Kind::Assign, {}, {name, add(kind, {}, QList{body()} + header)});
}

SyntaxParser::Node SyntaxParser::tryStatement()
{
    QList<Node> parts{body(), nullptr, nullptr, nullptr};
    while (accept("except")) {
        while (!sees(":") && token().kind != TokenKind::End)
            ++m_next;
        const Node handler = body();
        parts[1] = parts[1] ? parts[1] : handler;
    }
    parts[2] = accept("else") ? body() : nullptr;
    parts[3] = accept("finally") ? body() : nullptr;
    return add(Kind::Try, {}, parts);
}

SyntaxParser::Node SyntaxParser::withStatement()
{
    QList<Node> nodes;
    do {
        const Node value = expression();
        nodes.append(accept("as") ? add(Kind::Assign, {}, {expression(), value}) : value);
    } while (accept(","));
    return add(Kind::Block, {}, nodes << body());
}

SyntaxParser::Node SyntaxParser::simpleStatement()
{
    const StepBudget::Level level(m_budget);
    if (sees("break") || sees("continue") || (!isMeson() && (sees("return") || sees("raise")))) {
        const QString keyword = word();
        const Node value = token().kind == TokenKind::LineEnd || sees(";") ? nullptr : expressionList();
        if (accept("from"))
            expression();
        return add(Kind::Jump, keyword, {value});
    }
    if (!isMeson()) {
        // Decorators, assertions and deletions do not change what is built.
        if (accept("@") || accept("assert") || accept("del")) {
            expressionList();
            return nullptr;
        }
        if (sees("import") || sees("from"))
            return import(word() == "from");
        if (accept("global") || accept("nonlocal")) {
            QList<Node> names;
            do
                names.append(add(Kind::Global, word()));
            while (accept(","));
            return add(Kind::Block, {}, names);
        }
    }
    const Node target = expressionList();
    if (accept(":"))
        expression();
    if (token().kind != TokenKind::Symbol || !token().text.endsWith('='))
        return target;
    const QString operation = m_tokens[m_next++].text.chopped(1);
    return add(Kind::Assign, operation, {target, simpleStatement()});
}

// Each imported name becomes an assignment. That of `import *` has the target `*`.
SyntaxParser::Node SyntaxParser::import(bool hasFrom)
{
    const auto dottedName = [this] {
        QString name;
        while (sees(".") || sees("...") || ((name.isEmpty() || name.endsWith('.')) && !sees("import")))
            name +=
                token().kind == TokenKind::Symbol && token().text.startsWith('.') ? m_tokens[m_next++].text : word();
        return name;
    };
    QString package = hasFrom ? dottedName() : QString();
    if (hasFrom)
        expect("import");
    if (accept("*"))
        return add(Kind::Assign, {}, {add(Kind::Name, "*"), add(Kind::Import, package)});
    package += hasFrom && !package.endsWith('.') ? "." : "";
    accept("(");
    QList<Node> nodes;
    do {
        const QString name = dottedName();
        const bool hasAlias = accept("as");
        const QString alias = hasAlias ? word() : name.section('.', 0, 0);
        nodes.append(
            add(Kind::Assign, {}, {add(Kind::Name, alias), add(Kind::Import, package + (hasAlias ? name : alias))}));
    } while (accept(",") && !sees(")"));
    accept(")");
    return add(Kind::Block, {}, nodes);
}

} // namespace portside
