// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialectfinders.h"

#include <QRegularExpression>

namespace portside {
namespace {

struct NarrowedType {
    QByteArray spelling;
    /// The project's own alias may stand for another type in each use of a macro, as PyTorch's `scalar_t` does.
    bool isOwnAlias = false;
};

NarrowedType narrowedTypeIn(const QString& message)
{
    static const QRegularExpression target(R"( to (?:type )?'([^']+)'(?: \(aka '([^']+)'\))?)");
    static const QRegularExpression standard(R"(^(std::)?(size_t|u?int\d+_t)$)");
    const QRegularExpressionMatch match = target.match(message);
    const bool isOwnAlias = match.hasCaptured(2) && !match.captured(1).contains(standard);
    return {match.captured(isOwnAlias ? 2 : 1).toUtf8(), isOwnAlias};
}

/// The brace that opens the list in which the tokens from `first` to `last` are one whole element, or -1.
int listAround(const SourceText& text, int first, int last)
{
    const std::string_view before = text.spelling(first - 1);
    const std::string_view after = text.spelling(last + 1);
    if ((before != "{" && before != "," && before != "=") || (after != "," && after != "}"))
        return -1;
    int open = first - 1;
    while (open >= 0 && text.closerOf(open) <= last)
        --open;
    return text.spelling(open) == "{" ? open : -1;
}

// In a template, the list's type may differ from one instantiation to the next.
bool hasFixedType(const SourceText& text, int open)
{
    static const QRegularExpression fixed(
        R"(\b(dim3|(u?(char|short|int|long|longlong)|float|double)[1-4]?|unsigned|size_t|u?int\d+_t))"
        R"((\s+\w+)?\s*(\[[^\]]*\]\s*)*=?\s*$)");
    constexpr int longestHead = 16;
    return text.text(text.rangeOf(std::max(0, open - longestHead), open - 1)).contains(fixed);
}

} // namespace

void repairNarrowing(const ClangDiagnostic& diagnostic, bool unitHasErrors, const DeclaredFunctions& functions,
                     FileTable& files)
{
    const CXSourceLocation start = clang_getRangeStart(diagnostic.range);
    const SourcePosition begin = files.writtenAt(start);
    const SourcePosition end = files.writtenAt(clang_getRangeEnd(diagnostic.range));
    if (!diagnostic.option.startsWith("-Wc++11-narrowing") || !begin.inRepository())
        return;
    const SourceText& text = files.repairs().originalOf(begin.file->path);
    const int first = text.tokenAt(begin.offset);
    DialectUse use{DialectUse::Kind::Narrowing, text.token(first).range};
    // A macro may stand for several elements.
    const bool isInPlace = end.file == begin.file && end.offset > begin.offset && files.isSpelledInPlace(start);
    const int last = text.tokenAt(end.offset - 1);
    const int open = isInPlace ? listAround(text, first, last) : -1;
    const NarrowedType type = narrowedTypeIn(diagnostic.text);
    const std::optional<CXCursor> function = functions.around(start);
    // Clang takes a type that it could not find for `int`, and a cast to that would change the value.
    const bool mayBeMadeUp = unitHasErrors && type.spelling == "int";
    if (mayBeMadeUp && open > 0 && text.spelling(open - 1) == "return")
        return;
    if (open >= 0 && !type.isOwnAlias &&
        ((!mayBeMadeUp && function && !isInTemplate(*function)) || hasFixedType(text, open))) {
        use.range = text.rangeOf(first, last);
        use.edits = {{{use.range.begin, use.range.begin}, "static_cast<" + type.spelling + ">("},
                     {{use.range.end, use.range.end}, ")"}};
    }
    files.repairs().add(begin.file->path, use);
}

} // namespace portside
