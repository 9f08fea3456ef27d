// SPDX-License-Identifier: GPL-3.0-or-later
#include "syncfolder.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/fields.h"
#include "core/review/masking/maskedevents.h"
#include "syncfile.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

namespace portside {
namespace {

// An edited event is an error, because the version that a project kept would depend on the order of its syncs.
QList<Event> newEventsIn(const QList<Event>& events, const QHash<QString, Event>& known, const QString& path)
{
    QList<Event> fresh;
    QSet<QString> seen;
    for (const Event& event : events) {
        const auto same = known.constFind(event.id);
        if (same != known.constEnd() && !isSameEvent(*same, event))
            throw Error(Message::tr("%1: the event %2 was edited after it was written. Restore the file from git.")
                            .with(path, event.id));
        if (same == known.constEnd() && !seen.contains(event.id))
            fresh.append(event);
        seen.insert(event.id);
    }
    return fresh;
}

} // namespace

QString SyncResult::summary() const
{
    QList<Message> sentences;
    if (folderWas == Folder::Missing)
        sentences << Message::tr("%1 did not exist, so a new sync folder was created.").with(folderOf(file));
    else if (folderWas == Folder::Empty)
        sentences << Message::tr("%1 had no decisions in it, so it is used as a new sync folder.").with(folderOf(file));
    if (folderWas != Folder::InUse)
        sentences << Message::tr("If your team has one already, check the path.");
    sentences << Message::tr("Sent %n edit(s) and received %1.", nullptr, sent).with(received.size());
    if (maskedEdits > 0) {
        sentences << Message::tr("Your colleagues cannot apply %n of your code edit(s), as a secret or a home folder "
                                 "had to be masked. Send them the patch.",
                                 nullptr, maskedEdits);
    }
    return mapped(sentences, &Message::text).join(' ');
}

QString SyncResult::problemsText() const
{
    return Message::tr("These files could not be read, so none of their edits were imported:").text() + '\n' +
           problems.join('\n');
}

QString syncFileNameFor(const QString& author, const QString& project)
{
    static const QRegularExpression unsafe("[^a-z0-9]+");
    const QString name = author.toLower().normalized(QString::NormalizationForm_KD).remove(unsafe).left(32);
    const QString writer =
        hashOfParts({author, QSysInfo::machineUniqueId(), QSysInfo::machineHostName(), realPath(project)});
    return (name.isEmpty() ? QString("reviewer") : name) + '-' + writer.left(8) + syncFile::suffix;
}

SyncResult exchangeEvents(const QString& folder, const QString& fileName, const QList<Event>& known,
                          const QList<Event>& own, Masker& masker)
{
    const QDir directory(folder);
    const bool existed = directory.exists();
    if (folder.isEmpty() || !QDir().mkpath(folder) || !directory.isReadable())
        throw Error(Message::tr("Cannot sync with %1: the folder cannot be created or read.").with(folder));
    QHash<QString, Event> byId;
    for (const Event& event : known)
        byId.insert(event.id, event);

    SyncResult result{directory.filePath(fileName)};
    QSet<QString> published;
    bool canWrite = true;
    const QStringList names = directory.entryList({'*' + syncFile::suffix}, QDir::Files, QDir::Name);
    if (names.isEmpty())
        result.folderWas = existed ? SyncResult::Folder::Empty : SyncResult::Folder::Missing;
    for (const QString& name : names) {
        try {
            const QList<Event> events = syncFile::read(directory.filePath(name));
            for (const Event& event : newEventsIn(events, byId, directory.filePath(name))) {
                byId.insert(event.id, event);
                result.received.append(event);
            }
            for (const Event& event : events)
                published.insert(event.id);
        } catch (const Error& error) {
            result.problems.append(error.message());
            canWrite &= name != fileName;
        }
    }

    QList<Event> unpublished = own;
    unpublished.removeIf([&](const Event& event) { return published.contains(event.id); });
    if (canWrite && !unpublished.isEmpty()) {
        syncFile::append(result.file, unpublished, masker);
        result.sent = int(unpublished.size());
        result.maskedEdits = int(std::ranges::count_if(unpublished, [&](const Event& event) {
            return field::kindOf(event.field) == field::edit && maskedEvent(event, masker).value != event.value;
        }));
    }
    return result;
}

} // namespace portside
