// SPDX-License-Identifier: GPL-3.0-or-later
#include "exports.h"

#include "core/base/util/language.h"
#include "core/base/util/lists.h"
#include "core/project/handoff/handoff.h"
#include "core/review/masking/masker.h"
#include "core/review/spreadsheet/inventoryrow.h"
#include "core/source/compiledb/permalinks.h"

namespace portside {

namespace {

// A filter can ask for gone findings with a `detection:` term or with the plain word "gone".
bool mayAskForGone(const QString& filter)
{
    const QStringList words = QString(filter).remove('"').simplified().split(' ');
    return !Query::valuesIn(filter, "detection").isEmpty() ||
           words.contains(nameOf(Detection::Gone), Qt::CaseInsensitive) ||
           words.contains(labelOf(Detection::Gone), Qt::CaseInsensitive);
}

} // namespace

QByteArray csvMaskedBy(Masker& masker, const Snapshot& project)
{
    // Gone findings are left out by default, because the first eleven columns would show them as open.
    ScanResult passing = project.scan;
    passing.findings = mapped(project.findings(mayAskForGone(project.filter) ? "" : "-detection:gone"),
                              [](const ListedFinding& entry) { return *entry.finding; });
    const InEnglish inEnglish;
    Permalinks links(project.scan, project.options.repository);
    return inventoryCsv(passing, project.log, masker, links, project.filter);
}

QByteArray csvExport(const Snapshot& project)
{
    Masker masker(project.scan, project.log);
    return csvMaskedBy(masker, project);
}

QByteArray jsonExport(const Snapshot& project)
{
    Masker masker(project.scan, project.log);
    return jsonMaskedBy(masker, project);
}

const QList<ExportFormat>& exportFormats()
{
    static const QList<ExportFormat> formats{
        {"csv", "csv", Message::tr("Inventory CSV"), csvExport},
        {"json", "json", Message::tr("JSON"), jsonExport},
        {"sarif", "sarif", Message::tr("SARIF"), sarifExport},
        {"markdown", "md", Message::tr("Work Items in Markdown"), markdownExport},
        {"jira", "jira.csv", Message::tr("Work Items for Jira"), jiraExport},
        {"codequality", "codequality.json", Message::tr("GitLab Code Quality Report"), codeQualityExport}};
    return formats;
}

} // namespace portside
