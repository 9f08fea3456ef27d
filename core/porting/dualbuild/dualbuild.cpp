// SPDX-License-Identifier: GPL-3.0-or-later
#include "dualbuild.h"

#include "compatfolder.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/base/util/programs.h"
#include "core/porting/buildfiles/buildchanges.h"
#include "core/porting/translate/patch.h"
#include "core/source/catalog/configurationmacros.h"
#include "core/source/catalog/dualbuildfiles.h"
#include "core/source/lexer/edits.h"
#include "guardededits.h"

#include <QDir>

namespace portside {
namespace {

QStringList spellingsIn(const QByteArray& code)
{
    return mapped(tokenize(code), [&](const Token& token) {
        return QString::fromUtf8(code.mid(token.range.begin, token.range.size()));
    });
}

// Formatting does not count, as the project may have its own.
bool hasAllTokensOf(const QByteArray& code, const QByteArray& other)
{
    const QStringList own = spellingsIn(code);
    const QSet<QString> known(own.begin(), own.end());
    return std::ranges::all_of(spellingsIn(other), [&](const QString& token) { return known.contains(token); });
}

class DualBuild {
public:
    enum class Purpose { Patch, Compile };

    DualBuild(const TranslatedTree& translated, const ScanResult& scan, const QString& repository, Purpose purpose)
        : m_scan(scan), m_repository(repository), m_torch(scan, repository),
          m_tree{.notes = translated.notes, .appliedFixes = translated.appliedFixes}
    {
        readMergedFiles();
        readSources(translated);
        HeaderMap headers;
        QList<QList<Edit>> byTorch;
        for (SharedSource& source : m_sources) {
            headers.takeFrom(source, m_torch);
            byTorch << m_torch.takeFrom(source);
        }
        NameMap names = takeNames(m_sources, m_torch, macrosOfHeader(m_merged.value(namesHeader)));
        for (const Unit& unit : scan.units) {
            for (const QString& option : unit.options)
                names.renames.insert(renamesInValueOf(option));
        }
        QSet<QString> macros;
        for (const SharedSource& source : std::as_const(m_sources))
            macros += macrosWithParametersIn(source.text);
        for (qsizetype index = 0; index < m_sources.size(); ++index) {
            const QList<Edit> edits = guardedEditsOf(m_sources[index], macros);
            addSource(m_sources[index], purpose == Purpose::Patch ? edits : withRenames(edits, byTorch[index]));
        }
        addHeaders(projectHeadersFor(names, headers), translated);
    }

    const TranslatedTree& tree() const { return m_tree; }

    /// A file of `hip_compat/` that a person may have changed is written only once.
    void addOnce(const QString& path, const QByteArray& bytes) { addToFolder(path, m_merged.value(path, bytes)); }

private:
    void readMergedFiles()
    {
        for (const QString& path : m_scan.info.hasDualBuild ? m_scan.inputs.hashes.keys() : QStringList()) {
            if (pathInside(supportFolder, path) && QFileInfo(joinPath(m_repository, path)).isFile())
                m_merged.insert(path, readBytes(joinPath(m_repository, path)));
        }
    }

    void readSources(const TranslatedTree& translated)
    {
        QHash<QString, const Unit*> units;
        for (const Unit& unit : m_scan.units)
            units.insert(unit.id, &unit);
        for (const TranslatedFile& file : translated.generatedFiles) {
            m_generated << file.path;
            m_tree.notes.removeIf([&](const Message& note) { return note == noteOnGenerated(file.path); });
        }
        for (const TranslatedFile& file : translated.files + translated.generatedFiles) {
            if (file.isSupportHeader)
                continue;
            const FileRecord& record = *m_scan.files.constFind(file.path);
            if (record.kind == FileKind::Source)
                m_sources.emplace_back(file, record, units);
            else
                m_tree.notes.append(
                    Message::tr("%1 is shared by the CUDA and HIP builds, so the patch does not translate it.")
                        .with(file.path));
        }
    }

    // An insertion stays before the rename that starts where it is.
    static QList<Edit> withRenames(QList<Edit> edits, const QList<Edit>& renames)
    {
        const QList<Edit> own = edits;
        std::ranges::copy_if(renames, std::back_inserter(edits),
                             [&](const Edit& rename) { return !overlapsAny(rename.range, own); });
        std::ranges::stable_sort(edits, std::less(), &Edit::range);
        return edits;
    }

    void addSource(const SharedSource& source, const QList<Edit>& edits)
    {
        const QString& path = source.record->path;
        const bool isGenerated = m_generated.contains(path);
        (isGenerated ? m_tree.generatedFiles : m_tree.files)
            .append({path, source.text.bytes(), applyEdits(source.text.bytes(), edits).bytes, edits});
        if (isGenerated && !edits.isEmpty())
            m_tree.notes.append(noteOnGenerated(path));
    }

