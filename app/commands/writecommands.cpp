// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "console.h"
#include "core/base/error.h"
#include "core/base/lists.h"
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

FixChoice fixChoiceOf(const QString& name)
{
    return name == "none" ? FixChoice::None : (name == "all" ? FixChoice::All : FixChoice::Accepted);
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
    const ScanResult scan = requireScan(project);
    const QString repository = project.options().repository;
    const Translation translation(scan, project.decisions(), fixChoiceOf(arguments.fixes));
    const TranslatedTree tree = translateTree(scan, translation, repository);
    if (arguments.folder)
        writeTree(tree, repository, *arguments.folder);
    else
        deliver(tree.patch(), *arguments.patch);

    for (const ReviewedFix& fix : translation.leftOut()) {
        const Message why = fix.state == FixState::Stale
                                ? Message::tr("A fix of %1 was not applied: its code has changed.")
                                : Message::tr("A fix of %1 was not applied: another one changes the same code.");
        printNotice(why.with(fix.finding).text());
    }
    for (const QString& path : tree.leftOut)
        printNotice(Message::tr("Left out, as the scan could not read it: %1").with(path).text());
    const QList<int> edits = mapped(tree.files, &TranslatedFile::edits);
    const QString summary = Message::tr("Files translated: %1. Changed: %2, with %3 edits. Fixes applied: %4.")
                                .with(edits.size(), edits.size() - edits.count(0),
                                      std::accumulate(edits.begin(), edits.end(), 0), translation.applied().size())
                                .text();
    (arguments.folder ? printResultLine : printNotice)(summary);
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
