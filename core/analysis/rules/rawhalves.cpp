// SPDX-License-Identifier: GPL-3.0-or-later
#include "rawhalves.h"

namespace portside {
namespace {

/// The brace of `T{`, `T name{` or `T name = {`; -1 if the type at the token starts none of those.
int braceAfterType(const SourceText& text, int type)
{
    int open = type + 1 + int(text.isIdentifier(type + 1));
    open += int(text.spelling(open) == "=" && open > type + 1);
    return text.spelling(open) == "{" && text.spelling(type - 1) != "struct" && text.closerOf(open) > open + 1 &&
                   text.spelling(text.closerOf(open) - 1) != ";"
               ? open
               : -1;
}

bool isNumber(const SourceText& text, int first)
{
    return integerLiteral(text.spelling(first)) && text.argumentEnd(first) == first;
}

} // namespace

void keepBitsOfRawHalves(const ProgramFile& file, Reporter& reporter)
{
    const SourceText& text = file.text();
    for (int index = text.bytes().contains("_raw") ? 0 : text.tokenCount(); index < text.tokenCount(); ++index) {
        const bool isPair = text.spelling(index) == "__half2_raw";
        const int open = isPair || text.spelling(index) == "__half_raw" ? braceAfterType(text, index) : -1;
        const Place type{&file, text.token(index).range};
        if (open < 0 || text.spelling(open + 1) == "." || !type.isCompiledForAmd() ||
            anyContains(file.platform.amdOnly, type.range.begin))
            continue;
        const int end = text.argumentEnd(open + 1);
        const QList<int> values = end + 2 < text.closerOf(open) ? QList{open + 1, end + 2} : QList{open + 1};
        // Anything but a number may as well be another raw half.
        const bool areNumbers = std::ranges::all_of(values, [&](int first) { return isNumber(text, first); });
        const auto isZero = [&](int first) { return integerLiteral(text.spelling(first)) == 0; };
        if (areNumbers && std::ranges::all_of(values, isZero))
            continue;
        const QStringList designated =
            isPair ? QStringList{".x = {.x = %1}", ".y = {.x = %1}"} : QStringList(2, ".x = %1");
        bool isHandled = areNumbers;
        for (qsizetype member = 0; areNumbers && member < values.size(); ++member) {
            const Range value = text.token(values[member]).range;
            isHandled &= reporter.translate({&file, value}, designated[member].arg(text.text(value)));
        }
        reporter.report({.key = "__half_raw",
                         .title = Message::tr("Braces give a raw half a value instead of its bits"),
                         .failsAs = areNumbers ? Failure::SilentlyWrong : Failure::NeedsConfirming,
                         .dependency = "CUDA types",
                         .proposal = Message::tr("Set the member x by its name."),
                         .isHandled = isHandled},
                        {type,
                         type.text(),
                         {{Message::tr("The first member of HIP's __half_raw is a float, so 0x3c00 "
                                       "becomes 15360 and not 1.")}}});
    }
}

} // namespace portside
