// SPDX-License-Identifier: GPL-3.0-or-later
#include "factcache.h"

#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/base/util/packed.h"

#include <QProcess>

namespace portside {
namespace {

QString identityOf(const QString& worker)
{
    QProcess process;
    process.start(worker, {"--version"});
    process.closeWriteChannel();
    process.waitForFinished();
    return hashOfBytes(process.readAllStandardOutput());
}

} // namespace

FactCache::FactCache(const QString& folder, const QString& worker, const QString& repository, const QString& scratch)
    : m_cache(folder, ".facts", {{scratch, "<built-in>"}, {repository, "<repository>"}}),
      m_tool(m_cache.isEnabled() ? identityOf(worker) : QString())
{
}

// The content of the unit's own files is part of the key, so that branches of one repository do not evict each other.
QStringList FactCache::keyOf(const ParseJob& job) const
{
    const ParseRequest& request = job.request;
    QStringList parts = QStringList{m_tool, request.file, job.sourcesHash, QString::number(request.wantsBodies)} +
                        request.arguments + request.toolkitFolders;
    for (auto overlay = request.overlays.begin(); overlay != request.overlays.end(); ++overlay)
        parts << overlay.key() << hashOfBytes(overlay.value());
    for (const QMap<int, QByteArray>& names : request.respelledIncludes)
        parts << QString::fromUtf8(names.values().join('\n'));
    return parts;
}

std::optional<UnitFacts> FactCache::find(const ParseJob& job)
{
    const std::optional<QByteArray> bytes = m_cache.find(keyOf(job));
    return bytes ? std::optional(unpack<UnitFacts>(*bytes)) : std::nullopt;
}

void FactCache::store(const ParseJob& job, const UnitFacts& facts)
{
    if (!m_cache.isEnabled())
        return;
    QStringList paths = facts.inputs;
    for (const QString& header : facts.missingHeaders)
        paths += mapped(job.searchFolders, [&](const QString& folder) { return folder + '/' + header; });
    UnitFacts kept = facts;
    kept.inputs.clear();
    m_cache.store(keyOf(job), paths, pack(kept));
}

} // namespace portside
