// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/language.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/decision.h"
#include "exports.h"
#include "simulationjson.h"

#include "benchmarkjson.h"
#include "checkjson.h"
#include "evidencejson.h"

#include "core/base/model/lineindex.h"
#include "core/project/status/checklist.h"
#include "core/review/decisions/proof.h"
#include "core/review/decisions/reviewedfixes.h"
#include "core/review/decisions/reviewedscan.h"
#include "core/review/masking/masker.h"
#include "inventoryjson.h"
#include "jsonvalues.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace portside {
namespace {

QJsonObject coverageJson(Coverage coverage)
{
    return {{"required", coverage.required}, {"examined", coverage.examined}};
}

QJsonObject conditionJson(const ChecklistItem& item)
{
    return {{"condition", item.title.english()},
            {"state", nameOf(item.state())},
            {"grounds", arrayOf(item.results, [](const CriterionResult& each) { return each.text.english(); })}};
}

QJsonObject scanJson(const ScanInfo& info)
{
    QJsonObject tools;
    for (auto tool = info.tools.begin(); tool != info.tools.end(); ++tool)
        tools.insert(tool.key(), orNull(tool.value()));
    return {{"number", info.number},
            {"time", timeJson(info.time)},
            {"commit", orNull(info.commit)},
            {"dirty", info.commit.isEmpty() ? QJsonValue() : QJsonValue(info.dirty)},
            {"targets", QJsonArray::fromStringList(info.targets)},
            {"tools", tools},
            {"notes", arrayOf(info.notes, &Message::english)}};
}

QJsonValue builtJson(Built built)
{
    return built == Built::Unknown ? QJsonValue() : QJsonValue(built == Built::Yes);
}

QJsonObject unitJson(const Unit& unit, const ScanInfo& info, const CurrentChecks& checks)
{
    QJsonObject json{{"id", unit.id},
                     {"file", unit.file},
                     {"configuration", unit.configuration},
                     {"dialect", nameOf(unit.dialect)},
                     {"state", nameOf(unit.state)},
                     {"options_from", nameOf(unit.optionsFrom)},
                     {"built", builtJson(unit.built)},
                     {"required", unit.isRequired && unit.state != UnitState::Excluded},
                     {"reasons", arrayOf(unit.reasons, &Message::english)},
                     {"pytorch", unit.torch == TorchHeaders::None ? QJsonValue() : nameOf(unit.torch)},
                     {"method", nameOf(unit.method)},
                     {"tool", orNull(unit.tool)},
                     {"diagnostics", arrayOf(unit.diagnostics, &Diagnostic::toString)}};
    addChecks(json, checks, info.targets);
    return json;
}

QJsonObject fileJson(const FileRecord& file)
{
    return {{"file", file.path},
            {"kind", nameOf(file.kind)},
            {"state", nameOf(file.state)},
            {"reason", orNull(file.reason.english())}};
}

QJsonObject stepJson(const Step& step)
{
    return {{"text", step.text.english()},
            {"file", orNull(step.file)},
            {"line", step.file.isEmpty() ? QJsonValue() : QJsonValue(step.line)}};
}

QJsonObject occurrenceJson(const Occurrence& occurrence)
{
    return {{"file", occurrence.file},
            {"line", occurrence.line},
            {"column", occurrence.column},
            {"end_line", occurrence.endLine},
            {"method", nameOf(occurrence.method)},
            {"symbol", occurrence.symbol},
            {"steps", arrayOf(occurrence.steps, stepJson)}};
}

QJsonObject commentJson(const Event& comment)
{
    return {{"author", comment.author}, {"time", timeJson(comment.time)}, {"text", comment.value}};
}

QJsonObject evidenceJson(const Event& item)
{
    const Proof proof = Proof::fromJson(item.value);
    return {{"author", item.author},
            {"time", timeJson(item.time)},
            {"text", proof.text},
            {"kind", proof.kindName()},
            {"sha256", orNull(proof.sha256)}};
}

QJsonArray aliasesJson(const Finding& finding, const DecisionLog& log)
{
    QStringList ids = sortedUnique(mapped(log.aliasesOf(finding.subject()), idInSubject));
    ids.removeAll(finding.id);
    return QJsonArray::fromStringList(ids);
}

QJsonObject fixPartJson(const Fix& fix, const ScanResult& scan)
{
    const LineIndex lines(scan.texts.value(scan.files.value(fix.file).hash));
    const auto editJson = [&](const Edit& edit) {
        return QJsonObject{{"line", lines.lineOf(edit.range.begin)},
                           {"column", lines.columnOf(edit.range.begin)},
                           {"end_line", lines.lineOf(edit.range.end)},
                           {"end_column", lines.columnOf(edit.range.end)},
                           {"replacement", QString::fromUtf8(edit.replacement)}};
    };
    return {{"id", fix.id},
            {"title", fix.title.english()},
            {"file", orNull(fix.file)},
            {"edits", arrayOf(fix.edits, editJson)}};
}

QJsonObject fixJson(const ReviewedFix& reviewed, const ScanResult& scan)
{
    QJsonObject json = fixPartJson(reviewed.fix, scan);
    json.insert("state", nameOf(reviewed.state));
    json.insert("own", reviewed.isOwn());
    json.insert("shared", isShared(reviewed, scan));
    return json;
}

QJsonValue verdictJson(const Finding& finding, const Port& port)
{
    const PortVerdict verdict = port.verdicts.value(finding.id);
    const QJsonObject json{{"state", nameOf(verdict.state)},
                           {"reason", orNull(verdict.reason.english())},
                           {"occurrences", arrayOf(verdict.occurrences, occurrenceJson)}};
    return port.origin.isEmpty() ? QJsonValue() : json;
}

QJsonValue portJson(const Port& port)
{
    const auto pairJson = [&](const QString& path) {
        return QJsonObject{{"file", path}, {"port_file", port.files[path].path}};
    };
    const auto newFindingJson = [](const Finding& finding) {
        return QJsonObject{{"rule", finding.rule},
                           {"title", finding.title.english()},
                           {"fails_as", nameOf(finding.failsAs)},
                           {"occurrences", arrayOf(finding.occurrences, occurrenceJson)}};
    };
    const QJsonObject json{{"origin", port.origin},
                           {"files", arrayOf(port.files.keys(), pairJson)},
                           {"new_findings", arrayOf(port.newFindings, newFindingJson)}};
    return port.origin.isEmpty() ? QJsonValue() : json;
}

QJsonObject findingJson(const Finding& finding, const ScanResult& scan, const DecisionLog& log,
                        const CurrentChecks& checks, const CurrentSimulations& simulations)
{
    const Decision decision = decisionOf(finding, log);
    return {{"id", finding.id},
            {"rule", finding.rule},
            {"title", finding.title.english()},
            {"layer", nameOf(finding.layer)},
            {"dependency", finding.dependency},
            {"proposal", finding.proposal.english()},
            {"suggested_class", nameOf(finding.suggestedClass)},
            {"class", nameOf(decision.remediationClass)},
            {"status", nameOf(decision.status)},
            {"detection", nameOf(finding.detection)},
            {"built", builtJson(finding.built)},
            {"cause", finding.causeId()},
            {"cause_title", finding.causeTitle.isEmpty() ? QJsonValue() : finding.causeTitle.english()},
            {"criticality", nameOf(decision.criticality)},
            {"owner", decision.owner},
            {"acceptance_path", decision.inAcceptancePath},
            {"blocked_since", timeJson(decision.blockedSince)},
            {"ticket", orNull(decision.ticket)},
            {"revisit_when", decision.revisitWhen},
            {"reopened", orNull(decision.reopenedBecause.english())},
            {"conflicts", QJsonArray::fromStringList(decision.conflicts.keys())},
            {"evidence", QJsonArray::fromStringList(decision.evidenceTexts())},
            {"evidence_details", arrayOf(decision.evidence, evidenceJson)},
            {"reason", orNull(decision.reason)},
            {"aliases", aliasesJson(finding, log)},
            {"may_be", arrayOf(doubtfulMatchesOf(finding, scan, log), &Finding::id)},
            {"split_from", orNull(finding.splitFrom)},
            {"comments", arrayOf(decision.comments, commentJson)},
            {"targets", QJsonArray::fromStringList(finding.targets)},
            {"fails_as", nameOf(finding.failsAs)},
            {"handled", decision.isHandled},
            {"fixes", arrayOf(fixesOf(finding, scan, log), [&](const ReviewedFix& fix) { return fixJson(fix, scan); })},
            {"compiler_errors", compilerErrorsJson(checks.errorsOf(finding.id))},
            {"confirmed_by", arrayOf(simulations.confirming(finding.id), confirmationJson)},
            {"port", verdictJson(finding, scan.port)},
            {"occurrences", arrayOf(finding.occurrences, occurrenceJson)}};
}

} // namespace

