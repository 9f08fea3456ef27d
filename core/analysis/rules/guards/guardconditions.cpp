// SPDX-License-Identifier: GPL-3.0-or-later
#include "guardconditions.h"

#include <QScopedValueRollback>

#include "core/analysis/program/unitfiles.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

constexpr int deepestMacro = 16;

} // namespace

std::optional<ToolkitVersions> versionsOfMacro(const QString& name)
{
    if (name == "CUDART_VERSION" || name == "CUDA_VERSION" || name == "__CUDART_API_VERSION")
        return {{13000, 11080}};
    if (name == "__CUDACC_VER_MAJOR__" || name == "__CUDA_API_VER_MAJOR__")
        return {{13, 11}};
    if (name == "__CUDACC_VER_MINOR__" || name == "__CUDA_API_VER_MINOR__")
        return {{0, 8}};
    if (name == "__CUDACC_VER_BUILD__")
        return {{88, 89}};
    return std::nullopt;
}

MacroLookup cudaMacros(int architecture, qint64 ToolkitVersions::* version)
{
    return [=](const QString& name) {
        if (name == architectureMacro)
            return architecture > 0 ? MacroState::definedAs(architecture) : MacroState::undefined();
        if (const std::optional<ToolkitVersions> versions = versionsOfMacro(name))
            return version ? MacroState::definedAs(*versions.*version) : MacroState::undefined();
        return amdBuildMacro(name);
    };
}

GuardConditions::GuardConditions(const Program& program)
{
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (const IfChain& chain : m_chains[&file] = ifChainsOf(file)) {
            for (const Branch* branch : chain.isPorted() ? chain.branches : QList<const Branch*>())
                m_ported << &branch->directive;
        }
        for (const Directive& directive : text.directives()) {
            if (directive.kind == DirectiveKind::Define || text.spelling(directive.first + 1) == "undef")
                m_definitions.insert(text.text(directive.operand()), {&file, &directive});
        }
    }
    findDerivedMacros();
}

void GuardConditions::findDerivedMacros()
{
    for (int round = 0; round < deepestMacro; ++round) {
        QSet<QString> found = m_derived;
        QHash<const ProgramFile*, QList<Range>> guarded;
        for (const auto& [file, chains] : m_chains) {
            for (const IfChain& chain : chains) {
                if (chain.tests([this](const QString& name) { return m_derived.contains(name); }))
                    guarded[file] << chain.range();
            }
        }
        for (const auto& [name, definition] : m_definitions.asKeyValueRange()) {
            const int offset = definition.file->text().token(definition.directive->first).range.begin;
            if (anyContains(guarded.value(definition.file), offset) || isDerived(definition))
                found << name;
        }
        if (std::exchange(m_derived, found) == found)
            break;
    }
}

bool GuardConditions::isDerived(const MacroDefinition& definition) const
{
    const SourceText& text = definition.file->text();
    for (int index = definition.directive->operand() + 1; index < definition.directive->end; ++index) {
        if (text.isIdentifier(index) && m_derived.contains(text.text(index)))
            return true;
    }
    return false;
}

MacroLookup GuardConditions::macrosIn(const Directive& condition, int architecture) const
{
    return cudaMacros(m_ported.contains(&condition) ? 0 : architecture,
                      m_versioned.contains(&condition) ? &ToolkitVersions::recent : nullptr);
}

std::optional<qint64> GuardConditions::valueOf(const MacroDefinition& definition,
                                               const QList<std::optional<qint64>>& arguments, int architecture)
{
    const auto [known, isNew] = m_values.try_emplace({definition.directive, arguments, architecture});
    if (!isNew)
        return known->second;
    const SourceText& text = definition.file->text();
    const int name = definition.directive->operand();
    const bool isFunction = text.takesParameters(*definition.directive);
    const QList<int> parameters = isFunction ? text.argumentsAt(name + 1) : QList<int>();
    const auto macros = [&](const QString& macro) {
        for (qsizetype index = 0; index < parameters.size(); ++index) {
            if (text.text(parameters[index]) == macro)
                return MacroState::definedAs(arguments.value(index));
        }
        const MacroState state = cudaMacros(architecture)(macro);
        return state.defined ? state : projectMacro(*definition.file, macro, architecture);
    };
    const int body = bodyOfMacro(text, *definition.directive);
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    return known->second = evaluateExpression(text, body, definition.directive->end, macros);
}

