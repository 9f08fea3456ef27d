// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "console.h"

#include "core/catalog/rocminfo.h"
#include "core/store/project.h"

#include <QFileInfo>

namespace portside {
namespace {

// Findings that disagreed with the project's settings would mislead, so they are worked out again at once.
void rescan(Project& project, const ScanOptions& options)
{
    project.setOptions(options);
    if (QFileInfo(options.repository).isDir())
        runScan({.repository = options.repository, .project = project.path()});
    else
        printNotice(Message::tr("The repository is not at %1, so the findings change with the next scan.")
                        .with(options.repository)
                        .text());
}

void importRocminfo(Project& project, const QStringList& paths)
{
    const RocmAgents agents = readRocminfo(paths);
    if (!agents.unknown.isEmpty())
        printNotice(Message::tr("Left out, as Portside has no data for it: %1").with(agents.unknown.join(", ")).text());
    ScanOptions options = project.options();
    options.targets = underSameRocm(agents.targets, options.targets);
    printResultLine(Message::tr("The project now targets %1.").with(options.targets.join(", ")).text());
    rescan(project, options);
}

const QMap<QString, void (*)(Project&, const QStringList&)> importers{{"rocminfo", importRocminfo}};

} // namespace

QStringList importKinds()
{
    return importers.keys();
}

void runImport(const ImportArguments& arguments)
{
    Project project(arguments.project);
    importers[arguments.kind](project, arguments.paths);
}

} // namespace portside
