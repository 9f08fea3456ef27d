// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog.h"

#include "core/base/util/csv.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/base/util/programs.h"

namespace portside {
namespace {

QRegularExpression whole(const QString& pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

} // namespace

QList<CsvRecord> readCatalogTable(const QString& name)
{
    return readCsvTable(resourcePath("catalog/" + name));
}

Catalog::Catalog(const ScanOptions& options)
{
    // Stored decisions hold this value for the bundled tables, so it stays the same when a release corrects them.
    const QString bundledTables = "f65caeca604891c2";
    const NameTable names = tableOf(options);
    m_origin = names.origin;
    m_hash = options.hipifyTables.isEmpty() ? bundledTables : hashOfBytes(names.toCsv());
    for (const NamePair& pair : names.pairs)
        m_entries.insert(pair.cuda, {pair});
    readAdditions();
    readCorrections();
    m_sortedNames = sortedUnique(m_entries.keys());

    for (const CsvRecord& row : readCatalogTable("libraries.csv")) {
        m_libraries.append({row["library"], row["translated"] == "yes", row["candidate"], row["effort"],
                            whole(row["names"]), whole(row["headers"]),
                            whole("(?i:" + row["link_names"] + ")(?:_static\\w*)?"), row["rocm_link_name"],
                            row["missing_on"].split(' ')});
    }
    for (const CsvRecord& row : readCatalogTable("headers.csv"))
        m_headers.append({whole(row["cuda"]), {row["hip"], row["library"]}});
    for (const CsvRecord& row : readCatalogTable("routes.csv"))
        m_routes.append({whole(row["cuda"]), row["route"]});
    addTeamNames(options.teamNames);
}

const Catalog& Catalog::bundled()
{
    static const Catalog catalog{ScanOptions()};
    return catalog;
}

Catalog Catalog::of(const ScanOptions& options)
{
    return options.hipifyTables.isEmpty() && options.teamNames.isEmpty() ? bundled() : Catalog(options);
}

NameTable Catalog::tableOf(const ScanOptions& options)
{
    return NameTable::fromCsv(options.hipifyTables.isEmpty() ? readText(resourcePath("catalog/hipify.csv"))
                                                             : options.hipifyTables);
}

void Catalog::addTeamNames(const QMap<QString, QString>& mappings)
{
    if (mappings.isEmpty())
        return;
    for (auto mapping = mappings.begin(); mapping != mappings.end(); ++mapping) {
        const QString& name = mapping.key();
        const Library* named = libraryByNamingConvention(name);
        QString library = findHeader(name).value_or(HeaderPair{{}, named ? named->name : "Own mappings"}).library;
        if (const CatalogEntry* known = find(name))
            library = known->library;
        m_entries.insert(
            name,
            {{.cuda = name, .library = library, .section = "Own mappings", .hip = {mapping.value()}}, {}, {}, true});
    }
    m_overloads.removeIf([&](const auto& overload) { return mappings.contains(overload.key().first); });
    m_hash = hashOfParts(QStringList{m_hash} + mappings.keys() + mappings.values());
}

// An addition only fills a gap, so a mapping from a newer HIPIFY wins.
void Catalog::readAdditions()
{
    for (const CsvRecord& row : readCatalogTable("additions.csv")) {
        CatalogEntry& entry = m_entries[row["cuda"]];
        if (entry.cuda.isEmpty())
            entry = {{.cuda = row["cuda"], .library = row["library"], .section = row["section"]}};
        if (entry.hip.name.isEmpty())
            entry.hip = {.name = row["hip"], .added = row["hip_added"]};
    }
}

void Catalog::readCorrections()
{
    for (const CsvRecord& row : readCatalogTable("corrections.csv")) {
        if (!m_entries.contains(row["cuda"]))
            continue;
        CatalogEntry entry = m_entries[row["cuda"]];
        entry.hip.name = row["hip"];
        entry.hip.added = row["hip_added"].isEmpty() ? entry.hip.added : row["hip_added"];
        entry.hip.changed = row["hip_changed"].isEmpty() ? entry.hip.changed : row["hip_changed"];
        entry.note = row["note"];
        using enum CatalogEntry::Difference;
        static const QHash<QString, CatalogEntry::Difference> differences{
            {"arguments", Arguments}, {"name", Name}, {"refused", Refused}, {"fails", Fails}};
        entry.differsIn = differences.value(row["differs_in"], Behaviour);
        if (row["form"].isEmpty())
            m_entries.insert(entry.cuda, entry);
        else
            m_overloads.insert({entry.cuda, row["form"]}, entry);
    }
}

const CatalogEntry* Catalog::find(const QString& name) const
{
    const auto found = m_entries.constFind(name);
    return found == m_entries.constEnd() ? nullptr : &*found;
}

const CatalogEntry* Catalog::find(const QString& name, const QString& form) const
{
    const auto found = m_overloads.constFind({name, form});
    return found == m_overloads.constEnd() ? find(name) : &*found;
}

bool Catalog::hasNameStartingWith(const QString& text) const
{
    const auto next = std::upper_bound(m_sortedNames.begin(), m_sortedNames.end(), text);
    return next != m_sortedNames.end() && next->startsWith(text);
}

std::optional<HeaderPair> Catalog::findHeader(const QString& path) const
{
    // Each unit asks for the same few headers, and all catalogs have the same patterns.
    thread_local QHash<QString, std::optional<HeaderPair>> known;
    const auto found = known.constFind(path);
    return found == known.cend() ? *known.insert(path, matchHeader(path)) : *found;
}

std::optional<HeaderPair> Catalog::matchHeader(const QString& path) const
{
    for (const HeaderPattern& pattern : m_headers) {
        if (pattern.cuda.match(path).hasMatch())
            return HeaderPair{QString(path).replace(pattern.cuda, pattern.pair.hip), pattern.pair.library};
    }
    for (const Library& library : m_libraries) {
        if (library.headers.match(path).hasMatch())
            return HeaderPair{{}, library.name};
    }
    return std::nullopt;
}

QString Catalog::workaroundFor(const QString& name) const
{
    const auto found =
        std::ranges::find_if(m_routes, [&](const auto& route) { return route.first.match(name).hasMatch(); });
    return found == m_routes.end() ? QString() : found->second;
}

const Library* Catalog::libraryLinkedAs(const QString& linkName) const
{
    const auto found = std::ranges::find_if(
        m_libraries, [&](const Library& library) { return library.linkNames.match(linkName).hasMatch(); });
    return found == m_libraries.end() || linkName.isEmpty() ? nullptr : &*found;
}

// A wheel's copy of a library has a hash in its name.
const Library* Catalog::libraryOfFile(const QString& fileName) const
{
    static const QRegularExpression file(
        R"(^(?|lib([\w-]+?)(?:-[0-9a-f]{8})?\.(?:so[.\d]*|a|[.\d]*dylib)|(\w+?)(?:64_[\d_]+)?\.dll)$)");
    return libraryLinkedAs(file.match(fileName).captured(1));
}

const Library* Catalog::library(const QString& name) const
{
    const auto found = std::ranges::find(m_libraries, name, &Library::name);
    return found == m_libraries.end() ? nullptr : &*found;
}

const Library* Catalog::libraryByNamingConvention(const QString& identifier) const
{
    const auto found = std::ranges::find_if(
        m_libraries, [&](const Library& library) { return library.names.match(identifier).hasMatch(); });
    return found == m_libraries.end() ? nullptr : &*found;
}

} // namespace portside
