// SPDX-License-Identifier: GPL-3.0-or-later
#include "factcache.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/lists.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace portside {
namespace {

constexpr QLatin1String suffix(".facts");
constexpr int checksumSize = 16;

struct Entry {
    /// A path and a hash on each line.
    QByteArray inputs;
    QByteArray facts;
    PORTSIDE_FIELDS(Entry, inputs, facts)
};

QByteArray bytesOrNothing(const QString& path)
{
    try {
        return readBytes(path);
    } catch (const Error&) {
        return {};
    }
}

QString identityOf(const QString& worker)
{
    QProcess process;
    process.start(worker, {"--version"});
    process.closeWriteChannel();
    process.waitForFinished();
    return hashOfBytes(process.readAllStandardOutput() + bytesOrNothing(worker));
}

} // namespace

QString defaultCacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/portside/facts";
}

FactCache::FactCache(QString folder, const QString& worker, const QString& repository, const QString& scratch)
    : m_folder(std::move(folder)), m_tool(m_folder.isEmpty() ? QString() : identityOf(worker)),
      m_namedFolders{{scratch, "<built-in>"}, {repository, "<repository>"}}
{
}

QString FactCache::portable(QString text) const
{
    for (const auto& [folder, name] : m_namedFolders)
        text.replace(folder, name);
    return text;
}

QString FactCache::local(QString text) const
{
    for (const auto& [folder, name] : m_namedFolders)
        text.replace(name, folder);
    return text;
}

QString FactCache::hashOfFile(const QString& portablePath)
{
    auto known = m_hashes.find(portablePath);
    if (known == m_hashes.end()) {
        const QString path = local(portablePath);
        known = m_hashes.insert(portablePath, QFileInfo::exists(path) ? hashOfBytes(bytesOrNothing(path)) : QString());
    }
    return *known;
}

// The content of the unit's own files is part of the name, so that branches of one repository do not evict each other.
QString FactCache::entryPath(const ParseJob& job) const
{
    const ParseRequest& request = job.request;
    QStringList parts = QStringList{m_tool, request.file, job.sourcesHash, QString::number(request.wantsBodies)} +
                        request.arguments + request.toolkitFolders;
    for (auto overlay = request.overlays.begin(); overlay != request.overlays.end(); ++overlay)
        parts << overlay.key() << hashOfBytes(overlay.value());
    return m_folder + '/' + hashOfParts(mapped(parts, [this](const QString& part) { return portable(part); })) + suffix;
}

std::optional<UnitFacts> FactCache::find(const ParseJob& job)
{
    if (m_folder.isEmpty())
        return std::nullopt;
    const QString path = entryPath(job);
    const QByteArray bytes = bytesOrNothing(path);
    const QByteArray payload = bytes.mid(checksumSize);
    if (bytes.left(checksumSize) != hashOfBytes(payload).toLatin1())
        return std::nullopt;
    const auto entry = deserialize<Entry>(payload);
    for (const QByteArray& line : entry.inputs.split('\n')) {
        const qsizetype gap = line.lastIndexOf(' ');
        if (hashOfFile(QString::fromUtf8(line.left(gap))) != QLatin1String(line.mid(gap + 1)))
            return std::nullopt;
    }
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    return deserialize<UnitFacts>(qUncompress(entry.facts));
}

void FactCache::store(const ParseJob& job, const UnitFacts& facts)
{
    if (m_folder.isEmpty() || !facts.failure.isEmpty())
        return;
    QStringList paths = facts.inputs;
    for (const QString& header : facts.missingHeaders)
        paths += mapped(job.searchFolders, [&](const QString& folder) { return folder + '/' + header; });
    const auto lineOf = [this](const QString& path) { return portable(path) + ' ' + hashOfFile(portable(path)); };

    UnitFacts kept = facts;
    kept.inputs.clear();
    const QByteArray payload =
        serialize(Entry{mapped(sortedUnique(paths), lineOf).join('\n').toUtf8(), qCompress(serialize(kept), 1)});
    try {
        writeAtomically(entryPath(job), hashOfBytes(payload).toLatin1() + payload);
        m_hasGrown = true;
    } catch (const Error&) {
        // A cache only saves time, so one that is full or read-only must not stop the scan.
        return;
    }
}

void FactCache::shrinkTo(qint64 bytes) const
{
    if (!m_hasGrown)
        return;
    const QString pattern = QString("[0-9a-f]").repeated(checksumSize) + suffix;
    for (const QFileInfo& entry : QDir(m_folder).entryInfoList({pattern}, QDir::Files, QDir::Time)) {
        bytes -= entry.size();
        if (bytes < 0)
            QFile::remove(entry.filePath());
    }
}

} // namespace portside
