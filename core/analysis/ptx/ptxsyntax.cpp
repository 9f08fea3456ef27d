// SPDX-License-Identifier: GPL-3.0-or-later
#include "ptxsyntax.h"

#include "asmstatement.h"

#include <QRegularExpression>

namespace portside {
namespace {

using ItemKind = PtxItem::Kind;

/// `%=` makes a label unique, which the translation does in its own way.
QString unescaped(QString text)
{
    return text.replace("%%", "%").remove("%=").trimmed();
}

PtxItem statementItem(const QString& text)
{
    static const QRegularExpression instruction(R"(^(?:@(!?)\s*([%$\w]+)\s+)?([a-z][\w.]*(?:::[\w.]+)*)(.*)$)",
                                                QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression directive(R"(^((?:\.\w+\s*)+)(.*)$)",
                                              QRegularExpression::DotMatchesEverythingOption);
    if (const auto match = instruction.match(text); match.hasMatch()) {
        return {ItemKind::Instruction, match.captured(3), splitPtxOperands(match.captured(4)),
                match.captured(1) + match.captured(2)};
    }
    if (const auto match = directive.match(text); match.hasMatch())
        return {ItemKind::Directive, match.captured(1).simplified().remove(' '), splitPtxOperands(match.captured(2))};
    return {ItemKind::Unreadable, text.simplified()};
}

} // namespace

bool PtxItem::readsCarry() const
{
    return kind == Kind::Instruction && (name() == "addc" || name() == "subc" || name() == "madc");
}

bool PtxItem::setsCarry() const
{
    return kind == Kind::Instruction && opcode.split('.').contains("cc");
}

QList<PtxItem> parsePtxItems(const QString& assembly)
{
    static const QRegularExpression part(R"(([{}])|([\w$%=]+)\s*:(?!:)|[^;\s][^;]*)");
    QList<PtxItem> items;
    QString code = assembly;
    for (const QRegularExpressionMatch& comment : commentPattern().globalMatch(assembly)) {
        const qsizetype start = comment.capturedStart();
        items.append({.kind = ItemKind::Comment,
                      .opcode = comment.captured(comment.lastCapturedIndex()),
                      .offset = start,
                      .followsCode = !code.left(start).section('\n', -1).trimmed().isEmpty()});
        code.replace(start, comment.capturedLength(), QString(comment.capturedLength(), ' '));
    }
    for (const QRegularExpressionMatch& match : part.globalMatch(code)) {
        if (match.hasCaptured(1))
            items.append({match.captured() == "{" ? ItemKind::OpeningBrace : ItemKind::ClosingBrace});
        else if (match.hasCaptured(2))
            items.append({ItemKind::Label, unescaped(match.captured(2))});
        else
            items.append(statementItem(unescaped(match.captured())));
        items.last().offset = match.capturedStart();
    }
    std::ranges::stable_sort(items, std::less(), &PtxItem::offset);
    return items;
}

QList<PtxItem> instructionsAmong(QList<PtxItem> items)
{
    items.removeIf([](const PtxItem& item) { return item.kind != ItemKind::Instruction; });
    return items;
}

QStringList splitPtxOperands(const QString& text)
{
    QStringList operands{QString()};
    int depth = 0;
    for (const QChar character : text) {
        depth += int(QStringView(u"{[(").contains(character)) - int(QStringView(u"}])").contains(character));
        if (character == ',' && depth == 0)
            operands.append(QString());
        else if (!character.isSpace())
            operands.last() += character;
    }
    return operands.size() == 1 && operands.first().isEmpty() ? QStringList() : operands;
}

} // namespace portside
