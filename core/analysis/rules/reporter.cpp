// SPDX-License-Identifier: GPL-3.0-or-later
#include "reporter.h"

#include "core/analysis/program/supportincludes.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/source/catalog/supportheaders.h"
#include "core/source/lexer/codeprint.h"

#include "core/source/lexer/statementbounds.h"
#include "remoteness.h"
#include <QRegularExpression>

namespace portside {
namespace {

// Code under `#if 0`, or after `#if 1`.
bool isCommentedOut(const Place& place)
{
    const SourceText& text = place.file->text();
    const auto isConstant = [&](const Branch& branch, std::string_view value) {
        const int operand = branch.directive.operand();
        return operand + 1 == branch.directive.end && text.spelling(operand) == value;
    };
    return std::ranges::any_of(text.branches(), [&](const Branch& branch) {
        return branch.body.contains(place.range.begin) &&
               (isConstant(branch, "0") || (branch.previous >= 0 && isConstant(text.branches()[branch.previous], "1")));
    });
}

// The code that identifies an occurrence outside C++: the line of a script, or the hash of a binary.
QString codeOfSurveyed(const Place& place)
{
    const LineIndex& lines = place.file->text().lines();
    const auto& binary = place.file->surveyed->binary;
    return binary ? binary->hash : lines.textOf(lines.lineOf(place.range.begin)).simplified();
}

// The code that identifies an occurrence: its statement, and the statements of the same function that its steps point
// to, such as the start of a loop or a declaration.
QString codeOf(const Location& location, const QString& ownName)
{
    const Place& place = location.place;
    if (place.file->surveyed)
        return codeOfSurveyed(place);
    const SourceText& text = place.file->text();
    const FunctionExtent* function = place.file->functionAt(place.range.begin);
    const QStringList names{ownName, function ? function->name : QString()};
    QStringList statements{normalisedStatement(text, place.range, names)};
    for (const Step& step : location.steps) {
        if (function && step.file == place.file->path() && function->range.contains(step.offset))
            statements.append(normalisedStatement(text, {step.offset, step.offset + 1}, names));
    }
    return sortedUnique(statements).join('\n');
}

// These options do not affect parsing, but they do affect the results and the speed that a test measured.
QString codeGenerationOptionsOf(const QStringList& command)
{
    static const QRegularExpression option(
        R"((?<=^|[ ,=])--?(O(\d|s|fast)|G\b|device-debug|use[_-]fast[_-]math|(fmad|ftz|prec-div|prec-sqrt|maxrregcount)[= ]\w+|)"
        R"(f(no-)?(fast-math|fp-contract|unsafe-math|finite-math|gpu-|denormal)[\w=-]*))");
    QStringList options;
    for (const QRegularExpressionMatch& match : option.globalMatch(command.join(' ')))
        options.append(match.captured(1).replace(' ', '='));
    return sortedUnique(options).join(' ');
}

// A key is a name alone, or starts with the path of a file.
EnclosingSymbol enclosingSymbolOf(const QString& key, const QList<Location>& locations, const Program& program)
{
    static const QRegularExpression pathEnd("[:#]|$");
    EnclosingSymbol enclosing;
    for (const QRegularExpressionMatch& end : pathEnd.globalMatch(key)) {
        if (enclosing.file.isEmpty() && program.file(key.left(end.capturedStart())))
            enclosing = {key.left(end.capturedStart()), key.mid(end.capturedEnd())};
    }
    if (enclosing.file.isEmpty())
        return enclosing;
    QStringList scopes;
    QHash<const ProgramFile*, QList<Range>> rangesByFile;
    for (const Location& location : locations) {
        if (location.place.file->surveyed)
            scopes << codeOfSurveyed(location.place);
        else
            rangesByFile[location.place.file] << location.place.range;
    }
    for (const auto& [file, ranges] : rangesByFile.asKeyValueRange()) {
        for (const QStringList& tokens : normalisedScopes(file->text(), ranges, enclosing.name))
            scopes << tokens.join(QString());
    }
    enclosing.body = hashOfParts(sortedUnique(scopes));
    return enclosing;
}

Occurrence occurrenceOf(const Location& location, const EnclosingSymbol& enclosing, bool isHandled)
{
    const ProgramFile& file = *location.place.file;
    const SourceFile& onDisk = file.source->onDisk();
    const LineIndex& lines = onDisk.text.lines();
    const Range range = location.place.range;
    // A constant that is handed from class to class under one name would give the same step again and again.
    QList<Step> steps = location.steps;
    const auto repeats = std::ranges::unique(steps, {}, &Step::text);
    steps.erase(repeats.begin(), repeats.end());
    return {.file = onDisk.path,
            .fileHash = onDisk.hash,
            .range = range,
            .line = lines.lineOf(range.begin),
            .column = lines.columnOf(range.begin),
            .endLine = lines.lineOf(std::max(range.begin, range.end - 1)),
            .method = file.methodAt(range.begin),
            .grade = file.state,
            .symbol = location.symbol,
            .steps = steps,
            .code = hashOfParts({codeOf(location, enclosing.name)}),
            .isHandled = isHandled};
}

// Some names of the support headers are also CUDA's.
bool isTranslatedAlready(const Place& place, const QString& replacement)
{
    return place.file && replacement.startsWith("hip_compat::") &&
           place.file->text().spelling(place.token() - 1) == "::" &&
           place.file->text().spelling(place.token() - 2) == "hip_compat";
}

} // namespace

Location locationIn(const Trace& trace, const Place& place, const QString& symbol, const QList<Step>& steps)
{
    const bool counts =
        place.file && (!trace.isForcedBranchParse || place.file->methodAt(place.range.begin) == Method::Lexical);
    return {counts ? place : Place(), symbol, steps};
}

Location locationOfSourceString(const ProgramFile& string, const Program& program)
{
    const SourceFile& host = *string.source->host;
    const Range range = string.source->rangeInHost;
    const int lineEnd = host.text.lines().rangeOf(host.text.lines().lineOf(range.begin)).end;
    return {{program.file(host.path), {range.begin, std::min(range.end, lineEnd)}},
            string.source->nameInHost(),
            {{Message::tr("The build does not compile this string, so its errors appear only at run time.")}}};
}

QString functionKey(const Place& place, const QString& function)
{
    return (place.file ? place.file->path() : QString()) + ':' + function;
}

QString functionAround(const Place& place)
{
    if (!place.file)
        return {};
    if (const FunctionExtent* function = place.file->functionAt(place.range.begin))
        return function->name;
    const SourceText& text = place.file->text();
    const Directive* directive = text.directiveOf(place.token());
    if (directive && directive->kind == DirectiveKind::Define)
        return text.text(directive->operand());
    const int name = text.guessFunctionAround(place.token());
    return name < 0 ? fileNameOf(place.file->path()) : text.text(name);
}

bool Reporter::report(const Claim& claim, const Location& location)
{
    const QStringList targets = claim.targets.value_or(mapped(m_program.targets(), &Target::name));
    if (targets.isEmpty() || !location.place.isCompiledForAmd() || isSupportHeader(location.place.file->text().bytes()))
        return false;
    // Such code is still renamed, but no build compiles it.
    if (m_rule.id != "api.mapped" && isCommentedOut(location.place))
        return false;
    // Nobody tunes a test.
    if (claim.failsAs == Failure::Slower && !claim.isHandled && isTest(location.place.file->path()))
        return false;
    Group& group = m_groups[claim.key];
    const auto rank = [](const Claim& of) { return std::tuple(of.isHandled, of.failsAs, -int(of.suggestedClass)); };
    if (group.locations.isEmpty() || rank(claim) < rank(group.claim))
        group.claim = claim;
    group.targets = sortedUnique(group.targets + targets);
    const std::pair place(location.place.file->path(), location.place.range);
    if (!group.locations.contains(place) || claim.failsAs < group.locations[place].first)
        group.locations.insert(place, {claim.failsAs, location});
    if (!claim.isHandled)
        group.unhandled << location.place;
    return true;
}

bool Reporter::translate(const Place& place, const QString& replacement)
{
    return translate(place.file, {place.range, replacement.toUtf8()});
}

bool Reporter::translateForBoth(const Place& place, const QString& replacement)
{
    return translate(place.file, {.range = place.range, .replacement = replacement.toUtf8(), .suitsNvcc = true});
}

bool Reporter::translate(const ProgramFile* file, const Edit& edit)
{
    const Place place{file, edit.range};
    if (isTranslatedAlready(place, edit.replacement))
        return true;
    if (!place.isCompiledForAmd() || isSupportHeader(place.file->text().bytes()) ||
        (!canUseSupportHeaders(*place.file) && !supportNamesIn(edit.replacement).isEmpty()))
        return false;
    m_edits[place.file->source->onDisk().path].append(edit);
    return true;
}

void Reporter::offer(const QString& key, const Message& title, const Place& place, const QString& replacement,
                     const QString& kernel)
{
    if (isTranslatedAlready(place, replacement))
        return;
    Draft& draft = m_drafts[key][place.file->path() + title.id + kernel];
    draft.kernel = kernel;
    draft.title = title;
    draft.file = place.file;
    draft.replacements.insert(place.range, replacement);
}

void Reporter::offerForBoth(const QString& key, const Message& title, const Place& place, const QString& replacement)
{
    offer(key, title, place, replacement);
    m_drafts[key][place.file->path() + title.id].suitsNvcc = true;
}

void Reporter::offerSharedFix(const QSet<QString>& keys, const Message& title,
                              const QList<std::pair<Place, QString>>& replacements)
{
    QMap<QString, Draft> byFile;
    for (const auto& [place, replacement] : replacements) {
        if (isTranslatedAlready(place, replacement))
            continue;
        Draft& draft = byFile[place.file->path()];
        draft.title = title;
        draft.file = place.file;
        draft.replacements.insert(place.range, replacement);
    }
    m_sharedFix = mapped(byFile, [&](const Draft& draft) { return fixOf(draft, {}); });
    for (Fix& part : m_sharedFix)
        part.id = hashOfParts({m_rule.id});
    m_keysOfSharedFix = keys;
}

QList<Fix> Reporter::sharedFixAt(const QList<Occurrence>& occurrences) const
{
    QList<Fix> parts;
    for (Fix part : m_sharedFix) {
        QList<Occurrence> inFile = occurrences;
        inFile.removeIf([&](const Occurrence& each) { return each.file != part.file; });
        if (inFile.isEmpty())
            continue;
        part.edits.removeIf([&](const Edit& edit) {
            return std::ranges::none_of(inFile, [&](const Occurrence& each) { return editReaches(edit, each); });
        });
        part.edits.squeeze();
        parts.append(part);
    }
    return parts;
}

Fix Reporter::fixOf(const Draft& draft, const EnclosingSymbol& enclosing) const
{
    Fix fix{.title = draft.title, .file = draft.file->source->onDisk().path};
    // The id leaves out the path of the finding's own file, so that a decision on the fix survives renaming that file.
    QStringList identity{fix.file == enclosing.file ? QString() : fix.file};
    for (auto edit = draft.replacements.begin(); edit != draft.replacements.end(); ++edit) {
        if (!fix.edits.isEmpty() && fix.edits.last().range.overlaps(edit.key()))
            continue;
        fix.edits.append({.range = edit.key(), .replacement = edit.value().toUtf8(), .suitsNvcc = draft.suitsNvcc});
        identity << normalisedStatement(draft.file->text(), edit.key(), {enclosing.name}) << edit.value();
    }
    // An optimisation rests on all of the code that was simulated, so any change to its file takes a new decision.
    if (!draft.kernel.isEmpty()) {
        fix.kernels << draft.kernel;
        identity << draft.kernel << draft.file->source->hash;
    }
    fix.id = hashOfParts(identity);
    return fix;
}

QList<Finding> Reporter::findings() const
{
    return mapped(m_groups, [&](const Group& group) { return findingOf(group); });
}

Finding Reporter::findingOf(const Group& group) const
{
    const Claim& claim = group.claim;
    // The places that fail in the worst way come first.
    QList<std::pair<Failure, Location>> reported = group.locations.values();
    std::ranges::stable_sort(reported, {}, &std::pair<Failure, Location>::first);
    const QList<Location> locations = mapped(reported, [](const auto& entry) { return entry.second; });
    const EnclosingSymbol enclosing = enclosingSymbolOf(claim.key, locations, m_program);
    Finding finding{.id = findingId(m_rule.id, claim.key),
                    .rule = m_rule.id,
                    .key = claim.key,
                    .title = claim.title,
                    .layer = m_rule.layer,
                    .suggestedClass = claim.isHandled ? RemediationClass::Warnings : claim.suggestedClass,
                    .failsAs = claim.failsAs,
                    .outcome = claim.outcome,
                    .dependency = claim.dependency,
                    .proposal = claim.proposal,
                    .targets = group.targets,
                    .occurrences = mapped(locations,
                                          [&](const Location& each) {
                                              return occurrenceOf(each, enclosing,
                                                                  !group.unhandled.contains(each.place));
                                          }),
                    .enclosing = enclosing};

    for (qsizetype index = 0; index < locations.size(); ++index) {
        if (const std::optional<Step> macro =
                m_rule.layer == Layer::Numerical ? m_macros.stepInto(locations[index].place) : std::nullopt)
            finding.occurrences[index].steps.prepend(*macro);
    }
    if (finding.occurrences.size() > 1) {
        QHash<QString, int> remoteness;
        for (const QString& path : finding.files())
            remoteness.insert(path, remotenessOf(path));
        // A finding opens on a place that needs a person.
        std::ranges::stable_sort(finding.occurrences, {}, [&](const Occurrence& each) {
            return std::pair(each.isHandled, remoteness.value(each.file));
        });
    }
    finding.fixes = mapped(m_drafts.value(claim.key), [&](const Draft& draft) { return fixOf(draft, enclosing); });
    if (m_keysOfSharedFix.contains(claim.key))
        finding.fixes += sharedFixAt(finding.occurrences);

    QStringList flags;
    for (const QString& path : finding.files()) {
        for (const PlannedUnit* planned : m_program.file(path)->units) {
            QString& ofUnit = m_flagsOfUnit[planned];
            if (ofUnit.isEmpty())
                ofUnit = planned->unit.flagsHash + codeGenerationOptionsOf(planned->unit.command);
            flags.append(ofUnit);
            for (const Unit& step : planned->otherSteps)
                flags.append(step.flagsHash + codeGenerationOptionsOf(step.command));
            finding.configurations.append(planned->unit.configuration);
        }
    }
    finding.configurations = sortedUnique(finding.configurations);
    finding.fingerprint = {.code = codeHashOf(finding.occurrences),
                           .flags = hashOfParts(sortedUnique(flags)),
                           .targets = finding.targets,
                           .catalog = m_program.catalog().hash()};
    return finding;
}

} // namespace portside
