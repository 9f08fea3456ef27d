// SPDX-License-Identifier: GPL-3.0-or-later
#include "ownnames.h"

#include "core/source/lexer/declarednames.h"

namespace portside {

bool looksLikeToolkitName(QStringView name)
{
    static const QStringList prefixes{"cu",   "Cu",   "CU",  "nv",  "Nv",  "NV",    "__",    "_Cub",  "make_cu",
                                      "nccl", "NCCL", "npp", "Npp", "NPP", "optix", "Optix", "OPTIX", "dali"};
    // This is asked of every identifier, and the first letter rules out most.
    return !name.isEmpty() && std::ranges::any_of(prefixes, [&](const QString& prefix) {
        return prefix.front() == name.front() && name.startsWith(prefix);
    });
}

void OwnNames::Scope::unite(const Scope& other)
{
    declared += other.declared;
    shimmed += other.shimmed;
    alsoToolkit += other.alsoToolkit;
}

OwnNames::OwnNames(const Program& program)
{
    for (const auto& [path, file] : program.files()) {
        m_ofFile.insert(&file, namesIn(file));
        for (const PlannedUnit* unit : file.units)
            m_filesOfUnit[unit].insert(&file);
    }
    for (const auto& [unit, files] : m_filesOfUnit.asKeyValueRange()) {
        Scope& scope = m_ofUnit[unit];
        for (const ProgramFile* file : std::as_const(files))
            scope.unite(m_ofFile[file]);
        // To save memory, keep only the toolkit names that the project declares too.
        scope.alsoToolkit.intersect(std::exchange(scope.declared, {})).squeeze();
    }
    // A file outside every unit still sees the headers that it includes.
    for (const auto& [path, file] : program.files()) {
        for (const QString& target : file.units.isEmpty() ? file.includeTargets.values() : QStringList())
            m_ofFile[&file].unite(m_ofFile.value(program.file(target)));
    }
}

OwnNames::Scope OwnNames::namesIn(const ProgramFile& file)
{
    const SourceText& text = file.text();
    Scope names;
    for (const int index : declaringTokens(text)) {
        const QString name = text.text(index);
        const int offset = text.token(index).range.begin;
        if (!looksLikeToolkitName(name))
            continue;
        m_anywhere.insert(name);
        const bool isMacroOrFunction = text.spelling(index - 1) == "define" || text.spelling(index + 1) == "(";
        if (isMacroOrFunction && anyContains(file.platform.amdOnly, offset))
            names.shimmed.insert(name);
        // What an inactive branch declares, such as a stub for builds without CUDA, does not hide the toolkit's name.
        else if (!file.facts && !text.isConditional(offset))
            names.declared.insert(name);
    }
    if (!file.facts)
        return names;
    for (const QString& name : file.facts->ownNames) {
        if (looksLikeToolkitName(name))
            names.declared.insert(name);
    }
    for (const ToolkitUse& use : file.facts->toolkitUses)
        names.alsoToolkit.insert(use.name);
    m_anywhere += names.declared;
    return names;
}

bool OwnNames::isShimmed(const QString& name, const ProgramFile& file) const
{
    const auto shimsIt = [&](const PlannedUnit* unit) { return m_ofUnit.value(unit).shimmed.contains(name); };
    return m_ofFile.value(&file).shimmed.contains(name) || std::ranges::any_of(file.units, shimsIt);
}

OwnNames::Scope OwnNames::scopeOf(const ProgramFile& file) const
{
    Scope scope = m_ofFile.value(&file);
    QSet<const ProgramFile*> neighbours;
    for (const PlannedUnit* unit : file.units) {
        scope.unite(m_ofUnit.value(unit));
        neighbours += m_filesOfUnit.value(unit);
    }
    for (const ProgramFile* neighbour : std::as_const(neighbours))
        scope.declared += m_ofFile.value(neighbour).declared;
    return scope;
}

} // namespace portside
