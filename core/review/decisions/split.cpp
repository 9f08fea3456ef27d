// SPDX-License-Identifier: GPL-3.0-or-later
#include "split.h"

#include "core/base/model/storedjson.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/source/lexer/codeprint.h"
#include "decision.h"
#include "retest.h"

namespace portside {
namespace {

/// Identifies one occurrence among those of its finding.
struct Anchor {
    QString file;
    QString function;
    QString symbol;
    QString code;
    /// A hash of the function.
    QString body;
    /// Its index among the function's identical statements, the number of those, and a hash of the next statement.
    int rank = 0;
    int duplicates = 0;
    QString next;
    /// Whether the function uses the symbol only once.
    bool isAlone = false;
    PORTSIDE_FIELDS_STORED_AS("file, function, symbol, code, body, rank, twins, next, isAlone", file, function, symbol,
                              code, body, rank, duplicates, next, isAlone)

    bool operator==(const Anchor&) const = default;

    QString toJson() const { return stored::toColumn(*this).toString(); }
    Change recordedFor(const QString& id) const
    {
        return {id, field::anchor + '/' + hashOfParts({toJson()}), toJson()};
    }
};

/// Returns anchors by occurrence index, for the symbol's occurrences in the files that `isInFileOf` selects.
QMap<int, Anchor> anchorsOf(const Finding& finding, const QString& symbol, const ScanResult& scan,
                            const std::function<bool(const Occurrence&)>& isInFileOf)
{
    QSet<QString> files;
    for (const Occurrence& occurrence : finding.occurrences) {
        if (occurrence.symbol == symbol && isInFileOf(occurrence))
            files.insert(occurrence.file);
    }
    QHash<QString, SourceText> texts;
    QHash<QString, int> ranks;
    QHash<QString, int> uses;
    QMap<int, Anchor> anchors;
    for (int index = 0; index < finding.occurrences.size(); ++index) {
        const Occurrence& occurrence = finding.occurrences[index];
        if (occurrence.symbol != symbol || !files.contains(occurrence.file))
            continue;
        if (!texts.contains(occurrence.file))
            texts.insert(occurrence.file, SourceText(scan.texts.value(occurrence.fileHash)));
        const SourceText& text = texts[occurrence.file];
        Anchor anchor{occurrence.file, text.text(text.guessFunctionAround(text.tokenAt(occurrence.range.begin))),
                      symbol, occurrence.code,
                      hashOfParts({normalisedScope(text, occurrence.range, {}).join(QString())})};
        anchor.rank = ranks[anchor.file + ':' + anchor.function + anchor.code]++;
        ++uses[anchor.file + ':' + anchor.function];
        int end = text.tokenAt(occurrence.range.begin);
        while (end < text.tokenCount() && text.spelling(end) != ";")
            ++end;
        anchor.next = hashOfParts({normalisedStatement(text, text.token(end + 1).range, {})});
        anchors.insert(index, anchor);
    }
    for (Anchor& anchor : anchors) {
        anchor.duplicates = ranks[anchor.file + ':' + anchor.function + anchor.code];
        anchor.isAlone = uses[anchor.file + ':' + anchor.function] == 1;
    }
    return anchors;
}

// Matches from strict to loose: an unchanged location, a rewritten statement, then a moved or renamed function.
int locate(const QList<Anchor>& known, const QMap<int, Anchor>& anchors)
{
    using Stage = bool (*)(const Anchor&, const Anchor&);
    const QList<Stage> stages{
        [](const Anchor& a, const Anchor& b) {
            return std::tie(a.file, a.function, a.code, a.next) == std::tie(b.file, b.function, b.code, b.next);
        },
        [](const Anchor& a, const Anchor& b) {
            return std::tie(a.file, a.function, a.code, a.rank, a.duplicates) ==
                   std::tie(b.file, b.function, b.code, b.rank, b.duplicates);
        },
        [](const Anchor& a, const Anchor& b) {
            return std::tie(a.file, a.function) == std::tie(b.file, b.function) && a.isAlone && b.isAlone;
        },
        [](const Anchor& a, const Anchor& b) {
            return !a.body.isEmpty() && std::tie(a.body, a.code, a.rank) == std::tie(b.body, b.code, b.rank);
        }};
    for (const Stage stage : stages) {
        QList<int> found;
        for (auto anchor = anchors.begin(); anchor != anchors.end(); ++anchor) {
            if (std::ranges::any_of(known, [&](const Anchor& each) { return stage(each, *anchor); }))
                found.append(anchor.key());
        }
        if (found.size() == 1)
            return found.first();
    }
    return -1;
}

// A function with an identical copy cannot be identified by its body: once it is deleted, the copy would match.
Anchor anchorAt(int index, const QMap<int, Anchor>& anchors)
{
    Anchor anchor = anchors[index];
    const auto isCopy = [&](const Anchor& other) {
        return other.body == anchor.body &&
               std::tie(other.file, other.function) != std::tie(anchor.file, anchor.function);
    };
    if (std::ranges::any_of(anchors, isCopy))
        anchor.body.clear();
    return anchor;
}

Finding withOccurrences(Finding finding, const QList<Occurrence>& occurrences)
{
    finding.occurrences = occurrences;
    finding.fingerprint.code = codeHashOf(occurrences);
    return finding;
}

Finding partOf(const Finding& whole, const QString& id, const Anchor& anchor, const Occurrence& occurrence)
{
    Finding part = withOccurrences(whole, {occurrence});
    part.id = id;
    part.title =
        Message::tr("%1 in %2, split from: %3")
            .with(anchor.symbol, anchor.function.isEmpty() ? fileNameOf(anchor.file) : anchor.function, whole.title);
    part.splitFrom = whole.id;
    part.enclosing = {};
    part.fixes.clear();
    part.cause.clear();
    part.causeTitle = {};
    part.resembles.clear();
    return part;
}

bool wasExaminedInFull(const Finding& whole, const QString& path, const ScanResult& scan)
{
    const UnitState state = scan.files.value(path, {.state = UnitState::Parsed}).state;
    return whole.detection != Detection::NotExamined && state <= UnitState::Partial;
}

} // namespace

Split splitOff(const Finding& finding, int occurrence, const ScanResult& scan, const DecisionLog& log)
{
    if (finding.occurrences.size() < 2 || finding.occurrences.value(occurrence).code.isEmpty())
        throw Error(Message::tr("Only a finding that a scan reported with several occurrences can be split."));
    // The anchor counts among all of the rule's occurrences, including those that were split off before.
    const Occurrence chosen = finding.occurrences[occurrence];
    Finding whole = finding;
    for (const Finding& other : scan.findings) {
        if (other.splitFrom == finding.id && other.isReported())
            whole.occurrences += other.occurrences;
    }
    std::ranges::sort(whole.occurrences, {}, [](const Occurrence& each) { return std::tie(each.file, each.range); });
    const auto isLike = [&](const Occurrence& other) { return other.code == chosen.code; };
    const Anchor anchor =
        anchorAt(int(whole.occurrences.indexOf(chosen)), anchorsOf(whole, chosen.symbol, scan, isLike));
    const QString id = findingId(finding.rule, finding.key + anchor.toJson());
    QList<Change> changes{{id, field::splitFrom, log.resolve(finding.subject())},
                          anchor.recordedFor(id),
                          {id, field::owner, log.valueOf(finding.subject(), field::owner)}};

    // The remaining occurrences were already reviewed, so the finding stays resolved.
    QList<Occurrence> rest = finding.occurrences;
    rest.removeAt(occurrence);
    if (decisionOf(finding, log).isResolved()) {
        changes.append({finding.subject(), field::status, log.valueOf(finding.subject(), field::status),
                        fingerprintOf(withOccurrences(finding, rest), log)});
    }
    return {partOf(finding, id, anchor, chosen), changes};
}

Change rejoin(const Finding& split)
{
    return {split.id, field::splitFrom};
}

QList<Change> applySplits(ScanResult& scan, const DecisionLog& log)
{
    QList<Change> newAnchors;
    QList<Finding> parts;
    QMap<qsizetype, QList<int>> taken;
    for (const QString& id : log.subjectsWith(field::splitFrom)) {
        const QStringList origins = log.aliasesOf(log.valueOf(id, field::splitFrom));
        const auto whole = std::ranges::find_if(
            scan.findings, [&](const Finding& finding) { return origins.contains(log.resolve(finding.subject())); });
        const QList<Anchor> known = mapped(field::itemsOf(log.headsOf(id), field::anchor),
                                           [](const Event& item) { return stored::fromText<Anchor>(item.value); });
        if (whole == scan.findings.end() || known.isEmpty())
            continue;
        const QMap<int, Anchor> anchors = anchorsOf(*whole, known.last().symbol, scan, [&](const Occurrence& each) {
            return std::ranges::any_of(
                known, [&](const Anchor& anchor) { return anchor.file == each.file || anchor.code == each.code; });
        });
        const int index = locate(known, anchors);
        if (index < 0) {
            const Anchor& last = known.last();
            Finding& lost = parts.emplace_back(
                partOf(*whole, id, last, {.file = last.file, .symbol = last.symbol, .code = last.code}));
            lost.detection = wasExaminedInFull(*whole, last.file, scan) ? Detection::Gone : Detection::NotExamined;
            continue;
        }
        const Anchor anchor = anchorAt(index, anchors);
        taken[whole - scan.findings.begin()].append(index);
        parts.append(partOf(*whole, id, anchor, whole->occurrences[index]));
        if (whole->detection == Detection::Changed && anchor.code == known.first().code)
            parts.last().detection = Detection::Present;
        if (!known.contains(anchor))
            newAnchors.append(anchor.recordedFor(id));
    }

    for (auto indexes = taken.begin(); indexes != taken.end(); ++indexes) {
        Finding& whole = scan.findings[indexes.key()];
        QList<Occurrence> rest;
        for (int index = 0; index < whole.occurrences.size(); ++index) {
            if (!indexes->contains(index))
                rest.append(whole.occurrences[index]);
        }
        whole = withOccurrences(whole, rest);
        if (rest.isEmpty() && whole.isReported())
            whole.detection = Detection::Gone;
    }
    scan.findings += parts;
    return newAnchors;
}

} // namespace portside
