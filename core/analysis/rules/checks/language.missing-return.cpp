// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

// The statement gets a line of its own if the brace has one.
void returnZeroBefore(const Place& brace, Reporter& reporter)
{
    const SourceText& text = brace.file->text();
    const int lineStart = text.lines().rangeOf(text.lines().lineOf(brace.range.begin)).begin;
    const QString indentation = text.text(Range{lineStart, brace.range.begin});
    reporter.translate({brace.file, {brace.range.begin, brace.range.begin}},
                       indentation.trimmed().isEmpty() && !text.token(brace.token()).inDirective
                           ? "    return {};" + QString::fromLatin1(text.lines().lineEnd()) + indentation
                           : QString("return {}; "));
}

// Branches that each return may cover all cases, and a logger for fatal errors may throw. The compiler sees neither.
bool mayNeverBeReached(const Place& brace)
{
    static const QRegularExpression returns(R"(\breturn\b|FATAL|THROW|ABORT|UNREACHABLE|NOT_IMPLEMENTED|_ERROR\s*<<)");
    const SourceText& text = brace.file->text();
    int last = brace.token() - 1;
    while (text.spelling(last) == "}")
        --last;
    return text.spelling(last) == ";" &&
           text.text(text.rangeOf(startOfStatement(text, last - 1), last)).contains(returns);
}

} // namespace

void checkLanguageMissingReturn(const RuleInputs& inputs, Reporter& reporter)
{
    for (const auto& [path, file] : inputs.program.files()) {
        // Other code keeps its compiler.
        if (!file.facts || std::ranges::none_of(file.units, &Unit::hasDeviceCode, &PlannedUnit::unit))
            continue;
        const bool isAlsoC = file.hasUnitIn(Dialect::C);
        for (const auto& [offset, canReturnZero] : file.facts->missingReturns.asKeyValueRange()) {
            const Place brace{&file, file.text().token(file.text().tokenAt(offset)).range};
            const QString function = functionAround(brace);
            const bool isHandled = canReturnZero && !isAlsoC && file.text().spelling(brace.token()) == "}";
            const bool isReported = reporter.report(
                {.key = functionKey(brace, function),
                 .title = Message::tr("%1 can end without returning a value").with(function),
                 .failsAs = mayNeverBeReached(brace) ? Failure::NeedsConfirming : Failure::SilentlyWrong,
                 .dependency = "undefined behaviour",
                 .proposal = isHandled ? Message::tr("The translation returns a zero there, which keeps the function's "
                                                     "work. If a caller uses that value, return the right one.")
                                       : Message::tr("Return a value on every path, or make the function void."),
                 .isHandled = isHandled},
                {brace,
                 function,
                 {{Message::tr("nvcc keeps the code that leads to the end of this function. Clang assumes that the end "
                               "is never reached, and deletes that code, in its callers too.")}}});
            if (isReported && isHandled)
                returnZeroBefore(brace, reporter);
        }
    }
}

} // namespace portside
