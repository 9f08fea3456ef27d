// SPDX-License-Identifier: GPL-3.0-or-later
#include "manualfinding.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/lists.h"
#include "core/model/lineindex.h"
#include "core/model/storedjson.h"
#include "decision.h"

#include <QDir>

namespace portside {
namespace {

Occurrence occurrenceAt(const QString& place, const ManualFinding& manual, const ScanResult& scan)
{
    static const QRegularExpression withLine(R"(^(.*?)(?::(\d+))?$)");
    const QRegularExpressionMatch match = withLine.match(place.trimmed());
    const QString path = QDir::cleanPath(match.captured(1).replace('\\', '/'));
    const int line = std::max(1, match.captured(2).toInt());
    const QString hash = scan.files.value(path).hash;
    const LineIndex lines(scan.texts.value(hash));
    return {.file = path,
            .fileHash = hash,
            .range = match.hasCaptured(2) && line <= lines.lineCount() ? lines.rangeOf(line) : Range(),
            .line = line,
            .endLine = line,
            .method = Method::Manual,
            .symbol = manual.call};
}

Finding findingOf(const QString& id, const ManualFinding& manual, const ScanResult& scan)
{
    return {.id = id,
            .rule = ManualFinding::rule,
            .key = manual.title,
            .title = Message::verbatim(manual.title),
            .layer = manual.layer,
            .suggestedClass = manual.suggestedClass,
            .failsAs = manual.failsAs,
            .outcome = HipifyOutcome::NotScannable,
            .dependency = manual.dependency,
            .proposal = manual.proposal.isEmpty() ? Message() : Message::verbatim(manual.proposal),
            .targets = scan.info.targets,
            .basis = {.stack = hashOfParts(scan.info.targets)},
            .detection = Detection::Present,
            .lastSeen = scan.info.number,
            .occurrences =
                mapped(manual.places, [&](const QString& place) { return occurrenceAt(place, manual, scan); })};
}

} // namespace

QString ManualFinding::freshId() const
{
    return findingId(rule, hashOfParts(QStringList{title, dependency, call} + sortedUnique(places)));
}

Change ManualFinding::definitionAs(const QString& id) const
{
    if (title.trimmed().isEmpty())
        throw Error(Message::tr("A finding needs a title.").text());
    return {id, field::definition, stored::toColumn(*this).toString()};
}

std::optional<ManualFinding> ManualFinding::find(const QString& id, const DecisionLog& log)
{
    const QString json = log.valueOf(id, field::definition);
    return json.isEmpty() ? std::nullopt : std::optional(stored::fromText<ManualFinding>(json));
}

ScanResult withManualFindings(ScanResult scan, const DecisionLog& log)
{
    scan.findings.removeIf([](const Finding& finding) { return finding.rule == ManualFinding::rule; });
    for (const QString& id : log.subjectsWith(field::definition)) {
        if (const std::optional<ManualFinding> manual = ManualFinding::find(id, log))
            scan.findings.append(findingOf(id, *manual, scan));
    }
    std::ranges::stable_sort(scan.findings, reviewedBefore);
    return scan;
}

} // namespace portside
