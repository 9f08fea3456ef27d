// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "console.h"
#include "core/base/error.h"
#include "core/catalog/hipifytables.h"
#include "core/report/exports.h"
#include "core/store/project.h"
#include "core/translate/translatedtree.h"

namespace portside {
namespace {

ScanResult requireScan(Project& project)
{
    ScanResult scan = project.lastScan();
    if (scan.info.number == 0)
        throw Error(Message::tr("%1 holds no finished scan. Run portside scan first.").with(project.path()).text());
    return scan;
}

void deliver(const QByteArray& bytes, const QString& output)
{
    if (output.isEmpty() || output == "-")
        printResult(bytes);
    else
        writeExport(output, bytes);
}

} // namespace

void runTranslate(const TranslateArguments& arguments)
{
    Project project(arguments.project);
    const TranslationSummary summary =
        writeTranslatedTree(requireScan(project), project.options().repository, arguments.folder);
    for (const QString& path : summary.leftOut)
        printNotice(Message::tr("Left out, as the scan could not read it: %1").with(path).text());
    printResultLine(Message::tr("Files written to %1: %2. Changed: %3, with %4 edits.")
                        .with(arguments.folder, summary.files, summary.changedFiles, summary.edits)
                        .text());
}

void runExport(const ExportArguments& arguments)
{
    Project project(arguments.project);
    const ExportFormat& format = *std::ranges::find(exportFormats(), arguments.format, &ExportFormat::name);
    deliver(format.render(requireScan(project), project.decisions()), arguments.output);
}

void runCatalog(const CatalogArguments& arguments)
{
    deliver(NameTable{arguments.origin, importHipifyTables(arguments.tables)}.toCsv(), arguments.output);
}

} // namespace portside
