// SPDX-License-Identifier: GPL-3.0-or-later
#include "controlflow.h"

#include "statementbounds.h"
#include "tokenspans.h"

namespace portside {
namespace {

int codeAfter(const SourceText& text, int token)
{
    int next = token + 1;
    while (text.token(next).inDirective)
        ++next;
    return next;
}

bool hasCondition(std::string_view keyword)
{
    return keyword == "if" || keyword == "constexpr" || keyword == "for" || keyword == "while" || keyword == "switch";
}

/// The next semicolon outside brackets, or the last token of the block.
int endOfSimpleStatement(const SourceText& text, int token)
{
    int last = std::max(token, text.closerOf(token));
    while (last < text.tokenCount() && text.spelling(last) != ";" && text.spelling(codeAfter(text, last)) != "}")
        last = std::max(codeAfter(text, last), text.closerOf(codeAfter(text, last)));
    return last;
}

/// The keyword before the brace that opens a block, or before its condition.
std::string_view keywordOfBlock(const SourceText& text, int closer)
{
    const int head = openerOf(text, closer) - 1;
    return text.spelling(text.spelling(head) == ")" ? openerOf(text, head) - 1 : head);
}

bool isLoop(std::string_view keyword)
{
    return keyword == "for" || keyword == "while" || keyword == "do";
}

/// The closing braces of the blocks around a token, from the innermost on.
QList<int> blocksAround(const SourceText& text, int token)
{
    QList<int> closers;
    for (int index = token; index < text.tokenCount(); index = std::max(index, text.closerOf(index)) + 1) {
        if (text.spelling(index) == "}")
            closers << index;
    }
    return closers;
}

bool endsLambda(const SourceText& text, int closer)
{
    const int open = openerOf(text, closer);
    for (int index = startOfStatement(text, open); index < open; ++index) {
        const std::string_view before = text.spelling(index - 1);
        if (text.spelling(index) == "[" && (before == "=" || before == "(" || before == ","))
            return true;
    }
    return false;
}

/// The closing brace of the loop or `switch` that a `break` leaves.
int targetOfBreak(const SourceText& text, int keyword)
{
    for (const int closer : blocksAround(text, keyword)) {
        if (const std::string_view word = keywordOfBlock(text, closer); word == "switch" || isLoop(word))
            return closer;
    }
    return keyword;
}

bool isInCondition(const SourceText& text, int token)
{
    for (int index = token; index > 0 && text.spelling(index) != "{" && text.spelling(index) != "}"; --index) {
        if (hasCondition(text.spelling(index - 1)) && text.closerOf(index) > token)
            return true;
    }
    return false;
}

} // namespace

int endOfStatement(const SourceText& text, int first)
{
    int openIfs = 0;
    for (int start = first;;) {
        const int open = start + 1 + int(text.spelling(start + 1) == "constexpr");
        if (hasCondition(text.spelling(start)) && text.closerOf(open) > 0) {
            openIfs += int(text.spelling(start) == "if");
            start = codeAfter(text, text.closerOf(open));
            continue;
        }
        const int last =
            text.spelling(start) == "{" ? std::max(start, text.closerOf(start)) : endOfSimpleStatement(text, start);
        if (openIfs-- == 0 || text.spelling(codeAfter(text, last)) != "else")
            return last;
        start = codeAfter(text, codeAfter(text, last));
    }
}

bool mayRunAfter(const SourceText& text, int earlier, int later)
{
    // What follows a `return` in another branch of an `#if` is not known.
    const auto isUnconditional = [&](int token) {
        return std::ranges::none_of(text.branches(), [&](const Branch& branch) {
            return branch.body.contains(text.token(token).range.begin) &&
                   !branch.body.contains(text.token(earlier).range.begin);
        });
    };
    const QList<int> blocks = blocksAround(text, earlier);
    const auto isLambdaLeft = [&](int closer) { return closer < later && endsLambda(text, closer); };
    if (text.token(earlier).inDirective || isInCondition(text, earlier) || std::ranges::any_of(blocks, isLambdaLeft) ||
        text.text(text.rangeOf(earlier, later)).contains("goto "))
        return true;
    const bool shareALoop =
        std::ranges::any_of(blocks, [&](int closer) { return closer > later && isLoop(keywordOfBlock(text, closer)); });
    for (int done = endOfSimpleStatement(text, earlier); done < later;) {
        const int next = codeAfter(text, done);
        const std::string_view word = text.spelling(next);
        const bool jumps = (word == "return" || word == "throw" || word == "break") && isUnconditional(next);
        if (word == "else" || (jumps && word == "break")) {
            done = word == "else" ? endOfStatement(text, codeAfter(text, next)) : targetOfBreak(text, next);
            if (later <= done)
                return shareALoop;
        } else if (jumps) {
            return later <= endOfStatement(text, next);
        } else {
            done = word == "}" ? next : endOfStatement(text, next);
        }
    }
    return true;
}

} // namespace portside
