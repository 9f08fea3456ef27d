// SPDX-License-Identifier: GPL-3.0-or-later
#include "writtencalls.h"

namespace portside {

WrittenCall::WrittenCall(const Place& name) : m_name(name)
{
    constexpr int longestTemplateArguments = 32;
    int open = name.token() + 1;
    for (const int last = text().spelling(open) == "<" ? open + longestTemplateArguments : open;
         open < last && text().spelling(open) != "(";)
        ++open;
    m_arguments = text().argumentsAt(open);
    m_end = std::max(open, text().closerOf(open));
}

Place WrittenCall::argument(qsizetype index) const
{
    return index >= 0 && index < m_arguments.size()
               ? Place{m_name.file, text().rangeOf(m_arguments[index], text().argumentEnd(m_arguments[index]))}
               : Place();
}

int WrittenCall::variableOf(qsizetype index) const
{
    static const QRegularExpression form(
        R"(^(?:\([\w\s:<>]+\*+\s*\)|\w+_cast<[^()]*>|[(&\s])*(\w+)(?:\.data\(\)|\[0\])?\)*$)");
    // A pack stands for any number of arguments.
    for (qsizetype earlier = 0; earlier < index; ++earlier) {
        if (const Place pack = argument(earlier);
            pack.file && (text().text(pack.range).endsWith("...") || pack.text() == "__VA_ARGS__"))
            return -1;
    }
    const Place given = argument(index);
    const QRegularExpressionMatch match = form.match(given.file ? text().text(given.range) : QString());
    const int token = match.hasMatch() ? text().tokenAt(given.range.begin + int(match.capturedStart(1))) : -1;
    return text().isIdentifier(token) ? token : -1;
}

std::pair<int, int> WrittenCall::function() const
{
    if (const Directive* macro = text().directiveOf(m_name.token()))
        return {macro->first, macro->end - 1};
    const FunctionExtent* extent = m_name.file->functionAt(m_name.range.begin);
    return extent ? std::pair(text().tokenAt(extent->range.begin), text().tokenAt(extent->range.end - 1))
                  : std::pair(m_name.token(), m_end);
}

} // namespace portside