    // The support headers keep what the translation in place reaches, and what the macros and merged guards name.
    void addHeaders(QMap<QString, QByteArray> headers, const TranslatedTree& translated)
    {
        for (const auto& [path, merged] : m_merged.asKeyValueRange()) {
            if (headers.contains(path))
                headers[path] = hasAllTokensOf(merged, headers[path]) ? merged : withLinesOf(merged, headers[path]);
            else if (path == namesHeader || pathInside(forwardingFolder, path))
                headers.insert(path, merged);
        }
        QByteArrayList code = headers.values();
        const QStringList included = supportHeadersIncludedBy(headers);
        for (const QString& header : included)
            code << (supportFolder + '/' + header + '"').toUtf8();
        for (const TranslatedFile& file : translated.files + translated.generatedFiles) {
            if (!file.isSupportHeader)
                code << file.bytes;
        }
        const QMap<QString, QByteArray> support = supportHeadersFor(code);
        QStringList reached = included;
        for (qsizetype index = 0; index < reached.size(); ++index) {
            const QString path = supportFolder + '/' + reached[index];
            const QByteArray bytes = support.value(reached[index]);
            const bool isCurrent = m_merged.contains(path) && spellingsIn(m_merged[path]) == spellingsIn(bytes);
            headers.insert(path, isCurrent ? m_merged[path] : bytes);
            reached += supportHeadersIncludedBy({{path, bytes}});
            reached.removeDuplicates();
        }
        for (const auto& [path, bytes] : headers.asKeyValueRange())
            addToFolder(path, bytes);
        for (const auto& [path, bytes] : m_merged.asKeyValueRange()) {
            if (!headers.contains(path) && path.endsWith(".h"))
                addToFolder(path, bytes);
        }
    }

    void addToFolder(const QString& path, const QByteArray& bytes)
    {
        const bool isNew = !m_merged.contains(path);
        if (isNew && QDir(m_repository).exists(path))
            throw Error(Message::tr("Cannot make a dual-build patch: %1 exists already.").with(path));
        m_tree.files.append(
            {.path = path, .original = m_merged.value(path), .bytes = bytes, .isNew = isNew, .isSupportHeader = true});
    }

    const ScanResult& m_scan;
    const QString& m_repository;
    const TorchRenames m_torch;
    TranslatedTree m_tree;
    QList<SharedSource> m_sources;
    QSet<QString> m_generated;
    /// The repository's own `hip_compat/`.
    QMap<QString, QByteArray> m_merged;
};

} // namespace

TranslatedTree dualBuildOf(const TranslatedTree& translated, const ScanResult& scan, const QString& repository)
{
    DualBuild dualBuild(translated, scan, repository, DualBuild::Purpose::Patch);
    const BuildChanges build = buildChangesFor(scan, repository);
    QStringList instructions = mapped(build.instructions, [](const QString& section) { return section.trimmed(); });
    if (instructions.isEmpty())
        instructions << QString::fromUtf8(readBytes(resourcePath("hip_build/by-hand.md"))).trimmed();
    dualBuild.addOnce(
        supportFolder + "/README.md",
        readBytes(resourcePath("hip_build/readme.md")).replace("@INSTRUCTIONS@", instructions.join("\n\n").toUtf8()));
    TranslatedTree tree = dualBuild.tree();
    tree.files += build.files;
    tree.notes += build.notes;
    if (build.instructions.isEmpty() && !scan.info.hasDualBuild)
        tree.notes.append(
            Message::tr("No build file got a switch for HIP. hip_compat/README.md has the options to add."));
    return tree;
}

TranslatedTree dualBuildSourcesOf(const TranslatedTree& translated, const ScanResult& scan, const QString& repository)
{
    return DualBuild(translated, scan, repository, DualBuild::Purpose::Compile).tree();
}

QStringList missingFromDualBuild(const TranslatedTree& translated, const ScanResult& scan, const QString& repository)
{
    QStringList names;
    QStringList files;
    const TranslatedTree tree = DualBuild(translated, scan, repository, DualBuild::Purpose::Patch).tree();
    for (const TranslatedFile& file : tree.files) {
        if (file.bytes == file.original || (file.isSupportHeader && hasAllTokensOf(file.original, file.bytes)))
            continue;
        if (file.path == namesHeader) {
            const QHash<QString, QString> merged = macrosOfHeader(file.original);
            const QHash<QString, QString> wanted = macrosOfHeader(file.bytes);
            for (const auto& [name, value] : wanted.asKeyValueRange()) {
                if (!merged.contains(name) || merged[name] != value)
                    names << name;
            }
        }
        if (const std::optional<QString> header = pathInside(forwardingFolder, file.path); header && file.isNew)
            names << *header;
        else
            files << file.path;
    }
    // A new name also changes the headers that declare it, which says nothing more.
    if (!names.isEmpty())
        files.removeIf([](const QString& path) { return pathInside(supportFolder, path).has_value(); });
    return sortedUnique(names) + files;
}

} // namespace portside
