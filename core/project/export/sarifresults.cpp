// SPDX-License-Identifier: GPL-3.0-or-later
#include "sarifresults.h"

#include "core/base/model/storedjson.h"
#include "core/base/util/files.h"
#include "core/porting/simulate/counterexampletext.h"
#include "core/review/decisions/reviewedfixes.h"
#include "core/review/masking/masker.h"
#include "jsonvalues.h"

#include <QRegularExpression>
#include <QUrl>

namespace portside {
namespace {

QJsonObject artifactJson(const QString& path)
{
    return {{"uri", QString::fromLatin1(QUrl::toPercentEncoding(path, "/"))}, {"uriBaseId", "%SRCROOT%"}};
}

QJsonObject regionJson(int line, int column, int endLine, int endColumn)
{
    return {{"startLine", line}, {"startColumn", column}, {"endLine", endLine}, {"endColumn", endColumn}};
}

QJsonObject locationJson(const QString& path, const QJsonObject& region)
{
    return {{"physicalLocation", QJsonObject{{"artifactLocation", artifactJson(path)}, {"region", region}}}};
}

QJsonObject suppressionJson(const Decision& decision)
{
    const QString why = needsReason(decision.status) ? decision.reason : decision.evidenceTexts().join("; ");
    return {{"kind", "external"}, {"status", "accepted"}, {"justification", nameOf(decision.status) + ": " + why}};
}

// Picks the file nearest to the repository's root, and prefers a build file.
QString anchorIn(const ScanResult& scan)
{
    const auto rank = [](const FileRecord& file) {
        return std::pair(file.path.count('/'), file.kind != FileKind::CMake && file.kind != FileKind::Make);
    };
    return scan.files.isEmpty() ? "." : std::ranges::min_element(scan.files, {}, rank)->path;
}

} // namespace

QString sarifLevelOf(const ListedFinding& entry)
{
    const Failure failure = entry.finding->failsAs;
    if ((entry.finding->suggestedClass == RemediationClass::Automatic || entry.decision.isHandled) &&
        !isBlocker(*entry.finding, entry.decision))
        return "note";
    return failure <= Failure::FailsAtRunTime || isBlocker(*entry.finding, entry.decision) ? "error" : "warning";
}

SarifResults::SarifResults(const Snapshot& project, Masker& masker, const SarifLimits& limits)
    : m_project(project), m_masker(masker), m_limits(limits), m_simulations(project.scan, project.log),
      m_anchor(anchorIn(project.scan))
{
}

QJsonObject SarifResults::resultOf(const ListedFinding& entry, qsizetype ruleIndex)
{
    const Finding& finding = *entry.finding;
    const Decision& decision = entry.decision;
    QList<Occurrence> placed = finding.occurrences;
    placed.removeIf([this](const Occurrence& each) { return inRepository(each.file).isEmpty(); });
    const QString proposal = finding.proposal.english();
    QString text = finding.title.english() + (proposal.isEmpty() ? "." : ". Proposal: " + proposal);
    if (placed.isEmpty()) {
        const Occurrence outside = finding.occurrences.value(0);
        text += outside.file.isEmpty() ? QString("\nIt is about the whole project, and not about this file.")
                                       : "\nIt is at " + locationText(outside.file, outside.line) +
                                             ", outside the repository, and not in this file.";
    }

    const QList<Simulation> confirming = m_simulations.confirming(finding.id);
    if (!confirming.isEmpty())
        text += "\nA simulation confirms it: " + failureOf(confirming.first()).english() + ". " +
                confirming.first().verdict.reason.english();

    m_leftOut.clear();
    QJsonArray related;
    for (const Occurrence& occurrence : placed.mid(1, m_limits.locations - 1)) {
        QJsonObject location = locationOf(occurrence);
        location.insert("id", related.size() + 1);
        related.append(location);
    }
    if (const qsizetype missing = finding.occurrences.size() - related.size() - 1; missing > 0)
        m_leftOut["locations"] = int(missing);
    const QJsonArray flows = flowsOf(confirming, placed);
    const QJsonArray fixes = fixesIn(finding);
    if (m_leftOut.contains("locations"))
        text += QString("\nThis SARIF file lists %1 of its %2 locations.")
                    .arg(related.size() + 1)
                    .arg(finding.occurrences.size());

    QJsonObject properties{{"fails_as", nameOf(finding.failsAs)},
                           {"handled", decision.isHandled},
                           {"layer", nameOf(finding.layer)},
                           {"class", nameOf(decision.remediationClass)},
                           {"suggested_class", nameOf(finding.suggestedClass)},
                           {"status", nameOf(decision.status)},
                           {"criticality", nameOf(decision.criticality)},
                           {"owner", decision.owner},
                           {"detection", nameOf(finding.detection)}};
    if (!confirming.isEmpty())
        properties.insert("simulation", nameOf(confirming.first().verdict.state));
    if (!m_leftOut.isEmpty()) {
        properties.insert("left_out", stored::toJson(m_leftOut));
        ++m_shortened;
    }
    QJsonObject result{
        {"ruleId", finding.rule},
        {"ruleIndex", ruleIndex},
        {"level", sarifLevelOf(entry)},
        {"message", messageOf(text)},
        {"locations", QJsonArray{placed.isEmpty() ? locationOf(m_anchor, 1) : locationOf(placed.first())}},
        {"fingerprints", QJsonObject{{"portside/v1", finding.id}}},
        // GitHub reads only primaryLocationLineHash. The hash that it would compute merges two findings on one line.
        {"partialFingerprints",
         QJsonObject{{"portside/v1", finding.id}, {"primaryLocationLineHash", finding.id + ":1"}}},
        {"suppressions", decision.isResolved() ? QJsonArray{suppressionJson(decision)} : QJsonArray()},
        {"properties", properties}};
    for (const auto& [key, items] : {std::pair("relatedLocations", related), {"codeFlows", flows}, {"fixes", fixes}}) {
        if (!items.isEmpty())
            result.insert(key, items);
    }
    return result;
}

// SARIF reads brackets as a link and braces as a placeholder, so they are escaped. Masking comes first, because the
// masker would not recognise a secret once it is escaped.
QJsonObject SarifResults::messageOf(const QString& text)
{
    static const QRegularExpression special(R"([\[\]{}])");
    QString plain = text.contains(special) ? m_masker.text(text) : text;
    return {{"text", plain.replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}")}};
}

QString SarifResults::inRepository(const QString& path) const
{
    static const QRegularExpression outside(R"(^([/\\<~]|[A-Za-z]+:[/\\]|\.\.(/|$)))");
    if (m_project.scan.files.contains(path) || !path.contains(outside))
        return path;
    const QString& root = m_project.options.repository;
    return root.isEmpty() ? QString() : pathInside(root, path).value_or(QString());
}

const LineIndex& SarifResults::linesOf(const QString& hash)
{
    if (!m_lines.contains(hash))
        m_lines.insert(hash, LineIndex(m_project.scan.texts.value(hash)));
    return m_lines[hash];
}

QJsonObject SarifResults::regionOf(Range range, const QString& hash)
{
    const LineIndex& lines = linesOf(hash);
    return regionJson(lines.lineOf(range.begin), lines.columnOf(range.begin), lines.lineOf(range.end),
                      lines.columnOf(range.end));
}

QJsonObject SarifResults::locationOf(const QString& file, int line)
{
    const QString path = inRepository(file);
    if (path.isEmpty())
        return {};
    const auto record = m_project.scan.files.constFind(path);
    const LineIndex& lines = linesOf(record == m_project.scan.files.constEnd() ? QString() : record->hash);
    const int number = std::max(1, line);
    return locationJson(path, regionJson(number, 1, number,
                                         number <= lines.lineCount() ? lines.columnOf(lines.rangeOf(number).end) : 1));
}

QJsonObject SarifResults::locationOf(const Occurrence& occurrence)
{
    if (occurrence.range.size() > 0 && m_project.scan.texts.contains(occurrence.fileHash))
        return locationJson(inRepository(occurrence.file), regionOf(occurrence.range, occurrence.fileHash));
    return locationOf(occurrence.file, occurrence.line);
}

QJsonArray SarifResults::flowsOf(const QList<Simulation>& confirming, const QList<Occurrence>& occurrences)
{
    QJsonArray flows;
    qsizetype room = m_limits.steps;
    // A step with no location in the repository, such as one in a system header, is shown at `fallback`.
    const auto add = [&](const QList<Step>& all, const std::function<QJsonObject()>& fallback, const QString& title) {
        const QList<Step> steps = all.mid(0, flows.size() < m_limits.flows ? room : 0);
        if (steps.size() < all.size())
            m_leftOut["steps"] += int(all.size() - steps.size());
        if (steps.isEmpty())
            return;
        room -= steps.size();

        const auto stepJson = [&](const Step& step) {
            QJsonObject location = locationOf(step.file, step.line);
            QString text = step.text.english();
            if (location.isEmpty()) {
                location = fallback();
                text += step.file.isEmpty() ? QString() : " (" + locationText(step.file, step.line) + ')';
            }
            if (!text.isEmpty())
                location.insert("message", messageOf(text));
            return QJsonObject{{"location", location}};
        };
        QJsonObject flow{{"threadFlows", QJsonArray{QJsonObject{{"locations", arrayOf(steps, stepJson)}}}}};
        if (!title.isEmpty())
            flow.insert("message", messageOf(title));
        flows.append(flow);
    };

    for (const Simulation& simulation : confirming) {
        const auto atKernel = [&] {
            const QJsonObject location = locationOf(simulation.definition.file, simulation.definition.line);
            return location.isEmpty() ? locationOf(m_anchor, 1) : location;
        };
        add(counterexampleSteps(simulation), atKernel, "Simulated: " + failureOf(simulation).english());
    }
    for (const Occurrence& occurrence : occurrences)
        add(occurrence.steps, [&] { return locationOf(occurrence); }, {});
    return flows;
}

QJsonObject SarifResults::changeOf(const Fix& part)
{
    const auto replacementJson = [&](const Edit& edit) {
        return QJsonObject{{"deletedRegion", regionOf(edit.range, m_project.scan.files.value(part.file).hash)},
                           {"insertedContent", QJsonObject{{"text", QString::fromUtf8(edit.replacement)}}}};
    };
    return {{"artifactLocation", artifactJson(part.file)}, {"replacements", arrayOf(part.edits, replacementJson)}};
}

// A result's fixes are alternatives, so the parts of a fix that spans files go into one.
QJsonArray SarifResults::fixesIn(const Finding& finding)
{
    // A fix that contains a secret is left out, since applying the masked fix would write *** into the code.
    const auto holdsSecret = [this](const Fix& part) {
        return std::ranges::any_of(part.edits, [this](const Edit& edit) {
            const QString text = QString::fromUtf8(edit.replacement);
            return m_masker.text(text) != text;
        });
    };
    QList<ReviewedFix> offered = fixesOf(finding, m_project.scan, m_project.log);
    offered.removeIf([this](const ReviewedFix& each) {
        return each.state == FixState::Rejected || m_sharedFixesWritten.contains(each.field);
    });
    QStringList fields;
    QHash<QString, QList<Fix>> partsOf;
    for (const ReviewedFix& each : withAllParts(offered, m_project.scan)) {
        if (each.fix.edits.isEmpty())
            continue;
        if (isShared(each, m_project.scan))
            m_sharedFixesWritten << each.field;
        fields << each.field;
        partsOf[each.field] << each.fix;
    }
    fields.removeDuplicates();

    QJsonArray fixes;
    for (const QString& field : std::as_const(fields)) {
        const QList<Fix> parts = partsOf.value(field);
        if (fixes.size() >= m_limits.locations || std::ranges::any_of(parts, holdsSecret)) {
            ++m_leftOut["fixes"];
            continue;
        }
        const QJsonObject json{{"description", messageOf(parts.first().title.english())},
                               {"artifactChanges", arrayOf(parts, [this](const Fix& part) { return changeOf(part); })}};
        if (!fixes.contains(json))
            fixes.append(json);
    }
    return fixes;
}

} // namespace portside
