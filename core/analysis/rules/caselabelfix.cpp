// SPDX-License-Identifier: GPL-3.0-or-later
#include "caselabelfix.h"

namespace portside {

void offerToSkipCaseLabel(const ApiUse& use, Reporter& reporter)
{
    const SourceText& text = use.file->text();
    const int name = text.tokenAt(use.range.begin);
    const Token label = text.token(name - 1);
    if (text.spelling(name - 1) != "case" || text.spelling(name + 1) != ":" || label.inDirective)
        return;
    const LineIndex& lines = text.lines();
    const QString lineEnd = lines.lineEnd();
    const Range line = lines.rangeOf(lines.lineOf(label.range.begin));
    const int colonEnd = text.token(name + 1).range.end;
    const bool startsLine = text.text(Range{line.begin, label.range.begin}).trimmed().isEmpty();
    const int begin = startsLine ? line.begin : label.range.begin;
    const bool endsLine = text.text(Range{colonEnd, std::max(colonEnd, line.end)}).trimmed().isEmpty();
    const Message title = Message::tr("Keep the case label for NVIDIA only, as HIP has no such value");
    reporter.offerForBoth(use.name, title, {use.file, {begin, begin}},
                          (startsLine ? QString() : lineEnd) + "#ifndef __HIP_PLATFORM_AMD__" + lineEnd);
    reporter.offerForBoth(use.name, title, {use.file, {colonEnd, colonEnd}},
                          lineEnd + "#endif" + (endsLine ? QString() : lineEnd));
}

} // namespace portside
