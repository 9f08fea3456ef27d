// SPDX-License-Identifier: GPL-3.0-or-later
#include "reportedvalues.h"

#include "core/source/lexer/statementbounds.h"

#include <QRegularExpression>

namespace portside {
namespace {

bool isOnlySetAndPrinted(std::string_view member, const SourceText& text, bool& isEverPrinted)
{
    for (int index = 0; index < text.tokenCount(); ++index) {
        if (text.spelling(index) != member)
            continue;
        const std::string_view next = text.spelling(index + 1);
        const bool isDeclared = next == ";" && text.isIdentifier(index - 1) && text.spelling(index - 1) != "return";
        if (next == "=" || isDeclared)
            continue;
        if (!isPrinted(text, index))
            return false;
        isEverPrinted = true;
    }
    return true;
}

} // namespace

bool isPrinted(const SourceText& text, int token)
{
    static const QRegularExpression prints(
        R"(((?i:(print|dump)\w*)|\b(LOG\w*|log_\w+)|_LOG(_\w+)?)\s*\(|\bc(out|err|log)\s*<<|"\s*<<)"
        R"(|"[^"\n]*%[\d.l]*[diu][^"\n]*"\s*,)");
    return text.text(text.rangeOf(startOfStatement(text, token), token)).contains(prints);
}

bool isStoredForPrinting(const SourceText& text, int token, const Program& program)
{
    const int member = startOfStatement(text, token) + 2;
    if ((text.spelling(member - 1) != "." && text.spelling(member - 1) != "->") || text.spelling(member + 1) != "=")
        return false;
    // A member that nothing here reads may be meant for the users of a library.
    bool isEverPrinted = false;
    for (const auto& [path, file] : program.files()) {
        if (file.text().bytes().contains(text.text(member).toUtf8()) &&
            !isOnlySetAndPrinted(text.spelling(member), file.text(), isEverPrinted))
            return false;
    }
    return isEverPrinted;
}

} // namespace portside
