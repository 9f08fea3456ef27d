// SPDX-License-Identifier: GPL-3.0-or-later
#include "inventoryrow.h"

#include "core/base/model/storedjson.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/decision.h"
#include "core/review/decisions/dependencyrecord.h"
#include "core/review/decisions/manualfinding.h"
#include "core/review/decisions/retest.h"
#include "core/review/masking/masker.h"

#include "core/source/compiledb/permalinks.h"
#include <QRegularExpression>

namespace portside {
namespace {

// A spreadsheet would evaluate such a cell as a formula. A cell that already starts with an apostrophe gets another, so
// that removing one always restores the text.
QString asText(const QString& cell)
{
    static const QRegularExpression formula(R"(^'*\s*[=+\-@])");
    return formula.match(cell).hasMatch() ? '\'' + cell : cell;
}

QString manualReviewOf(const Finding& finding, const Decision& decision)
{
    if (decision.isResolved())
        return "done";
    const bool isAutomatic = effectiveClass(finding, decision) == RemediationClass::Automatic;
    return isAutomatic || !isPending(finding, decision) ? "not required" : "required";
}

QList<std::pair<QString, QString>> cellsOf(const Finding& finding, const DecisionLog& log, const ScanInfo& scan)
{
    const Decision decision = decisionOf(finding, log);
    const DependencyRecord record = DependencyRecord::of(finding.dependency, log);
    const std::optional<ManualFinding> manual =
        finding.rule == ManualFinding::rule ? ManualFinding::find(finding.id, log) : std::nullopt;
    const auto methodOf = [](const Occurrence& occurrence) { return nameOf(occurrence.method); };
    return {{"file_module", finding.files().join(';')},
            {"cuda_dependency", finding.dependency},
            {"call_library", manual ? manual->call : finding.symbols().join(';')},
            {"hipify_outcome", nameOf(finding.outcome)},
            {"proposed_equivalent", finding.proposal.english()},
            {"manual_review", manualReviewOf(finding, decision)},
            {"criticality", nameOf(decision.criticality)},
            {"owner", decision.owner},
            {"evidence", decision.evidenceTexts().join(';')},
            {"status", nameOf(decision.status)},
            {"remediation_class", nameOf(decision.remediationClass)},
            {"id", finding.id},
            {"rule", finding.rule},
            {"layer", nameOf(finding.layer)},
            {"suggested_class", nameOf(finding.suggestedClass)},
            {"occurrences", QString::number(finding.occurrences.size())},
            {"method", sortedUnique(mapped(finding.occurrences, methodOf)).join(';')},
            {"build_configuration", finding.configurations.join(';')},
            {"dependency_release", record.release},
            {"target_hardware", finding.targets.join(';')},
            {"license_evidence", record.licenseEvidence},
            {"retest_trigger", decision.revisitWhen},
            {"commit", scan.commit},
            {"title", finding.title.english()},
            {"fails_as", nameOf(finding.failsAs)},
            {"detection", nameOf(finding.detection)},
            {"acceptance_path", decision.inAcceptancePath ? "yes" : "no"},
            {"reason", decision.reason}};
}

// Exported files hold the hashes in this order, so a new column goes to the end.
const QStringList stampedColumns{"file_module",
                                 "cuda_dependency",
                                 "call_library",
                                 "hipify_outcome",
                                 "proposed_equivalent",
                                 "manual_review",
                                 "criticality",
                                 "owner",
                                 "evidence",
                                 "status",
                                 "remediation_class",
                                 "layer",
                                 "suggested_class",
                                 "dependency_release",
                                 "license_evidence",
                                 "retest_trigger",
                                 "title",
                                 "fails_as",
                                 "acceptance_path",
                                 "reason",
                                 Stamp::fingerprint,
                                 Stamp::eventsOf("remediation_class"),
                                 Stamp::eventsOf("status"),
                                 Stamp::eventsOf("reason"),
                                 Stamp::eventsOf("criticality"),
                                 Stamp::eventsOf("owner"),
                                 Stamp::eventsOf("retest_trigger"),
                                 Stamp::eventsOf("acceptance_path"),
                                 "ticket",
                                 Stamp::eventsOf("ticket")};
constexpr int hashLength = 4;
// A stamp may end before the ticket's hashes, and then stands for a row without one.
constexpr qsizetype fewestHashes = 28;

QString shortHashOf(const QString& cell)
{
    return QString::number(hashOfParts({comparable(cell)}).toULongLong(nullptr, 16), 36).right(hashLength);
}

CsvRecord unstampedCellsOf(const Finding& finding, const DecisionLog& log, const ScanInfo& scan)
{
    CsvRecord cells{{Stamp::fingerprint, stored::toColumn(fingerprintOf(finding, log)).toString()}};
    for (const auto& [column, text] : cellsOf(finding, log, scan))
        cells.insert(column, text);
    const QMap<QString, QList<Event>> heads = log.headsOf(finding.subject());
    cells.insert("ticket", heads.value(field::ticket).value(0).value);
    cells.insert("first_line",
                 finding.occurrences.isEmpty() ? QString() : QString::number(finding.occurrences.first().line));
    for (const auto& [column, name] : decisionColumns().asKeyValueRange())
        cells.insert(Stamp::eventsOf(column), mapped(heads.value(name), &Event::id).join(' '));
    return cells;
}

} // namespace

QStringList inventoryColumns()
{
    return mapped(cellsOf({}, DecisionLog(), {}), [](const auto& cell) { return cell.first; })
           << Stamp::column << "ticket" << "first_line" << "permalink";
}

const QMap<QString, QString>& decisionColumns()
{
    static const QMap<QString, QString> fields{{"remediation_class", field::remediationClass},
                                               {"status", field::status},
                                               {"reason", field::reason},
                                               {"criticality", field::criticality},
                                               {"owner", field::owner},
                                               {"retest_trigger", field::revisitWhen},
                                               {"acceptance_path", field::acceptancePath},
                                               {"ticket", field::ticket}};
    return fields;
}

CsvRecord inventoryCellsOf(const Finding& finding, const DecisionLog& log, const ScanInfo& scan)
{
    CsvRecord cells = unstampedCellsOf(finding, log, scan);
    cells.insert(Stamp::column, Stamp::of(finding.subject(), cells));
    return cells;
}

QByteArray inventoryCsv(const ScanResult& scan, const DecisionLog& log, Masker& masker, Permalinks& links,
                        const QString& filter)
{
    const QStringList columns = inventoryColumns() + (filter.isEmpty() ? QStringList() : QStringList{"filter"});
    QList<CsvRow> rows{columns};
    QHash<QString, QString> maskedTexts;
    for (const Finding& finding : scan.findings) {
        CsvRecord cells = unstampedCellsOf(finding, log, scan.info);
        cells.insert("filter", filter);
        cells.insert("permalink", links.to(finding.occurrences.value(0)));
        for (const QString& column : columns) {
            QString& cell = cells[column];
            const auto known = maskedTexts.constFind(cell);
            cell = known != maskedTexts.constEnd() ? *known : *maskedTexts.insert(cell, masker.text(cell));
        }
        // The stamp hashes the masked cells, so it reveals nothing about the secrets in them.
        cells.insert(Stamp::column, Stamp::of(finding.subject(), cells));
        rows.append(mapped(columns, [&](const QString& column) { return asText(cells[column]); }));
    }
    return formatCsv(rows);
}

QString comparable(const QString& cell)
{
    return cell.simplified().normalized(QString::NormalizationForm_C);
}

QString withoutTextMark(const QString& cell)
{
    return cell.startsWith('\'') && asText(cell.mid(1)) == cell ? cell.mid(1) : cell;
}

// A stamp starts with a letter, so that no spreadsheet reads it as a number.
QString Stamp::of(const QString& subject, const CsvRecord& cells)
{
    return 's' + subject + '_' +
           mapped(stampedColumns, [&](const QString& name) { return shortHashOf(cells[name]); }).join(QString());
}

std::optional<Stamp> Stamp::parse(const QString& cell)
{
    static const QRegularExpression form("^s([0-9a-f]{16}(?:@[0-9a-f]{16})?)_([0-9a-z]+)$");
    const QRegularExpressionMatch match = form.match(cell.toLower());
    if (match.capturedLength(2) < hashLength * fewestHashes)
        return std::nullopt;
    Stamp stamp;
    stamp.m_subject = match.captured(1);
    stamp.m_hashes = match.captured(2);
    return stamp;
}

bool Stamp::held(const QString& name, const QString& value) const
{
    const QString hash = m_hashes.mid(hashLength * stampedColumns.indexOf(name), hashLength);
    return hash.isEmpty() ? value.isEmpty() : hash == shortHashOf(value);
}

} // namespace portside
