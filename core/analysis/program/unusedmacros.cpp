// SPDX-License-Identifier: GPL-3.0-or-later
#include "unusedmacros.h"

namespace portside {

bool isInUnusedMacro(const Place& place, const Program& program)
{
    const Directive* directive = place.file->text().directiveOf(place.token());
    if (!directive || directive->kind != DirectiveKind::Define)
        return false;
    const std::string_view macro = place.file->text().spelling(directive->operand());
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (qsizetype at = 0; (at = text.bytes().indexOf(macro, at)) >= 0; at += qsizetype(macro.size())) {
            const int token = text.tokenAt(int(at));
            if (text.spelling(token) == macro && text.spelling(token - 1) != "define")
                return false;
        }
    }
    return true;
}

} // namespace portside
