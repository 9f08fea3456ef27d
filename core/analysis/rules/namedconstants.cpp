// SPDX-License-Identifier: GPL-3.0-or-later
#include "namedconstants.h"

#include "core/analysis/program/unitfiles.h"
#include "core/source/lexer/declarednames.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

std::optional<quint64> valueDeclaredAt(const SourceText& text, int name)
{
    // The build may set what the code defines only by default. At a file's start, that looks like an include guard.
    if (text.isConditional(text.token(name).range.begin) ||
        (text.spelling(name - 4) == "ifndef" && text.spelling(name - 3) == text.spelling(name)))
        return std::nullopt;
    if (const Directive* macro = text.directiveOf(name))
        return macro->end == name + 2 ? integerLiteral(text.spelling(name + 1)) : std::nullopt;
    static const QRegularExpression constant(R"(\bconst(expr)?\b)");
    const bool isConstant = text.text(text.rangeOf(startOfStatement(text, name), name)).contains(constant);
    return isConstant && text.spelling(name + 1) == "=" && text.spelling(name + 3) == ";"
               ? integerLiteral(text.spelling(name + 2))
               : std::nullopt;
}

} // namespace

std::optional<quint64> constantValueOf(const Place& expression, const Program& program)
{
    const QByteArray name = expression.text().toUtf8();
    if (const std::optional<quint64> literal = integerLiteral(name.toStdString()))
        return literal;
    if (expression.file->text().text(expression.token()) != expression.text())
        return std::nullopt;
    std::optional<quint64> value;
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        if (!mayShareAUnit(file, *expression.file) || !text.bytes().contains(name))
            continue;
        for (const int token : declaringTokens(text)) {
            if (text.spelling(token) != name.constData())
                continue;
            const std::optional<quint64> declared = valueDeclaredAt(text, token);
            if (!declared || (value && value != declared))
                return std::nullopt;
            value = declared;
        }
    }
    return value;
}

} // namespace portside
