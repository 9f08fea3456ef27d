// SPDX-License-Identifier: GPL-3.0-or-later
#include "architecturechoice.h"

#include "core/analysis/program/unitfiles.h"
#include "core/base/util/lists.h"
#include "core/source/lexer/callsyntax.h"
#include "lostwork.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace portside {
namespace {

// Every compute capability that code may have a branch for, then the host pass.
constexpr std::array olderArchitectures{1210, 1200, 1100, 1030, 1010, 1000, 900, 890, 880, 870, 860, 800, 750, 720, 700,
                                        620,  610,  600,  530,  520,  500,  370, 350, 320, 300, 200, 130, 100, 0};

// Reads `sm_80`, `compute_80`, CMake's `75;80-real` and PyTorch's `8.0+PTX`.
QList<int> architecturesInBuildFiles(const ScriptUses& scripts)
{
    static const QRegularExpression number(R"((?:sm_|compute_|(?<![\w.]))(\d{1,2})\.?(\d)[af]?(?![\w.]))");
    QList<int> values;
    for (const ScriptUse& use : scripts.of("build.cuda-arch")) {
        if (use.marker->name != "NVIDIA architectures" || use.unitCount > 0)
            continue;
        const bool isVariable = use.text == use.text.toUpper();
        const QString text =
            isVariable ? use.place.file->text().text(Range{use.place.range.end, use.statement.end}) : use.text;
        for (const QRegularExpressionMatch& match : number.globalMatch(text))
            values << (match.captured(1) + match.captured(2)).toInt() * 10;
    }
    values.removeIf([](int value) { return value < 500 || std::ranges::count(olderArchitectures, value) == 0; });
    return values;
}

bool mayTakeArguments(const SourceText& text, const Definition& function, qsizetype count)
{
    const QString head = text.text(text.rangeOf(function.nameToken, function.open));
    const qsizetype most = function.parameters.size();
    return count == most || head.contains("...") || (count < most && head.contains('='));
}

} // namespace

ArchitectureChooser::ArchitectureChooser(const Program& program, const ScriptUses& scripts, GuardConditions& conditions,
                                         const Obstacles& obstacles, const QList<Place>& uses)
    : m_conditions(conditions), m_obstacles(obstacles), m_inBuildFiles(architecturesInBuildFiles(scripts))
{
    if (uses.isEmpty())
        return;
    m_groups = findGuardGroups(program, conditions, uses);
    for (qsizetype index = 0; index < m_groups.size(); ++index) {
        for (const GuardScope& scope : m_groups.at(index))
            m_scopes.insert(scope.place.file, {scope.place.range, index});
    }
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (const Definition& function : definitionsIn(text)) {
            const Place body{&file, text.rangeOf(function.open, function.close)};
            m_bodies.insert(function.name, body);
            m_functions.insert(body, function);
        }
        for (const Directive& macro : text.directives()) {
            if (macro.kind == DirectiveKind::Define && macro.operand() + 1 < macro.end)
                m_bodies.insert(text.text(macro.operand()), {&file, text.rangeOf(macro.operand() + 1, macro.end - 1)});
        }
    }
}

const ArchitectureChoice* ArchitectureChooser::choiceAt(const Place& place)
{
    for (const auto& [range, group] : m_scopes.values(place.file)) {
        if (!range.contains(place.range.begin))
            continue;
        const auto [known, isNew] = m_choices.try_emplace(group);
        if (isNew)
            known->second = choose(m_groups.at(group));
        return known->second ? &*known->second : nullptr;
    }
    return nullptr;
}

QList<int> ArchitectureChooser::architecturesBuiltFor(const GuardGroup& group) const
{
    QList<int> values;
    QSet<const PlannedUnit*> units;
    for (const GuardScope& scope : group)
        units += QSet(scope.place.file->units.begin(), scope.place.file->units.end());
    for (const PlannedUnit* unit : std::as_const(units)) {
        if (unit->unit.hasDeviceCode() && !unit->flags.nvcc.architectures.isEmpty())
            values += unit->flags.nvcc.architectureValues();
    }
    values = values.isEmpty() ? m_inBuildFiles : values;
    return values.isEmpty() ? NvccOptions().architectureValues() : sortedUnique(values);
}

bool ArchitectureChooser::takesSameBranches(const GuardGroup& group, int one, int other)
{
    for (const GuardScope& scope : group) {
        for (const IfChain& chain : scope.chains) {
            for (const Branch* branch : chain.branches) {
                if (m_conditions.isTaken(*chain.file, *branch, one) !=
                    m_conditions.isTaken(*chain.file, *branch, other))
                    return false;
            }
        }
    }
    return true;
}

// A function or macro is also untranslatable if the translation drops its work.
Place ArchitectureChooser::untranslatableCodeIn(const Place& definition)
{
    constexpr int deepestCall = 64;
    if (m_untranslatable.contains(definition) || m_depth > deepestCall || !definition.isCompiledForAmd())
        return m_untranslatable.value(definition);
    m_untranslatable.insert(definition, {});
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    const ArchitectureChoice* choice = choiceAt(definition);
    const auto isInScope = [&](const auto& scope) { return scope.first.contains(definition.range.begin); };
    // The group that is being chosen for judges its own code.
    if (!choice && std::ranges::any_of(m_scopes.values(definition.file), isInScope))
        return m_untranslatable.take(definition);
    const auto overlaps = [&](const IfChain& chain) {
        return chain.file == definition.file && chain.range().overlaps(definition.range);
    };
    const Obstacle obstacle =
        choice && std::ranges::any_of(choice->chainsThatLoseWork, overlaps)
            ? choice->obstacle
            : firstObstacle(definition, choice ? choice->built.last() : 0, choice ? choice->value : 0);
    return m_untranslatable[definition] = obstacle.code;
}

