// SPDX-License-Identifier: GPL-3.0-or-later
#include "hipguards.h"

#include <QRegularExpression>

namespace portside {
namespace {

struct GuardLine {
    QByteArray name;
    qsizetype first = 0;
    qsizetype end = 0;
};

QList<GuardLine> conditionalLinesIn(const QByteArray& text, const QList<Token>& tokens)
{
    QList<GuardLine> lines;
    for (qsizetype index = 0; index + 1 < tokens.size(); ++index) {
        if (!tokens[index].inDirective || !tokens[index].startsLine)
            continue;
        const Range name = tokens[index + 1].range;
        GuardLine line{text.mid(name.begin, name.size()), index, index + 1};
        while (line.end < tokens.size() && !tokens[line.end].startsLine)
            ++line.end;
        if (line.name.startsWith("if") || line.name.startsWith("el") || line.name == "endif")
            lines << line;
    }
    return lines;
}

bool opensHipGuard(const QByteArray& text, const QList<Token>& tokens, const GuardLine& line)
{
    static const QRegularExpression operand(R"(^\s+(__HIP_PLATFORM_AMD__|USE_ROCM)\s*)" + hipGuardMark + R"(\s*$)");
    const int begin = tokens[line.first + 1].range.end;
    return line.name == "ifdef" &&
           QString::fromLatin1(text.mid(begin, text.indexOf('\n', begin) - begin)).contains(operand);
}

} // namespace

QList<Range> removeHipGuards(const QByteArray& text, QList<Token>& tokens)
{
    if (!text.contains(hipGuardMark))
        return {};
    QList<Range> guards;
    QList<bool> isRemoved(tokens.size(), false);
    const auto remove = [&](const GuardLine& from, const GuardLine& to) {
        std::fill(isRemoved.begin() + from.first, isRemoved.begin() + to.end, true);
    };
    QList<QList<GuardLine>> chains;
    for (const GuardLine& line : conditionalLinesIn(text, tokens)) {
        if (line.name.startsWith("if"))
            chains.emplace_back();
        if (chains.isEmpty())
            continue;
        chains.last() << line;
        if (line.name != "endif")
            continue;
        const QList<GuardLine> chain = chains.takeLast();
        if (opensHipGuard(text, tokens, chain.first()) && !chain[1].name.startsWith("elif")) {
            remove(chain.first(), chain[1]);
            remove(line, line);
            guards.append({tokens[chain.first().first].range.begin, tokens[line.end - 1].range.end});
        }
    }
    QList<Token> kept;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        if (!isRemoved[index])
            kept << tokens[index];
    }
    tokens = kept;
    return guards;
}

} // namespace portside
