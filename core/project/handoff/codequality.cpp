// SPDX-License-Identifier: GPL-3.0-or-later
#include "handoff.h"

#include "core/base/util/hash.h"
#include "core/project/status/tally.h"
#include "core/review/masking/masker.h"
#include "core/source/compiledb/permalinks.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace portside {
namespace {

QString gitLabSeverityOf(const ListedFinding& entry)
{
    if (isBlocker(*entry.finding, entry.decision))
        return "blocker";
    if (isTranslated(*entry.finding, entry.decision))
        return "info";
    switch (entry.finding->failsAs) {
    case Failure::SilentlyWrong: return "critical";
    case Failure::FailsAtRunTime:
    case Failure::DoesNotBuild: return "major";
    default: return "minor";
    }
}

} // namespace

QByteArray codeQualityExport(const Snapshot& project)
{
    Masker masker(project.scan, project.log);
    const Permalinks links(project.scan, project.options.repository);
    QJsonArray report;
    for (const ListedFinding& entry : project.findings(filters::open)) {
        const Finding& finding = *entry.finding;
        const QString description = masker.text(finding.title.english());
        // One entry stands for all the renames of a name, and GitLab needs a place even where a finding has none.
        const bool isOne = isTranslated(*entry.finding, entry.decision) || finding.occurrences.isEmpty();
        QHash<QString, int> repeats;
        for (const Occurrence& each :
             isOne ? QList{finding.occurrences.value(0, {.file = "."})} : finding.occurrences) {
            // GitLab compares two reports by fingerprint, so it must not depend on the line.
            const QString statement = isOne ? QString() : each.file + '\n' + each.code;
            report << QJsonObject{
                {"description", description},
                {"check_name", finding.rule},
                {"fingerprint", finding.id + hashOfParts({statement, QString::number(repeats[statement]++)})},
                {"severity", gitLabSeverityOf(entry)},
                {"location", QJsonObject{{"path", masker.text(links.pathOf(each.file))},
                                         {"lines", QJsonObject{{"begin", std::max(1, each.line)}}}}}};
        }
    }
    return QJsonDocument(report).toJson();
}

} // namespace portside