// Each clue in the call rules out the namesakes that do not fit it, unless none does.
QList<Place> ArchitectureChooser::bodiesNamedAt(const SourceText& text, int token) const
{
    QList<Place> bodies = m_bodies.values(text.text(token));
    const auto prefer = [&](const auto& fits) {
        const auto mayBeMeant = [&](const Place& body) {
            return m_functions.contains(body) && fits(body.file->text(), m_functions[body]);
        };
        if (std::ranges::any_of(bodies, mayBeMeant))
            bodies.removeIf([&](const Place& body) { return m_functions.contains(body) && !mayBeMeant(body); });
    };
    if (bodies.size() > 1) {
        const std::string_view before = text.spelling(token - 1);
        const QString qualifier = ' ' + text.text(token - 2);
        if (before == "::")
            prefer([&](const SourceText&, const Definition& each) { return each.scope.endsWith(qualifier); });
        else if (before == "." || before == "->")
            prefer([](const SourceText& its, const Definition& each) { return isInClassScope(its, each.close); });
        else if (!isInClassScope(text, token) && !text.token(token).inDirective)
            prefer([](const SourceText& its, const Definition& each) { return !isInClassScope(its, each.close); });
        if (text.spelling(token + 1) == "(")
            prefer([&](const SourceText& its, const Definition& each) {
                return mayTakeArguments(its, each, text.argumentsAt(token + 1).size());
            });
    }
    std::ranges::sort(bodies, {}, [](const Place& body) { return std::pair(body.file->path(), body.range); });
    return bodies;
}

Obstacle ArchitectureChooser::firstObstacle(const Place& code, int newest, int architecture)
{
    const ProgramFile& file = *code.file;
    const SourceText& text = file.text();
    // The scan parsed the file for the newest architecture. What it skipped all the same, other macros turn off.
    const auto isTurnedOff = [&](int offset) {
        return file.facts && anyContains(file.facts->skipped, offset) &&
               !m_conditions.isCompiled(file, offset, newest).has_value();
    };
    for (const Place& obstacle : m_obstacles.within(code)) {
        if (m_conditions.isCompiled(file, obstacle.range.begin, architecture) != false &&
            !isTurnedOff(obstacle.range.begin))
            return {obstacle, obstacle};
    }
    for (const int index : m_conditions.compiledTokens(code, architecture)) {
        const Place token{&file, text.token(index).range};
        if (Obstacles::stopsBuild(text, index) && m_conditions.isCompiled(file, token.range.begin, newest) == false)
            return {token, token};
        for (const Place& body : text.isIdentifier(index) ? bodiesNamedAt(text, index) : QList<Place>()) {
            const bool isUse = text.spelling(index + 1) == "(" || text.spelling(index + 1) == "<" ||
                               body.file->text().token(body.token()).inDirective;
            const Place inside = isUse && mayShareAUnit(file, *body.file) ? untranslatableCodeIn(body) : Place();
            if (inside.file && !isTurnedOff(token.range.begin))
                return {token, inside};
        }
    }
    return {};
}

Obstacle ArchitectureChooser::firstObstacle(const GuardGroup& group, int newest, int architecture)
{
    for (const GuardScope& scope : group) {
        for (const IfChain& chain : scope.chains) {
            if (const Obstacle obstacle = firstObstacle({chain.file, chain.range()}, newest, architecture))
                return obstacle;
        }
    }
    return {};
}

// Where the device fetches from a texture, the host's branch has to read something else.
bool ArchitectureChooser::hostReadsOtherData(const GuardGroup& group, int newest)
{
    static const QRegularExpression fetch(R"(^(tex|surf)([123]D|Cubemap))");
    const auto fetches = [&](const IfChain& chain) {
        const auto isFetch = [](const Place& each) { return each.file && each.text().contains(fetch); };
        const Place code{chain.file, chain.range()};
        return std::ranges::any_of(m_obstacles.within(code) << firstObstacle(code, newest, newest).code, isFetch);
    };
    return std::ranges::any_of(group, [&](const GuardScope& scope) {
        return std::ranges::any_of(scope.chains, fetches) || readsHostCopy(scope, m_conditions, newest);
    });
}

ArchitectureChoice ArchitectureChooser::choose(const GuardGroup& group)
{
    ArchitectureChoice choice{.built = architecturesBuiltFor(group)};
    const int newest = choice.value = choice.built.last();
    choice.obstacle = firstObstacle(group, newest, newest);
    // Where plain renaming fails to build, that is better than a build that drops work.
    const bool mayLoseWork = choice.obstacle && !firstObstacle(group, newest, 0);
    for (const int older : olderArchitectures) {
        if (!choice.obstacle || older >= newest || firstObstacle(group, newest, older) ||
            (older == 0 && hostReadsOtherData(group, newest)))
            continue;
        QList<IfChain> losing;
        for (const GuardScope& scope : group)
            losing += chainsThatLoseWork(scope, m_conditions, newest, older);
        // An old GPU may do without some work, as the host then avoids it. No GPU runs the host's stubs.
        if (losing.isEmpty() || (mayLoseWork && choice.value == newest && older > 0)) {
            choice.value = older;
            choice.chainsThatLoseWork = losing;
        }
        if (losing.isEmpty())
            break;
    }
    choice.alike = choice.built;
    choice.alike.removeIf([&](int built) { return !takesSameBranches(group, built, choice.value); });
    if (choice.value > 0 && !choice.alike.isEmpty())
        choice.value = choice.alike.last();
    return choice;
}

} // namespace portside
