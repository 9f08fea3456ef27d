// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "console.h"
#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/porting/translate/treewriter.h"
#include "core/project/export/pullrequest.h"
#include "core/project/session/actions.h"
#include "core/project/store/project.h"
#include "core/source/catalog/hipifytables.h"
#include <QFileInfo>

namespace portside {
namespace {

void describeDualBuild(const TranslateArguments& arguments, const Snapshot& project, const TranslatedTree& tree,
                       FixChoice fixes)
{
    printNotice(summaryOf(tree, sizeOf(tree)).text());
    // Nothing can lie beside standard output, a pipe or a device.
    const QString patch = arguments.patch.value_or(QString());
    const bool isFile = patch != "-" && QFileInfo(patch).isFile() && !patch.startsWith("/dev/");
    if (!arguments.description && !isFile)
        return;
    const QString path = arguments.description.value_or(descriptionPathFor(patch));
    deliver(describePullRequest(project, tree, fixes), path, arguments.force);
    if (path != "-")
        printNotice(Message::tr("The pull request's description is in %1.").with(path).text());
}

} // namespace

void runTranslate(const TranslateArguments& arguments)
{
    if (!arguments.folder && !arguments.patch)
        throw Error(Message::tr("Say where to write the translation: --out DIR or --patch FILE."));
    Project project(arguments.project);
    const Snapshot snapshot{.scan = project.finishedScan(), .log = project.decisions(), .options = project.options()};
    const FixChoice fixes = *parseName<FixChoice>(arguments.fixes);
    const TranslatedTree tree = translateProject(snapshot, fixes, arguments.dualBuild);
    if (arguments.folder)
        writeTree(tree, snapshot.scan, snapshot.options.repository, *arguments.folder, arguments.force);
    else
        deliver(tree.patch(), *arguments.patch, arguments.force);

    for (const Message& note : tree.notes)
        printNotice(note.text());
    if (arguments.dualBuild) {
        describeDualBuild(arguments, snapshot, tree, fixes);
        return;
    }
    const QList<int> edits = mapped(tree.files, [](const TranslatedFile& file) { return int(file.edits.size()); });
    const int editCount = std::accumulate(edits.begin(), edits.end(), 0);
    const QString summary =
        Message::tr("Translated %n file(s), and changed %1 with %2. Applied %3.", nullptr, edits.size())
            .with(edits.size() - edits.count(0), Message::tr("%n edit(s)", nullptr, editCount),
                  Message::tr("%n fix(es)", nullptr, tree.appliedFixes))
            .text();
    (arguments.folder ? printResultLine : printNotice)(summary);
}

void runCatalog(const CatalogArguments& arguments)
{
    deliver(NameTable{arguments.origin, importHipifyTables(arguments.tables)}.toCsv(), arguments.output,
            arguments.force);
}

} // namespace portside
