// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "console.h"

#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/project/session/actions.h"
#include "core/project/store/project.h"

namespace portside {

namespace {

void printEdits(const Import& import, const QString& onClash)
{
    for (const SheetEdit& edit : import.edits) {
        const Message what = edit.column.isEmpty()
                                 ? Message::tr("new finding")
                                 : Message::tr("%1: \"%2\" → \"%3\"").with(edit.column, edit.before, edit.after);
        QStringList cells{Message::tr("Row %1").with(edit.row).text(), edit.finding, what.text()};
        if (!edit.clash.isEmpty())
            cells << (onClash == "keep" ? Message::tr("Skipped. %1") : Message::tr("Clash. %1"))
                         .with(edit.clash.text())
                         .text();
        printResultRow(cells);
    }
    for (const SheetEdit& edit : mapped(import.reformatted, &ReformattedCell::edit))
        printResultLine(Message::tr("Row %1: %2 stays \"%3\", because \"%4\" is how a spreadsheet reformats it. If you "
                                    "typed that, give --on-reformatted replace.")
                            .with(edit.row, edit.column, edit.before, edit.after)
                            .text());
}

void refuseDisputedCells(const Import& import, const QString& files)
{
    QStringList lines;
    for (const auto& [edit, isDisputed] : import.reformatted) {
        if (isDisputed)
            lines << Message::tr("%1, row %2: %3 is \"%4\", but another row still has \"%5\".")
                         .with(files, edit.row, edit.column, edit.after, edit.before)
                         .text();
    }
    if (!lines.isEmpty())
        throw Error(
            Message::tr(
                "Nothing was imported, as these cells may have been edited or only reformatted by the spreadsheet. "
                "Give --on-reformatted replace to import them, or --on-reformatted keep to import the rest.")
                .text() +
            '\n' + lines.join('\n'));
}

void refuseClashes(const Import& import, const QString& files)
{
    const auto describe = [&](const SheetEdit& edit) {
        return Message::tr("%1, row %2: %3 is \"%4\", but %5")
            .with(files, edit.row, edit.column, edit.after, edit.clash.text())
            .text();
    };
    if (!import.clashes().isEmpty()) {
        throw Error(Message::tr("Nothing was imported, as that would replace newer decisions. Give --on-clash keep to "
                                "keep them and import the rest, or --on-clash replace to replace them.")
                        .text() +
                    '\n' + mapped(import.clashes(), describe).join('\n'));
    }
}

} // namespace

void runImport(const ImportArguments& arguments)
{
    Project project(arguments.project);
    const Importer& importer = importerOf(arguments.kind);
    Import import;
    const auto decide = [&](const ScanResult& scan, const DecisionLog& log) {
        import = importer.read(arguments.request, {project.options(), scan, log});
        if (arguments.onReformatted == "replace")
            import.takeReformatted();
        if (!arguments.dryRun && arguments.onReformatted.isEmpty())
            refuseDisputedCells(import, arguments.request.paths.join(", "));
        if (!arguments.dryRun && arguments.onClash.isEmpty())
            refuseClashes(import, arguments.request.paths.join(", "));
        return arguments.dryRun ? QList<Change>() : import.allChanges(arguments.onClash == "replace");
    };
    project.record(decide, arguments.author);
    const bool hasOptions = import.options && !arguments.dryRun;
    if (hasOptions)
        project.setOptions(*import.options);
    printEdits(import, arguments.onClash);
    for (const Message& line : import.report)
        printResultLine(line.text());
    if (arguments.dryRun)
        printNotice(Message::tr("This was a dry run. The project is unchanged.").text());
    if (!hasOptions)
        return;
    if (const Message obstacle = whyNoRescan(*import.options); !obstacle.isEmpty())
        printNotice(obstacle.text());
    else
        runScan({.repository = import.options->repository, .project = project.path()});
}

} // namespace portside