QByteArray jsonMaskedBy(Masker& masker, const Snapshot& project)
{
    const QList<ListedFinding> entries = project.findings();
    const InEnglish inEnglish;
    const ScanResult& scan = project.scan;
    const DecisionLog& log = project.log;
    const CurrentChecks checks(scan, log);
    const CurrentSimulations simulations(scan, log);
    QJsonObject root{
        {"format", 1},
        {"filter", orNull(project.filter)},
        {"checklist", arrayOf(checklistOf(project, checks), conditionJson)},
        {"scan", scanJson(scan.info)},
        {"coverage", coverageJson(coverageOf(scan.units))},
        {"cuda_coverage", coverageJson(cudaCoverageOf(scan.units))},
        {"units", arrayOf(scan.units, [&](const Unit& unit) { return unitJson(unit, scan.info, checks); })},
        {"files", arrayOf(scan.files, fileJson)},
        {"findings", arrayOf(entries,
                             [&](const ListedFinding& entry) {
                                 return findingJson(*entry.finding, scan, log, checks, simulations);
                             })},
        {"kernels", kernelsJson(scan, log, checks, simulations)},
        {"port", portJson(scan.port)}};
    root.insert("shared_fixes", arrayOf(scan.sharedFixes, [&](const Fix& part) { return fixPartJson(part, scan); }));
    addBenchmarks(root, scan, log);
    addEvidenceRecords(root, scan, log);
    addInventory(root, scan, log);
    return masker.json(QJsonDocument(root).toJson());
}

} // namespace portside
