// SPDX-License-Identifier: GPL-3.0-or-later
#include "waitloops.h"

#include <QRegularExpression>

namespace portside {
namespace {

/// The tokens from `first` to `last`, with a space between them and at both ends.
QString spacedTokens(const SourceText& text, int first, int last)
{
    QString words = " ";
    for (int index = first; index <= last; ++index)
        words += text.text(index) + ' ';
    return words;
}

/// The first and last token of the loop with a `while` at the index.
std::pair<int, int> extentOfLoop(const SourceText& text, int keyword)
{
    int last = text.closerOf(keyword + 1) + 1;
    for (int open = keyword - 2; text.spelling(keyword - 1) == "}" && open > 0 && open > keyword - 200; --open) {
        if (text.spelling(open - 1) == "do" && text.closerOf(open) == keyword - 1)
            return {open, last};
    }
    while (last < text.tokenCount() && text.spelling(last) != ";" && text.spelling(last) != "{")
        ++last;
    return {keyword, std::max(last, text.closerOf(last))};
}

bool matchesWith(const QString& code, const QString& pattern, const QString& name)
{
    return code.contains(QRegularExpression(pattern.arg(name)));
}

// Whether the loop computes its next subscript from something that it changes itself.
bool searchesThrough(const QString& loop, const QString& array)
{
    static const QRegularExpression assignment(R"( (\w+) =( [^;]*))");
    static const QString subscript = R"( %1 \[ (?:[^;\]]* )?)";
    QHash<QString, QString> values;
    for (const QRegularExpressionMatch& match : assignment.globalMatch(loop))
        values[match.captured(1)] += match.captured(2);
    return std::ranges::any_of(values.keys(), [&](const QString& index) {
        const auto feedsIndex = [&](const QString& other) { return values[index].contains(' ' + other + ' '); };
        return matchesWith(loop, subscript + index + ' ', array) && std::ranges::any_of(values.keys(), feedsIndex);
    });
}

/// The opening brace of a block around the loop that only the first thread of each block runs; else 0. The threads that
/// write in there belong to other blocks, and so to other wavefronts.
int blockOfFirstThreadAround(const SourceText& text, int function, int loop)
{
    static const QRegularExpression firstThread(R"(^ if \( (threadIdx \. x|tid) == 0 \) $)");
    for (int index = function; index < loop; ++index) {
        const int open = text.spelling(index) == "if" ? text.closerOf(index + 1) + 1 : 0;
        if (open > 0 && open < loop && text.spelling(open) == "{" && text.closerOf(open) > loop &&
            spacedTokens(text, index, open - 1).contains(firstThread))
            return open;
    }
    return 0;
}

// A loop that counts or stores does work of its own, whatever else it reads.
std::optional<WaitLoop> waitAt(const SourceText& text, int keyword)
{
    static const QRegularExpression doesWork(
        R"(sync| (\+\+|--|[-+*/|&^]=|<<=|>>=) |\] = |atomic(CAS|Exch|Inc|Dec|Sub))");
    static const QString polled = R"( atomic(Add|Or|Max) \( (& )?%1 [^,]*, 0u? \)|volatile [^;(){}]*\) (& |\( )*%1 |)"
                                  R"("ld\.[\w.:]*(acquire|relaxed|volatile)[^()]*\( [^()]*\) : "l" \( (& )?%1 )";
    static const QString declaredVolatile = R"( volatile [^;(){}=]* %1 [\[;,=)])";
    static const QString shared = R"( __shared__ [^;(){}]* %1 [\[;,])";
    static const QString aliasOfShared = R"( __shared__ [^;(){}]* (\w+) [\[;,].* %1 = [^;]*\b\1 )";
    static const QString passedOn = R"(\w \( [^;{}]*, %1 (, [^;{}]*)?\) ;)";
    static const QString written =
        R"((?<!\w )(?<!\w \* )\b%1 (\[ [^;]*\] )?= |atomic(Exch|Inc|Add|Or) \( (& )?%1 [^,]*, (?!0u? )|)"
        R"("(st|red)\.[^()]*"l" \( (& )?%1 )";

    const int function = text.guessFunctionAround(keyword);
    const auto [first, last] = extentOfLoop(text, keyword);
    const QString loop = spacedTokens(text, first, last);
    // A loop that counts the grid's blocks waits for other blocks, and one at system scope for another GPU or the host.
    static const QRegularExpression isForOthers(R"( gridDim |[_.]sys(tem)?\b)");
    if (function < 0 || loop.contains(doesWork) || loop.contains(isForOthers))
        return std::nullopt;
    int end = last;
    while (text.guessFunctionAround(end + 1) == function && end < text.tokenCount())
        ++end;
    const QString body = spacedTokens(text, function, end);
    const int alone = blockOfFirstThreadAround(text, function, keyword);
    const QString ofOtherThreads = alone > 0 ? spacedTokens(text, text.closerOf(function + 1), alone) +
                                                   spacedTokens(text, text.closerOf(alone), end)
                                             : body;
    // libcu++'s atomics are polled with load(), and taken as locks with exchange() or with a comparison that is reset.
    static const QRegularExpression polledAtomic(
        R"( (\w+) (?:\[ [^;]*\] )?(?:\.|->) (?:(?:load|exchange) \(|compare_exchange_\w+ \( (\w+) ,.*\b\2 = (?:0u?|false) ))");
    static const QRegularExpression resetFirst(R"( (\w+) = (?:0u?|false) ;.* while .* compare_exchange_\w+ \( \1 ,)");
    const QString tested =
        loop.contains("compare_exchange") ? loop : spacedTokens(text, keyword, text.closerOf(keyword + 1));
    const QRegularExpressionMatch poll = polledAtomic.match(tested);
    const bool isUpdate = loop.contains("compare_exchange") && poll.captured(2).isEmpty();
    if (text.bytes().contains("cuda::") && ((poll.hasMatch() && !isUpdate) || loop.contains(resetFirst))) {
        const bool isOfOtherGpus = body.contains(" thread_scope_system ");
        const bool isOfOtherBlocks =
            alone > 0 && poll.hasMatch() && !ofOtherThreads.contains(' ' + poll.captured(1) + ' ');
        return isOfOtherGpus || isOfOtherBlocks
                   ? std::nullopt
                   : std::optional(WaitLoop{text.rangeOf(keyword + 2, text.closerOf(keyword + 1) - 1), false});
    }

    for (int index = first; index <= last; ++index) {
        const QString name = text.text(index);
        if (!text.isIdentifier(index) || name.contains('$') || matchesWith(loop, written, name) ||
            !(matchesWith(loop, polled, name) || matchesWith(body, declaredVolatile, name)))
            continue;
        // A function that is given the address may change the value, and a search moves on to another element.
        if (matchesWith(loop, passedOn, name) || searchesThrough(loop, name))
            continue;
        const bool isShared = matchesWith(body, shared, name) || matchesWith(body, aliasOfShared, name);
        if (isShared || matchesWith(ofOtherThreads, written, name))
            return WaitLoop{text.token(index).range, isShared};
    }
    return std::nullopt;
}

} // namespace

QList<WaitLoop> waitLoopsIn(const SourceText& text)
{
    QList<WaitLoop> loops;
    const bool mayPoll = text.bytes().contains("volatile") || text.bytes().contains("atomic");
    for (int index = 0; mayPoll && index < text.tokenCount(); ++index) {
        if (text.spelling(index) != "while" || text.spelling(index + 1) != "(" || text.closerOf(index + 1) < 0)
            continue;
        if (const std::optional<WaitLoop> loop = waitAt(text, index))
            loops << *loop;
    }
    return loops;
}

} // namespace portside
