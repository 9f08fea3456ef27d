// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/buildsystems/builddescription.h"
#include "fixtures.h"

namespace portside::testing {

/// A repository with these files and these empty sources, and what a reader makes of it.
struct ReadBuilds {
    ReadBuilds(QList<BuildDescription> (*reader)(const SourceTree&), const Files& files,
               const QString& sources = "a.cu")
        : repository(files)
    {
        for (const QString& source : sources.split(' ', Qt::SkipEmptyParts))
            repository.write(source, {});
        builds = reader(SourceTree(repository.root()));
    }

    /// A line for each command: its file, its compiler, and its macros, include folders and standard.
    QString commands() const
    {
        QStringList lines;
        for (const BuildDescription& build : builds) {
            for (const BuildCommand& each : build.commands) {
                const QStringList options = each.command.arguments.filter(QRegularExpression("^-([DUI]|std)"));
                lines << (QStringList{each.command.file + ':', fileNameOf(each.command.arguments.first())} + options)
                             .join(' ');
            }
        }
        return lines.join('\n').remove(repository.root() + '/').replace(repository.root(), ".");
    }
    QString notes() const { return mapped(builds.value(0).notes, &Message::english).join('\n'); }

    TestRepository repository;
    QList<BuildDescription> builds;
};

} // namespace portside::testing
