// SPDX-License-Identifier: GPL-3.0-or-later
#include "reporter.h"

#include "core/base/hash.h"
#include "core/base/lists.h"

namespace portside {
namespace {

bool endsStatement(const SourceText& text, int index)
{
    const std::string_view spelling = text.spelling(index);
    const bool endsDirective =
        (text.token(index).inDirective || text.token(index + 1).inDirective) && text.token(index + 1).startsLine;
    return spelling.empty() || spelling == ";" || spelling == "{" || spelling == "}" || endsDirective;
}

// The tokens of the statement around a range, so that neither moving nor reformatting it changes the text.
QString statementAround(const SourceText& text, Range range)
{
    constexpr int reach = 100;
    if (range.size() == 0)
        return {};
    const int begin = text.tokenAt(range.begin);
    const int end = text.tokenAt(range.end - 1);
    int first = begin;
    while (first > begin - reach && !endsStatement(text, first - 1))
        --first;
    QString statement;
    for (int index = first; index < end + reach; ++index) {
        statement += text.text(index);
        if (index >= end && endsStatement(text, index))
            break;
    }
    return statement;
}

Occurrence occurrenceOf(const Sighting& sighting)
{
    const ProgramFile& file = *sighting.file;
    const LineIndex& lines = file.text().lines();
    const Range range = sighting.range;
    return {.file = file.path(),
            .fileHash = file.source->hash,
            .range = range,
            .line = lines.lineOf(range.begin),
            .column = lines.columnOf(range.begin),
            .endLine = lines.lineOf(std::max(range.begin, range.end - 1)),
            .method = file.methodAt(range.begin),
            .grade = file.state,
            .symbol = sighting.symbol,
            .steps = sighting.steps};
}

} // namespace

Step stepAt(const Message& text, const ProgramFile& file, int offset)
{
    return {text, file.path(), file.text().lines().lineOf(offset)};
}

void Reporter::report(const Claim& claim, const Sighting& sighting)
{
    const QStringList targets = claim.targets.value_or(mapped(m_program.targets(), &Target::name));
    if (targets.isEmpty() || !sighting.file->reachesAmd(sighting.range.begin))
        return;
    Group& group = m_groups[claim.key];
    const auto danger = [](const Claim& of) { return std::pair(of.failsAs, -int(of.suggestedClass)); };
    if (group.sightings.isEmpty() || danger(claim) < danger(group.claim))
        group.claim = claim;
    group.targets = sortedUnique(group.targets + targets);
    const std::pair place(sighting.file->path(), sighting.range);
    if (!group.sightings.contains(place))
        group.sightings.insert(place, sighting);
}

QList<Finding> Reporter::findings() const
{
    return mapped(m_groups, [&](const Group& group) { return findingOf(group); });
}

Finding Reporter::findingOf(const Group& group) const
{
    const Claim& claim = group.claim;
    Finding finding{.id = findingId(m_rule.id, claim.key),
                    .rule = m_rule.id,
                    .key = claim.key,
                    .title = claim.title,
                    .layer = m_rule.layer,
                    .suggestedClass = claim.suggestedClass,
                    .failsAs = claim.failsAs,
                    .outcome = claim.outcome,
                    .dependency = claim.dependency,
                    .proposal = claim.proposal,
                    .targets = group.targets,
                    .occurrences = mapped(group.sightings, occurrenceOf)};
    QStringList statements;
    for (const Sighting& sighting : group.sightings)
        statements.append(statementAround(sighting.file->text(), sighting.range));
    statements.sort();

    QStringList flags;
    for (const QString& path : finding.files()) {
        for (const PlannedUnit* planned : m_program.file(path)->units) {
            flags.append(planned->unit.flagsHash);
            finding.configurations.append(planned->unit.configuration);
        }
    }
    finding.configurations = sortedUnique(finding.configurations);
    finding.basis = {.code = hashOfParts(statements),
                     .flags = hashOfParts(sortedUnique(flags)),
                     .stack = hashOfParts(QStringList{m_program.catalog().hash()} + finding.targets)};
    return finding;
}

} // namespace portside
