// SPDX-License-Identifier: GPL-3.0-or-later
#include "guardgroups.h"

#include "core/analysis/program/unitfiles.h"
#include "core/base/util/lists.h"
#include "core/source/lexer/declarednames.h"
#include "core/source/lexer/definitions.h"

#include <numeric>

namespace portside {
namespace {

/// From the opening brace of each function to its closing one.
QList<Range> functionBodiesOf(const ProgramFile& file)
{
    const SourceText& text = file.text();
    return mapped(definitionsIn(text),
                  [&](const Definition& definition) { return text.rangeOf(definition.open, definition.close); });
}

QList<GuardScope> guardScopesOf(const ProgramFile& file, const GuardConditions& conditions, const QList<Range>& uses)
{
    const SourceText& text = file.text();
    const auto isDerived = [&](const QString& name) { return conditions.dependsOnArchitecture(name); };
    QList<GuardScope> scopes;
    std::optional<QList<Range>> bodies;
    const auto scopeAround = [&](Range range) -> GuardScope& {
        for (GuardScope& scope : scopes) {
            if (scope.place.range.contains(range.begin))
                return scope;
        }
        if (!bodies)
            bodies = functionBodiesOf(file);
        // Braces that differ between branches confuse the search by tokens, but not Clang.
        QList<Range> around = *bodies;
        if (const FunctionExtent* function = file.functionAt(range.begin))
            around.prepend(function->range);
        around.removeIf([&](Range body) { return !body.contains(range.begin) || body.end < range.end; });
        return scopes.emplace_back(GuardScope{{&file, around.value(0, range)}, !around.isEmpty(), {}});
    };
    for (const IfChain& chain : conditions.chainsOf(file)) {
        if (file.isCompiledForAmd(chain.range().end) && chain.tests(isDerived))
            scopeAround(chain.range()).chains.append(chain);
    }
    for (const Directive& directive : text.directives()) {
        if (directive.kind == DirectiveKind::Define && isDerived(text.text(directive.operand())))
            scopeAround(text.rangeOf(directive.first, directive.end - 1));
    }
    for (const Range use : uses)
        scopeAround(use);
    return scopes;
}

/// A name that a scope declares for the code after it.
struct GuardedName {
    qsizetype scope = 0;
    int declarations = 0;
    bool isCalled = false;
};

QHash<QString, GuardedName> namesDeclaredBy(const GuardScope& scope, qsizetype number, const QList<int>& declaring)
{
    const SourceText& text = scope.place.file->text();
    QHash<QString, GuardedName> names;
    int localUntil = scope.isFunction ? text.tokenCount() : -1;
    for (int index = scope.place.token(), end = text.tokenAt(scope.place.range.end); index < end; ++index) {
        const bool isMacro = text.spelling(index - 1) == "define" && text.token(index).inDirective;
        if (isMacro ||
            (index > localUntil && !text.token(index).inDirective && std::ranges::binary_search(declaring, index))) {
            GuardedName& name = names[text.text(index)];
            name = {number, name.declarations + 1,
                    isMacro ? text.takesParameters(*text.directiveOf(index)) : text.spelling(index + 1) == "("};
        }
        if (text.spelling(index) == "(" || (text.spelling(index) == "{" && text.spelling(index - 1) == ")"))
            localUntil = std::max(localUntil, text.closerOf(index));
    }
    return names;
}

// A name with one declaration exists for some architectures only, so its guarded uses must agree with it. A constant or
// type with several may fix a layout that the guarded code relies on. A function with several does one job in
// several ways, so its callers are free.
bool mustAgree(const GuardScope& user, int token, const GuardedName& name)
{
    const SourceText& text = user.place.file->text();
    const Directive* directive = text.directiveOf(token);
    if (directive && directive->kind != DirectiveKind::Define)
        return true;
    if (name.declarations > 1)
        return !name.isCalled;
    return !user.isFunction || anyContains(mapped(user.chains, &IfChain::range), text.token(token).range.begin);
}

} // namespace

QList<GuardGroup> findGuardGroups(const Program& program, const GuardConditions& conditions, const QList<Place>& uses)
{
    QHash<const ProgramFile*, QList<Range>> usesInFile;
    for (const Place& use : uses)
        usesInFile[use.file] << use.range;
    QList<GuardScope> scopes;
    QMultiHash<QString, GuardedName> declared;
    for (const auto& [path, file] : program.files()) {
        const QList<GuardScope> ofFile = guardScopesOf(file, conditions, usesInFile.value(&file));
        const QList<int> declaring = ofFile.isEmpty() ? QList<int>() : sortedUnique(declaringTokens(file.text()));
        for (const GuardScope& scope : ofFile) {
            declared.unite(namesDeclaredBy(scope, scopes.size(), declaring));
            scopes.append(scope);
        }
    }

    QList<qsizetype> groupOf(scopes.size());
    std::iota(groupOf.begin(), groupOf.end(), 0);
    for (qsizetype user = 0; user < scopes.size(); ++user) {
        const Place& place = scopes[user].place;
        const SourceText& text = place.file->text();
        for (int index = place.token(), end = text.tokenAt(place.range.end); index < end; ++index) {
            for (const GuardedName& name : declared.values(text.text(index))) {
                const qsizetype from = groupOf[user];
                const qsizetype to = groupOf[name.scope];
                if (from != to && mustAgree(scopes[user], index, name) &&
                    mayShareAUnit(*place.file, *scopes[name.scope].place.file))
                    std::ranges::replace(groupOf, from, to);
            }
        }
    }
    QMap<qsizetype, GuardGroup> groups;
    for (qsizetype index = 0; index < scopes.size(); ++index)
        groups[groupOf[index]].append(scopes[index]);
    return groups.values();
}

} // namespace portside
