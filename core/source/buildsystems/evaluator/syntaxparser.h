// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/buildsystems/shell/stepbudget.h"
#include "syntaxtokens.h"

#include <deque>

namespace portside {

/// A statement or an expression. Each kind's comment gives its text and its children, any of which may be null.
struct SyntaxNode {
    enum class Kind {
        Name,      ///< name
        Number,    ///< digits
        Text,      ///< value
        Format,    ///< ; parts
        List,      ///< ; items. Also a tuple or a set.
        Collect,   ///< `dict` or nothing; the loop that yields the items
        Yield,     ///< ; item
        Attribute, ///< name; object
        Index,     ///< ; object, index
        Slice,     ///< ; object, start, end, step
        Call,      ///< ; function, arguments
        Keyword,   ///< name; value. Also a parameter with its default.
        Star,      ///< `*` or `**`; operand
        Unary,     ///< operator; operand
        Binary,    ///< operator; left, right
        Block,     ///< ; statements
        If,        ///< ; condition, then, else
        Assign,    ///< the operator of `+=` and the like; target, value
        For,       ///< ; target, items, body
        While,     ///< ; condition, body
        Function,  ///< ; body, parameters
        Class,     ///< ; body, first base
        Try,       ///< ; body, first handler, else, finally
        Import,    ///< dotted name
        Jump,      ///< `return`, `break`, `continue` or `raise`; value
        Global     ///< name
    };

    Kind kind;
    QString text;
    QList<const SyntaxNode*> children;

    const SyntaxNode* child(qsizetype index) const { return children.value(index); }
};

class SyntaxParser {
public:
    using Node = const SyntaxNode*;

    /// The nodes are kept in `store`.
    SyntaxParser(const QString& source, BuildLanguage language, std::deque<SyntaxNode>& store, StepBudget& budget);

    /// Leaves out each statement that it does not understand.
    Node parseFile();
    bool hasSkipped() const { return m_hasSkipped; }

private:
    using Kind = SyntaxNode::Kind;
    using TokenKind = SyntaxToken::Kind;
    struct Unexpected {};
    /// The level of precedence at which a loop's target stops before its `in`.
    static constexpr int aboveComparisons = 5;

    Node add(Kind kind, const QString& text = {}, const QList<Node>& children = {});
    const SyntaxToken& token(qsizetype ahead = 0) const
    {
        return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)];
    }
    bool sees(const char* text, qsizetype ahead = 0) const;
    bool accept(const char* text);
    bool accept(TokenKind kind);
    void expect(const char* text);
    QString word();
    bool isMeson() const { return m_language == BuildLanguage::Meson; }

    Node statements();
    void skipStatement();
    Node statement();
    Node body();
    Node conditional();
    Node definition(Kind kind);
    Node tryStatement();
    Node withStatement();
    Node simpleStatement();
    Node import(bool hasFrom);

    // In syntaxexpressions.cpp.
    Node expressionList(int lowestLevel = 0);
    Node expression();
    Node binary(int lowestLevel);
    Node unary();
    Node postfix(Node node);
    Node atom();
    Node display(const char* closer);
    Node comprehension(Node item);
    Node formatText(const QString& text);
    QList<Node> parameters(const char* closer);

    QList<SyntaxToken> m_tokens;
    BuildLanguage m_language;
    std::deque<SyntaxNode>& m_store;
    StepBudget& m_budget;
    qsizetype m_next = 0;
    bool m_hasSkipped = false;
};

} // namespace portside
