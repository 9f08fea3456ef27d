// SPDX-License-Identifier: GPL-3.0-or-later
#include "recordedbuild.h"

#include "core/base/model/storedjson.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"

#include <QDir>
#include <QJsonDocument>

namespace portside {
namespace {

const QString recordedDatabaseEnding = "-configure/compile_commands.json";

QString recordPathOf(const QString& database)
{
    return folderOf(database) + "/record.json";
}

} // namespace

Message RecordedBuild::whyStale(SourceTree& tree) const
{
    QStringList changed;
    for (const auto& [path, hash] : buildFiles.asKeyValueRange()) {
        if (tree.file(path).hash != hash)
            changed.append(path);
    }
    const QStringList now = cudaFilesIn(tree);
    std::ranges::set_symmetric_difference(now, cudaFiles, std::back_inserter(changed));
    if (changed.isEmpty())
        return {};
    return Message::tr("The kept compilation database is stale: %n file(s) changed, came or went after the project was "
                       "configured (%1). Configure again: --configure, or the button on the Coverage page.",
                       nullptr, changed.size())
        .with(changed.mid(0, 3).join(", ") + (changed.size() > 3 ? ", …" : ""));
}

QString recordedDatabaseOf(const QString& project)
{
    const QString path = realPath(project);
    return (path.endsWith(".portside") ? path : QString(path + ".portside")) + recordedDatabaseEnding;
}

bool isRecordedDatabase(const QString& database)
{
    return database.endsWith(".portside" + recordedDatabaseEnding);
}

QStringList cudaFilesIn(const SourceTree& tree)
{
    QStringList paths = tree.paths();
    paths.removeIf(
        [&](const QString& path) { return dialectOfPath(path) != Dialect::Cuda || tree.isInBuildFolder(path); });
    return paths;
}

RecordedBuild readRecordedBuild(const QString& database)
{
    RecordedBuild build;
    const QJsonDocument json = QJsonDocument::fromJson(bytesOrNothing(recordPathOf(database)));
    if (!json.isObject()) {
        throw Error(Message::tr("%1 is missing or damaged. Configure again, or scan without that database: -p \"\".")
                        .with(recordPathOf(database)));
    }
    stored::fromJson(json.object(), build);
    // The record may come from someone else, with a project file.
    const auto leadsOutside = [](const auto& entry) {
        return entry.key().startsWith('/') || entry.key().split('/').contains("..");
    };
    build.buildFiles.removeIf([&](QMap<QString, QString>::iterator entry) { return leadsOutside(entry); });
    build.generatedFiles.removeIf([&](QMap<QString, QByteArray>::iterator entry) { return leadsOutside(entry); });
    return build;
}

void writeRecordedBuild(const QString& database, const RecordedBuild& build)
{
    writeAtomically(recordPathOf(database), QJsonDocument(stored::toJson(build).toObject()).toJson());
}

} // namespace portside
