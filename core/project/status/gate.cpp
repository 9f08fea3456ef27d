// SPDX-License-Identifier: GPL-3.0-or-later
#include "gate.h"
#include "simulationstatus.h"

#include "core/analysis/driver/recordedinputs.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/porting/compare/portscan.h"
#include "core/porting/dualbuild/dualbuild.h"
#include "core/project/import/wrongkind.h"
#include "tally.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace portside {

namespace {

using enum CriterionState;

QString guardNamed(const QString& typed)
{
    static const QRegularExpression insignificant(R"([\s_-]|s$)");
    static const QHash<QString, QString> synonyms{{"benchmark", "criteria"},
                                                  {"criterion", "criteria"},
                                                  {"blocked", "blockers"},
                                                  {"simulate", "simulation"},
                                                  {"criticalunowned", "unowned-critical"}};
    const QString folded = typed.trimmed().toLower().remove(insignificant);
    for (const QString& guard : gateGuards()) {
        if (QString(guard).remove(insignificant) == folded || synonyms.value(folded) == guard)
            return guard;
    }
    throw Error(
        Message::tr("--fail-on cannot be \"%1\". Give one or more of: %2.").with(typed, gateGuards().join(", ")));
}

QSet<QString> idsIn(const QString& path)
{
    wrongKind::refuseUnlessJsonExport(path);
    const QJsonValue root = QJsonDocument::fromJson(readText(path).toUtf8()).object();
    if (!root["findings"].isArray() || root["format"].toInt() != 1)
        throw Error(Message::tr("%1 is not a Portside JSON export, or it is truncated.").with(path));
    if (root["filter"].isString())
        throw Error(Message::tr("%1 is a filtered export, so every finding that it omits would count as new. Export it "
                                "without a filter.")
                        .with(path));
    QSet<QString> ids;
    for (const QJsonValue finding : root["findings"].toArray()) {
        if (finding["detection"] == nameOf(Detection::Gone))
            continue;
        ids.insert(finding["id"].toString());
        for (const auto& alias : finding["aliases"].toArray())
            ids.insert(alias.toString());
    }
    return ids;
}

bool isOutOfView(const Finding& finding, const Snapshot& project)
{
    return finding.detection == Detection::NotExamined &&
           std::ranges::any_of(finding.files(), [&](const QString& path) {
               return !project.scan.files.contains(path) && exclusionOf(path, project.options).isEmpty();
           });
}

// Nobody knows whether a finding whose code is out of view is still there.
GateLine lineOf(const QString& guard, const QList<ListedFinding>& found, const Snapshot& project)
{
    const bool noneIsSeen =
        std::ranges::all_of(found, [&](const ListedFinding& entry) { return isOutOfView(*entry.finding, project); });
    return {guard,
            {found.isEmpty() ? Met : (noneIsSeen ? NoEvidence : NotMet),
             Message::tr("%n finding(s).", nullptr, found.size())},
            mapped(found, &ListedFinding::finding)};
}

GateLine newFindings(const Snapshot& project, const std::optional<QSet<QString>>& known)
{
    if (!known)
        return {"new", {NoEvidence, Message::tr("Give --baseline to identify new findings.")}};
    QList<ListedFinding> found = project.findings(filters::open);
    found.removeIf([&](const ListedFinding& entry) {
        const QStringList names = project.log.aliasesOf(entry.finding->subject())
                                  << entry.finding->id << entry.finding->splitFrom;
        return std::ranges::any_of(
            names, [&](const QString& name) { return !name.isEmpty() && known->contains(idInSubject(name)); });
    });
    return lineOf("new", found, project);
}

QList<GateLine> simulationLines(const Snapshot& project)
{
    const SimulationStatus status(project.scan, project.log);
    QList<GateLine> lines =
        mapped(status.judge(), [](const CriterionResult& result) { return GateLine{"simulation", result}; });
    for (const SimulationStatus::Failure& failure : status.failures()) {
        lines << GateLine{"simulation", failure.result};
        if (failure.finding)
            lines.last().findings << failure.finding;
    }
    return lines;
}

// These lines apply whatever the coverage ratio is, since the ratio counts only the units that the scan saw.
QList<GateLine> unseenCodeLines(const Snapshot& project)
{
    QList<GateLine> lines;
    for (const HiddenPath& hidden : project.scan.inputs.outOfView) {
        if (isNeeded(hidden, project.options))
            lines << GateLine{
                "coverage",
                {NoEvidence,
                 Message::tr("%1 was not examined. %2 Then scan again, or exclude it if it holds nothing to port.")
                     .with(hidden.path, hidden.reason)}};
    }
    QList<ListedFinding> unexamined = project.findings(filters::open + termFor("detection", Detection::NotExamined));
    unexamined.removeIf([&](const ListedFinding& entry) { return !isOutOfView(*entry.finding, project); });
    if (!unexamined.isEmpty()) {
        lines << GateLine{"coverage",
                          {NoEvidence, Message::tr("The last scan could not see the code of %n open finding(s). Check "
                                                   "it out and scan again, or resolve what no longer matters.",
                                                   nullptr, unexamined.size())},
                          mapped(unexamined, &ListedFinding::finding)};
    }
    return lines;
}

// A built-in that the merged patch does not map may compile and have HIP's meaning, so no other guard would see it.
QList<GateLine> dualBuildLines(const Snapshot& project)
{
    constexpr int mostNamed = 8;
    if (!project.scan.info.hasDualBuild)
        return {};
    const QString& repository = project.options.repository;
    QStringList missing;
    try {
        const TranslatedTree tree = translateTree(project.scan, Translation(project.scan, project.log), repository);
        missing = missingFromDualBuild(tree, project.scan, repository);
    } catch (const Error& error) {
        return {{"dual-build", {NoEvidence, error.reason()}}};
    }
    if (missing.isEmpty())
        return {{"dual-build", {Met, Message::tr("hip_compat covers the CUDA code that the translation knows.")}}};
    return {{"dual-build",
             {NotMet, Message::tr("hip_compat does not cover %1. Run portside translate --dual-build again, and apply "
                                  "its patch.")
                          .with(missing.mid(0, mostNamed).join(", ") + (missing.size() > mostNamed ? ", …" : ""))}}};
}

// A stale scan is evidence neither for the code nor against it. Only the criteria do not rest on the scan.
QList<GateLine> unlessStale(QList<GateLine> lines, const Snapshot& project)
{
    try {
        requireCurrentScanWithPort(project.scan, project.options);
    } catch (const Error& error) {
        for (GateLine& line : lines) {
            if (line.result.state == NotMet && line.guard != "criteria")
                line.result = {NoEvidence,
                               Message::tr("%1 That is from a scan that may be out of date.").with(line.result.text)};
        }
        lines << GateLine{"coverage", {NoEvidence, error.reason()}};
    }
    return lines;
}

} // namespace

