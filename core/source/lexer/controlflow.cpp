// SPDX-License-Identifier: GPL-3.0-or-later
#include "controlflow.h"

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

/// The closing brace of the loop or `switch` that a `break` leaves.
int targetOfBreak(const SourceText& text, int keyword)
{
    for (int index = keyword; index < text.tokenCount(); index = std::max(index, text.closerOf(index)) + 1) {
        const int head = text.spelling(index) == "}" ? openerOf(text, index) - 1 : -1;
        const std::string_view word = text.spelling(text.spelling(head) == ")" ? openerOf(text, head) - 1 : head);
        if (word == "switch" || word == "for" || word == "while" || word == "do")
            return index;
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
    if (text.token(earlier).inDirective || isInCondition(text, earlier))
        return true;
    for (int done = endOfSimpleStatement(text, earlier); done < later;) {
        const int next = codeAfter(text, done);
        const std::string_view word = text.spelling(next);
        const bool jumps = (word == "return" || word == "throw" || word == "break") && isUnconditional(next);
        if (word == "else" || (jumps && word == "break")) {
            done = word == "else" ? endOfStatement(text, codeAfter(text, next)) : targetOfBreak(text, next);
            if (later <= done)
                return false;
        } else if (jumps) {
            return later <= endOfStatement(text, next);
        } else {
            done = word == "}" ? next : endOfStatement(text, next);
        }
    }
    return true;
}

} // namespace portside
