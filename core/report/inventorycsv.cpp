// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/csv.h"
#include "core/base/lists.h"
#include "core/review/decision.h"
#include "core/review/dependencyrecord.h"
#include "exports.h"

#include <QRegularExpression>

namespace portside {
namespace {

// A spreadsheet would run such a cell as a formula. One that already has the apostrophe gains another, so that
// taking one off always gives the text back.
QString asText(const QString& cell)
{
    static const QRegularExpression formula(R"(^'*\s*[=+\-@])");
    return formula.match(cell).hasMatch() ? '\'' + cell : cell;
}

QString manualReviewOf(const Finding& finding, const Decision& decision)
{
    if (decision.isResolved())
        return "done";
    const bool classed = decision.remediationClass != RemediationClass::Unclassified;
    const bool automatic =
        (classed ? decision.remediationClass : finding.suggestedClass) == RemediationClass::Automatic;
    return automatic ? "not required" : "required";
}

QList<std::pair<QString, QString>> cellsOf(const Finding& finding, const DecisionLog& log, const ScanInfo& scan)
{
    const Decision decision = decisionOf(finding, log);
    const DependencyRecord record = DependencyRecord::of(finding.dependency, log);
    const auto methodOf = [](const Occurrence& occurrence) { return nameOf(occurrence.method); };
    return {{"file_module", finding.files().join(';')},
            {"cuda_dependency", finding.dependency},
            {"call_library", finding.symbols().join(';')},
            {"hipify_outcome", nameOf(finding.outcome)},
            {"proposed_equivalent", finding.proposal.english()},
            {"manual_review", manualReviewOf(finding, decision)},
            {"criticality", nameOf(decision.criticality)},
            {"owner", decision.owner},
            {"evidence", mapped(decision.evidence, &Event::value).join(';')},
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
            {"acceptance_path", decision.inAcceptancePath ? "yes" : "no"}};
}

} // namespace

QByteArray inventoryCsv(const ScanResult& scan, const DecisionLog& log)
{
    QList<CsvRow> rows{mapped(cellsOf({}, log, {}), [](const auto& cell) { return cell.first; })};
    for (const Finding& finding : scan.findings)
        rows.append(mapped(cellsOf(finding, log, scan.info), [](const auto& cell) { return asText(cell.second); }));
    return formatCsv(rows);
}

} // namespace portside
