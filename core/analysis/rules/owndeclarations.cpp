// SPDX-License-Identifier: GPL-3.0-or-later
#include "owndeclarations.h"

#include "core/analysis/program/program.h"
#include "core/source/lexer/statementbounds.h"

#include <QRegularExpression>

namespace portside {
namespace {

// The translation's min and max find such overloads by themselves.
bool takesVectorOrHalf(const Place& function)
{
    static const QRegularExpression type(
        R"(^(const )?((u?(char|short|int|long|longlong)|float|double)[1-4]|(__)?half2?|(__)?nv_bfloat162?)\b)");
    const SourceText& text = function.file->text();
    return text.text(text.rangeOf(function.token() + 2, function.token() + 3)).simplified().contains(type);
}

bool isTemplate(const Place& function)
{
    const SourceText& text = function.file->text();
    return text.text(text.rangeOf(startOfStatement(text, function.token()), function.token())).contains("template");
}

} // namespace

// Members such as `numeric_limits::max()` take no operands, and so hide nothing.
void OwnDeclarations::note(const Place& name, NameRole role)
{
    const SourceText& text = name.file->text();
    const bool isFunction = role == NameRole::Function;
    if (!isFunction || text.spelling(name.token() + 2) != ")")
        m_declarations.insert(name.text(), {name, role, isFunction && isInClassScope(text, name.token())});
}

QList<OwnDeclarations::Declaration> OwnDeclarations::visibleAt(NameRole role, const QString& name,
                                                               const Place& use) const
{
    const ProgramFile& user = *use.file;
    QList<Declaration> declarations = m_declarations.values(name);
    declarations.removeIf([&](const Declaration& declaration) {
        const ProgramFile& file = *declaration.name.file;
        const bool isIncluded = &file == &user || user.includeTargets.values().contains(file.path()) ||
                                std::ranges::find_first_of(file.units, user.units) != file.units.end();
        return declaration.role != role || !isIncluded ||
               (declaration.isMember && !isInClassScope(user.text(), use.token()));
    });
    return declarations;
}

bool OwnDeclarations::declares(NameRole role, const QString& name, const Place& use) const
{
    return !visibleAt(role, name, use).isEmpty();
}

// A function in the caller's namespace hides CUDA's, and a template takes the calls that HIP's would have to convert.
OwnDeclarations::Callee OwnDeclarations::calleeOfMinOrMax(const Place& call) const
{
    const SourceText& text = call.file->text();
    const bool isRooted = text.spelling(call.token() - 1) == "::";
    const QString around = outermostNamespaceOf(text, call.token());
    Callee callee = Callee::Builtin;
    for (const Declaration& own : visibleAt(NameRole::Function, call.text(), call)) {
        const QString scope = outermostNamespaceOf(own.name.file->text(), own.name.token());
        if (takesVectorOrHalf(own.name) || (isRooted && (own.isMember || !scope.isEmpty())))
            continue;
        const bool isInScope =
            scope.isEmpty() || scope == around || text.bytes().contains("using namespace " + scope.toUtf8());
        if (!own.isMember && isInScope && (isTemplate(own.name) || (!scope.isEmpty() && scope == around)))
            return Callee::Own;
        callee = Callee::Unknown;
    }
    return callee;
}

} // namespace portside
