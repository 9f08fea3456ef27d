// SPDX-License-Identifier: GPL-3.0-or-later
#include "resultcache.h"

#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/base/util/packed.h"
#include "core/base/util/programs.h"

namespace portside {

namespace {

constexpr qint64 sizeLimit = qint64{256} << 20;

struct Entry {
    ScanResult result;
    QHash<QString, QByteArray> texts;

    PORTSIDE_FIELDS(result, texts)
};

} // namespace

ResultCache::ResultCache(const QString& folder, const QString& repository, const QString& scratch)
    : m_cache(folder, ".scan", {{scratch, "<built-in>"}, {repository, "<repository>"}})
{
}

QStringList ResultCache::keyOf(SourceTree& tree, const ScanPlan& plan, const Survey& survey, const ScanOptions& options)
{
    Packer packer;
    const auto add = [&](const auto&... parts) { (packer.write(parts), ...); };
    add(options, tree.root(), tree.paths(), tree.unreadableFolders(), tree.skippedEntries(), tree.environments(),
        tree.submodules(), tree.buildFolders(), tree.outOfView(), tree.outputFolders(), tree.leftovers());
    add(mapped(plan.units, &PlannedUnit::unit), plan.excluded, plan.notes, plan.generatedFiles);
    for (const QString& path : tree.paths())
        add(plan.builtOtherwise.value(path));
    for (const QString& path : tree.dualBuildFiles())
        add(path, tree.file(path).hash);
    for (const Toolkit& toolkit : {plan.cuda, plan.rocm})
        add(toolkit.path, toolkit.version, toolkit.includeFolders);
    for (const QString& path : tree.paths()) {
        if (isSourceOrHeader(path) && !plan.excluded.contains(path))
            add(tree.file(path).hash, tree.file(path).problem);
    }
    for (const SurveyedFile& file : survey)
        add(file.source.path, file.source.hash, file.source.problem);

    // The program holds the rules and the catalog.
    return {buildId(), hashOfBytes(packer.bytes())};
}

std::optional<ScanResult> ResultCache::find(const QStringList& key)
{
    const std::optional<QByteArray> bytes = m_cache.find(key);
    if (!bytes)
        return std::nullopt;
    auto entry = unpack<Entry>(*bytes);
    entry.result.texts = entry.texts;
    return entry.result;
}

void ResultCache::store(const QStringList& key, const ScanResult& result, const ContentCache& parses)
{
    m_cache.storeDerived(key, parses, pack(Entry{result, result.texts}));
    m_cache.shrinkTo(sizeLimit);
}

} // namespace portside
