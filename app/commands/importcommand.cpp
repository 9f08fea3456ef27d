// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "console.h"

#include "core/store/project.h"

#include <QFileInfo>

namespace portside {

void runImport(const ImportArguments& arguments)
{
    Project project(arguments.project);
    const Importer& importer = *std::ranges::find(importers(), arguments.kind, &Importer::kind);
    const Import import = importer.read(arguments.request, project.options(), project.lastScan());
    project.record(import.changes, arguments.author);
    if (import.options)
        project.setOptions(*import.options);
    for (const Message& line : import.report)
        printResultLine(line.text());
    if (!import.options)
        return;

    // Findings that disagreed with the project's settings would mislead, so they are worked out again at once.
    const QString& repository = import.options->repository;
    if (QFileInfo(repository).isDir())
        runScan({.repository = repository, .project = project.path()});
    else
        printNotice(Message::tr("The repository is not at %1, so the findings change with the next scan.")
                        .with(repository)
                        .text());
}

} // namespace portside
