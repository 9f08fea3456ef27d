// SPDX-License-Identifier: GPL-3.0-or-later
#include "program.h"

#include "ownnames.h"
#include "unitfiles.h"

#include "core/base/util/lists.h"
#include <QRegularExpression>

namespace portside {
namespace {

// A flag is 0 for both vendors in a file that never sees its definition.
VendorMacros asSeenIn(const ProgramFile& file, VendorMacros macros,
                      const QMultiHash<QString, const ProgramFile*>& flagFiles)
{
    const auto isSeen = [&](const ProgramFile* defining) { return mayShareAUnit(file, *defining); };
    for (const QString& flag : macros.flags.keys()) {
        if (std::ranges::none_of(flagFiles.values(flag), isSeen))
            macros.flags.remove(flag);
    }
    return macros;
}

} // namespace

bool ProgramFile::hasUnitIn(Dialect dialect) const
{
    return std::ranges::any_of(units, [&](const PlannedUnit* each) { return each->unit.dialect == dialect; });
}

Method ProgramFile::methodAt(int offset) const
{
    return facts && !anyContains(facts->skipped, offset) ? Method::Ast : Method::Lexical;
}

const FunctionExtent* ProgramFile::functionAt(int offset) const
{
    if (!facts)
        return nullptr;
    const auto found =
        std::ranges::find_if(facts->functions, [&](const FunctionExtent& f) { return f.range.contains(offset); });
    return found == facts->functions.end() ? nullptr : &*found;
}

Program::Program(SourceTree& tree, const Survey& survey, const QList<const PlannedUnit*>& units,
                 const JoinedFacts& facts, const Catalog& catalog, const ScanOptions& options,
                 UnreachedFiles unreachedFiles)
    : m_tree(tree), m_facts(facts), m_catalog(catalog), m_options(options), m_units(units),
      m_targets(mapped(options.targets, Target::parse))
{
    for (const PlannedUnit* unit : units)
        addUnit(*unit);
    for (const QString& path : unreachedFiles == UnreachedFiles::Include ? tree.paths() : QStringList()) {
        if (isSourceOrHeader(path))
            add(path);
    }
    for (auto& [path, file] : m_files)
        resolveIncludes(file);
    findHostLibraries();
    findPlatformRanges();
    for (const SurveyedFile& file : survey) {
        m_surveyedFiles[file.source.path] = {.source = &file.source,
                                             .surveyed = &file,
                                             .state =
                                                 file.source.problem.isEmpty() ? UnitState::Lexical : UnitState::Failed,
                                             .platform = {.nvidiaOnly = file.nvidiaOnly}};
    }
}

QStringList Program::filesParsedIn(const PlannedUnit& unit) const
{
    QStringList paths = m_facts.filesOfUnit(unit.unit.id);
    paths.removeIf([&](const QString& path) { return !m_files.contains(path); });
    return paths;
}

void Program::findHostLibraries()
{
    static const QRegularExpression cudaCode(R"(\b(__(device|global|host)__|cuda[A-Z]\w+)\b)");
    QMap<QString, QList<ProgramFile*>> libraries;
    for (auto& [path, file] : m_files)
        libraries[vendorFolderOf(path)] << &file;
    libraries.remove({});
    for (const QList<ProgramFile*>& files : std::as_const(libraries)) {
        const auto knowsClang = [](const ProgramFile* file) { return file->text().bytes().contains("__clang__"); };
        const auto hasCuda = [](const ProgramFile* file) {
            return QString::fromLatin1(file->text().bytes()).contains(cudaCode);
        };
        if (std::ranges::any_of(files, knowsClang) && std::ranges::none_of(files, hasCuda)) {
            for (ProgramFile* file : files)
                file->isInHostLibrary = true;
        }
    }
}

// A project may define its own macros inside a vendor's `#if` and test them elsewhere, so repeat until nothing changes,
// a few times at most.
void Program::findPlatformRanges()
{
    constexpr int maxRounds = 4;
    VendorMacros macros;
    QMultiHash<QString, const ProgramFile*> flagFiles;
    for (int step = 0; step < maxRounds; ++step) {
        for (auto& [path, file] : m_files)
            file.platform = platformRanges(file.text(), asSeenIn(file, macros, flagFiles));
        inheritPlatformRanges();
        const VendorMacros found{macrosOfOneVendor(&PlatformRanges::nvidiaOnly),
                                 macrosOfOneVendor(&PlatformRanges::amdOnly), vendorFlags(flagFiles)};
        if (std::exchange(macros, found) == found)
            break;
    }
}

QSet<QString> Program::macrosOfOneVendor(QList<Range> PlatformRanges::* side) const
{
    QSet<QString> onSide;
    QSet<QString> elsewhere;
    for (const auto& [path, file] : m_files) {
        const SourceText& text = file.text();
        for (const Directive& directive : text.directives()) {
            const int offset = text.token(directive.first).range.begin;
            // If the line before tests the name, this is a default or an include guard, and the build may define the
            // name too.
            const bool isDefault = text.spelling(directive.first - 1) == text.spelling(directive.operand());
            if (directive.kind == DirectiveKind::Define)
                (anyContains(file.platform.*side, offset) && !isDefault ? onSide : elsewhere)
                    .insert(text.text(directive.operand()));
        }
    }
    // The toolkit defines its own names, whatever a shim does.
    onSide.removeIf([](const QString& name) { return looksLikeToolkitName(name); });
    return onSide - elsewhere;
}

QHash<QString, bool> Program::vendorFlags(QMultiHash<QString, const ProgramFile*>& definingFiles) const
{
    definingFiles.clear();
    QHash<QString, QSet<bool>> forAmd;
    QHash<QString, QSet<bool>> forNvidia;
    QSet<QString> others;
    for (const auto& [path, file] : m_files) {
        const SourceText& text = file.text();
        for (const Directive& directive : text.directives()) {
            if (directive.kind != DirectiveKind::Define && text.spelling(directive.first + 1) != "undef")
                continue;
            const QString name = text.text(directive.operand());
            if (const std::optional<bool> value = flagDefinedIn(text, directive, file.platform.amdOnly)) {
                forAmd[name] << *value;
                definingFiles.insert(name, &file);
            } else if (const std::optional<bool> other = flagDefinedIn(text, directive, file.platform.nvidiaOnly)) {
                forNvidia[name] << *other;
            } else {
                others << name;
            }
        }
    }
    QHash<QString, bool> flags;
    for (const auto& [name, values] : forAmd.asKeyValueRange()) {
        const bool value = values.contains(true);
        if (values.size() == 1 && forNvidia.value(name) == QSet{!value} && !others.contains(name))
            flags.insert(name, value);
    }
    return flags;
}

const ProgramFile* Program::file(const QString& path) const
{
    for (const auto* files : {&m_files, &m_surveyedFiles}) {
        if (const auto found = files->find(path); found != files->end())
            return &found->second;
    }
    return nullptr;
}

QStringList Program::targetsWhere(const std::function<bool(const Target&)>& test) const
{
    QStringList names;
    for (const Target& target : m_targets) {
        if (test(target))
            names.append(target.name());
    }
    return names;
}

ProgramFile* Program::add(const QString& path)
{
    if (const auto found = m_files.find(path); found != m_files.end())
        return &found->second;
    if (!exclusionOf(path, m_options).isEmpty())
        return nullptr;
    ProgramFile& file = m_files[path];
    file.source = &m_tree.file(path);
    if (file.source->problem.isEmpty()) {
        file.facts = m_facts.file(path);
        file.state = file.facts ? file.facts->state : UnitState::Lexical;
    } else {
        file.state = UnitState::Failed;
    }
    return &file;
}

void Program::addUnit(const PlannedUnit& unit)
{
    for (const QString& path : sortedUnique(unit.closure.files + m_facts.filesOfUnit(unit.unit.id))) {
        ProgramFile* file = add(path);
        if (!file)
            continue;
        file->units.append(&unit);
        if (!file->facts && path == unit.unit.file)
            file->state = unit.unit.state;
    }
}

// Prefers the file that Clang included, then the one on the include paths, then the nearest file of that name.
void Program::resolveIncludes(ProgramFile& file) const
{
    const SourceText& text = file.text();
    const IncludeClosure guessed = file.units.isEmpty() && !text.includes().isEmpty()
                                       ? includeClosure(m_tree, m_catalog, file.path(), {}, Guessing::On)
                                       : IncludeClosure();
    for (const IncludeLine& include : text.includes()) {
        const std::pair place(file.path(), include.range.begin);
        QString target = guessed.targets.value(place);
        for (const PlannedUnit* unit : std::as_const(file.units))
            target = target.isEmpty() ? unit->closure.targets.value(place) : target;
        const QList<IncludeFact> seen = file.facts ? file.facts->includes.values(include.start) : QList<IncludeFact>();
        if (!seen.isEmpty())
            target = sortedUnique(mapped(seen, &IncludeFact::path)).last();
        if (!target.isEmpty())
            file.includeTargets.insert(include.range.begin, target);
    }
}

// A header that is included only from one vendor's code belongs wholly to that vendor.
void Program::inheritPlatformRanges()
{
    QMultiHash<QString, std::pair<const ProgramFile*, int>> includers;
    for (const auto& [path, file] : m_files) {
        for (auto target = file.includeTargets.begin(); target != file.includeTargets.end(); ++target)
            includers.insert(target.value(), {&file, target.key()});
    }
    for (const PlannedUnit* unit : std::as_const(m_units)) {
        if (unit->unit.isRequired)
            includers.remove(unit->unit.file);
    }

    for (const auto side : {&PlatformRanges::nvidiaOnly, &PlatformRanges::amdOnly}) {
        const auto onSide = [&](const auto& place) { return anyContains(place.first->platform.*side, place.second); };
        for (bool changed = true; std::exchange(changed, false);) {
            for (auto& [path, file] : m_files) {
                const QList<Range> whole{{0, int(file.text().bytes().size())}};
                if (includers.contains(path) && file.platform.*side != whole &&
                    std::ranges::all_of(includers.values(path), onSide)) {
                    file.platform.*side = whole;
                    changed = true;
                }
            }
        }
    }
}

} // namespace portside
