// SPDX-License-Identifier: GPL-3.0-or-later
#include "macrobodies.h"

#include "core/analysis/program/unitfiles.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

Message macroStepText()
{
    return Message::tr("The code is in the macro %1: %2");
}

} // namespace

Place MacroBodies::bodyOf(const QString& name, const ProgramFile& user)
{
    if (!m_bodies) {
        m_bodies.emplace();
        for (const auto& [path, file] : m_program.files()) {
            for (const Directive& define : file.text().directives()) {
                const int body = define.kind == DirectiveKind::Define ? bodyOfMacro(file.text(), define) : define.end;
                if (const Place code{&file, file.text().rangeOf(body, define.end - 1)};
                    body + 1 < define.end && code.isCompiledForAmd())
                    m_bodies->insert(file.text().text(define.operand()), code);
            }
        }
    }
    for (const Place& body : m_bodies->values(name)) {
        if (mayShareAUnit(user, *body.file) &&
            (!body.file->facts || body.file->methodAt(body.range.begin) == Method::Ast))
            return body;
    }
    return {};
}

std::optional<MacroBodies::Macro> MacroBodies::withBuiltin(const QString& name, const ProgramFile& user,
                                                           QSet<QString>& visited)
{
    static const QRegularExpression builtin(R"(^(__[a-z]\w*[^_]|threadIdx|warpSize|asm)$)");
    constexpr int mostVisited = 64;
    const Place body = visited.contains(name) || visited.size() > mostVisited ? Place() : bodyOf(name, user);
    if (!body.file)
        return std::nullopt;
    visited << name;
    const SourceText& text = body.file->text();
    for (int index = body.token(); index < text.tokenAt(body.range.end); ++index) {
        if (text.text(index).contains(builtin))
            return Macro{name, body};
        if (const std::optional<Macro> inner =
                text.isIdentifier(index) ? withBuiltin(text.text(index), user, visited) : std::nullopt)
            return inner;
    }
    return std::nullopt;
}

std::optional<Step> MacroBodies::stepInto(const Place& place)
{
    constexpr int longest = 400;
    const SourceText& text = place.file->text();
    const int first = place.token();
    const int last = text.spelling(first + 1) == "(" ? text.closerOf(first + 1) : first;
    if (!text.isIdentifier(first) || text.token(first).inDirective || place.range.end > text.token(last).range.end)
        return std::nullopt;
    QSet<QString> visited;
    const QString called = text.text(first);
    const auto [name, body] =
        withBuiltin(called, *place.file, visited).value_or(Macro{called, bodyOf(called, *place.file)});
    if (!body.file)
        return std::nullopt;
    const QString code = body.file->text().text(body.range).remove('\\').simplified();
    return stepAt(macroStepText().with(name, code.size() > longest ? code.left(longest) + "…" : code), body);
}

bool MacroBodies::isStepIntoMacro(const Step& step)
{
    return step.text.english().startsWith(macroStepText().english().section('%', 0, 0));
}

QList<Place> callsOfMacro(std::string_view macro, const Program& program)
{
    QList<Place> uses;
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (int index = 0; index < text.tokenCount(); ++index) {
            if (text.spelling(index) == macro && text.spelling(index + 1) == "(" &&
                text.spelling(index - 1) != "define")
                uses.append({&file, text.token(index).range});
        }
    }
    return uses;
}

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