MacroState GuardConditions::projectMacro(const ProgramFile& file, const QString& name, int architecture)
{
    if (name.startsWith("__CUDA_ARCH_"))
        return MacroState::undefined();
    if (m_depth >= deepestMacro)
        return {};
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    QList<MacroDefinition> visible = m_definitions.values(name);
    visible.removeIf([&](const MacroDefinition& definition) { return !mayShareAUnit(file, *definition.file); });
    const auto isMade = [&](const MacroDefinition& definition) {
        return isCompiled(*definition.file, definition.file->text().token(definition.directive->first).range.begin,
                          architecture);
    };
    // The build may define any other macro on the command line.
    if (visible.removeIf([&](const MacroDefinition& each) { return isMade(each) == false; }) > 0 && visible.isEmpty())
        return dependsOnArchitecture(name) ? MacroState::undefined() : MacroState();
    if (visible.size() != 1 || visible[0].directive->kind != DirectiveKind::Define || isMade(visible[0]) != true)
        return {};
    const MacroDefinition definition = visible[0];
    if (!definition.file->text().takesParameters(*definition.directive))
        return MacroState::definedAs(valueOf(definition, {}, architecture));
    return {.defined = true, .call = [this, definition, architecture](const QList<std::optional<qint64>>& arguments) {
                return valueOf(definition, arguments, architecture);
            }};
}

std::optional<bool> GuardConditions::isTaken(const ProgramFile& file, const Branch& branch, int architecture)
{
    const auto truthOf = [&](const Branch& each) {
        const auto [known, isNew] = m_truths.try_emplace({&each, architecture});
        if (isNew) {
            known->second = evaluateCondition(file.text(), each.directive, [&](const QString& name) {
                const MacroState state = macrosIn(each.directive, architecture)(name);
                return state.defined ? state : projectMacro(file, name, architecture);
            });
        }
        return known->second;
    };
    if (branch.isIncludeGuard)
        return true;
    std::optional<bool> taken = truthOf(branch);
    const QList<Branch>& branches = file.text().branches();
    for (int at = branch.previous; at >= 0 && taken != false; at = branches[at].previous) {
        if (const std::optional<bool> earlier = truthOf(branches[at]); earlier != false)
            taken = earlier ? std::optional(false) : std::nullopt;
    }
    return taken;
}

std::optional<bool> GuardConditions::isCompiled(const ProgramFile& file, int offset, int architecture)
{
    std::optional<bool> compiled = true;
    for (const Branch& branch : file.text().branches()) {
        const std::optional<bool> taken = branch.body.contains(offset) ? isTaken(file, branch, architecture) : true;
        if (taken == false)
            return false;
        compiled = taken ? compiled : std::nullopt;
    }
    return compiled;
}

QList<int> GuardConditions::compiledTokens(const Place& place, int architecture)
{
    const SourceText& text = place.file->text();
    QList<Range> skipped;
    for (const Branch& branch : text.branches()) {
        if (branch.body.overlaps(place.range) && isTaken(*place.file, branch, architecture) == false)
            skipped << branch.body;
    }
    QList<int> tokens;
    for (int index = place.token(), end = text.tokenAt(place.range.end); index < end; ++index) {
        const Directive* directive = text.directiveOf(index);
        const bool counts =
            !directive || directive->kind == DirectiveKind::Define || text.spelling(directive->first + 1) == "error";
        if (counts && !anyContains(skipped, text.token(index).range.begin))
            tokens << index;
    }
    return tokens;
}

} // namespace portside