QStringList gateGuards()
{
    return {"blockers", "silently-wrong", "new",        "reopened", "unowned-critical",
            "criteria", "check",          "simulation", "coverage"};
}

QList<GateLine> runGuards(const Snapshot& project, const GateRequest& request)
{
    static const QHash<QString, QString> filterOf{{"blockers", filters::blockers},
                                                  {"silently-wrong", filters::silentlyWrong},
                                                  {"reopened", filters::open + " is:reopened"},
                                                  {"unowned-critical", filters::critical + filters::unowned}};
    if (std::isnan(request.leastCoverage))
        throw Error(Message::tr("--min-coverage must be a number from 0 to 1."));
    const std::optional<QSet<QString>> known =
        request.baseline.isEmpty() ? std::nullopt : std::optional(idsIn(request.baseline));
    QStringList guards = mapped(request.failOn, guardNamed) << "coverage";
    guards.removeDuplicates();
    QList<GateLine> lines;
    for (const QString& guard : std::as_const(guards)) {
        const auto asLine = [&](const CriterionResult& result) { return GateLine{guard, result}; };
        if (filterOf.contains(guard))
            lines << lineOf(guard, project.findings(filterOf[guard]), project);
        else if (guard == "new")
            lines << newFindings(project, known);
        else if (guard == "criteria")
            lines += mapped(judgeCriteria(project.scan, project.log), asLine);
        else if (guard == "check")
            lines += mapped(judgeChecks(project.scan, CurrentChecks(project.scan, project.log)), asLine);
        else if (guard == "simulation")
            lines += simulationLines(project);
        else
            lines << asLine(judgeCoverage(project.scan, request.leastCoverage));
    }
    return unlessStale(lines + dualBuildLines(project) + unseenCodeLines(project), project);
}

} // namespace portside
