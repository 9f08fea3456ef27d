// SPDX-License-Identifier: GPL-3.0-or-later
#include "folderclaim.h"

#include "core/base/model/storedjson.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/refusal.h"
#include "core/review/decisions/fields.h"
#include "core/source/compiledb/repositoryidentity.h"
#include "syncfile.h"

#include <QDir>

namespace portside {
namespace {

const QString descriptionKey = "portside_repository";

QString hashOfDescription(const RepositoryIdentity& identity)
{
    return hashOfBytes(stored::toColumn(identity).toString().toUtf8());
}

RepositoryIdentity readDescription(const QString& path)
{
    constexpr qint64 largest = qint64{1} << 20;
    const QJsonObject object = QJsonDocument::fromJson(readText(path, largest).toUtf8()).object();
    RepositoryIdentity identity;
    stored::fromJson(object, identity);
    if (!object.contains(descriptionKey) || identity.isEmpty())
        throw Error(Message::tr("%1 is damaged or truncated. Restore it from git, or delete it.").with(path));
    return identity;
}

// Unreadable files are skipped here, because `exchangeEvents` reports them.
QList<Event> readableEventsIn(const QString& folder)
{
    const auto eventsOf = [](const QFileInfo& file) {
        try {
            return syncFile::read(file.filePath());
        } catch (const Error&) {
            return QList<Event>();
        }
    };
    QList<Event> events;
    for (const QFileInfo& file : QDir(folder).entryInfoList({'*' + syncFile::suffix}, QDir::Files))
        events += eventsOf(file);
    return events;
}

} // namespace

FolderClaim::FolderClaim(QString folder, const QString& eventsFile, RepositoryIdentity identity,
                         const QStringList& accepted)
    : m_folder(std::move(folder)),
      m_ownFile(QDir(m_folder).filePath(eventsFile.chopped(syncFile::suffix.size()) + suffix)),
      m_identity(std::move(identity))
{
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({QString('*') + suffix}, QDir::Files, QDir::Name)) {
        try {
            const RepositoryIdentity description = readDescription(file.filePath());
            m_descriptions.insert(hashOfDescription(description), description);
        } catch (const Error& error) {
            m_problems.append(error.message());
        }
    }
    m_wasAccepted =
        std::ranges::any_of(accepted, [this](const QString& hash) { return m_descriptions.contains(hash); });
    for (const RepositoryIdentity& description : std::as_const(m_descriptions)) {
        m_mismatch = m_identity.isEmpty() ? Message() : whyAnotherTree(description, m_identity, Placement::Apart);
        if (m_mismatch.isEmpty())
            break;
    }
}

void FolderClaim::requireSameRepository(const ScanResult& scan, const DecisionLog& log) const
{
    if (!m_mismatch.isEmpty() && !m_wasAccepted) {
        throw Refusal(
            Message::tr("The sync folder %1 belongs to another repository, not the one that this project scanned. %2")
                .with(m_folder, m_mismatch));
    }

    if (m_descriptions.isEmpty() && scan.info.number > 0)
        judgeByEvents(scan, log);
}

// A finding about an API has the same id in every repository, and one about an include also has the same code. So it
// takes a known event, a known function, or the same code in most findings to show that the folder belongs to this one.
void FolderClaim::judgeByEvents(const ScanResult& scan, const DecisionLog& log) const
{

    QSet<QString> statements;
    QSet<QString> functions;
    for (const Finding& finding : scan.findings) {

        statements.insert(finding.fingerprint.code);
        if (!finding.enclosing.body.isEmpty())
            functions << finding.enclosing.body << finding.id;
    }
    QSet<QString> matching;
    QSet<QString> others;
    QSet<QString> addedByHand;
    for (const Event& event : readableEventsIn(m_folder)) {
        const QString id = idInSubject(event.subject);
        if (log.contains(event.id) || functions.contains(id) || functions.contains(event.subject.section('@', 1)))
            return;
        if (event.field == field::definition)
            addedByHand.insert(id);
        if (!event.fingerprint.code.isEmpty())
            (statements.contains(event.fingerprint.code) ? matching : others).insert(id);
    }
    others -= addedByHand + matching;
    if (others.isEmpty() || matching.size() > others.size())
        return;
    throw Refusal(Message::tr("The sync folder %1 may belong to another repository: it does not name its repository, "
                              "and its decisions are about code that this project has not scanned. If they are from "
                              "another commit of this repository, sync anyway.")
                      .with(m_folder));
}

void FolderClaim::settle(SyncResult& result)
{
    constexpr int sampledFiles = 64;
    result.problems += m_problems;

    // Update the description along with new events, so that it follows the code without needing its own commit.
    const bool isNeeded = result.sent > 0 || m_descriptions.isEmpty() || !m_mismatch.isEmpty();
    const RepositoryIdentity sample = sampleOf(m_identity, sampledFiles);
    if (!isNeeded || sample.isEmpty())
        return;
    // The folder may be inside a repository, where a symbolic link could point anywhere.
    if (QFileInfo(m_ownFile).isSymLink()) {
        result.problems.append(Message::tr("Cannot write %1: it is a link.").with(m_ownFile).text());
        return;
    }
    QJsonObject object = stored::toJson(sample).toObject();
    object.insert(descriptionKey, 1);
    writeAtomically(m_ownFile, QJsonDocument(object).toJson());
    m_descriptions.insert(hashOfDescription(sample), sample);
}

} // namespace portside
