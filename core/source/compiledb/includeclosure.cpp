// SPDX-License-Identifier: GPL-3.0-or-later
#include "includeclosure.h"

#include "core/base/util/files.h"
#include "core/source/pytorch/pythonenvironment.h"
#include "core/source/pytorch/torchstandin.h"
#include "diskcase.h"

#include <QDir>

namespace portside {
namespace {

qsizetype sharedFolders(const QString& left, const QString& right)
{
    const auto end = std::ranges::mismatch(left, right).in1;
    return std::count(left.begin(), end, '/');
}

// A repository's own compat/math.h must not stand in for the C library's.
bool isSystemHeader(const IncludeLine& include)
{
    return include.angled && (!include.header.contains('.') || QFileInfo::exists("/usr/include/" + include.header));
}

class ClosureWalker {
public:
    ClosureWalker(SourceTree& tree, const Catalog& catalog, const CompilerFlags& flags, Guessing guessing)
        : m_tree(tree), m_catalog(catalog), m_folders(flags.includeFolders), m_guessing(guessing),
          m_ignoresCase(flags.ignoresCase)
    {
        for (IncludeFolder& folder : m_folders) {
            if (m_ignoresCase)
                folder.path = *m_closure.respelledOptions.insert(folder.path, m_disk.spellingOf(folder.path));
        }
        // A Python environment may lie inside the repository, and its headers are not the project's.
        m_folders.removeIf([](const IncludeFolder& folder) { return isPythonIncludeFolder(folder.path); });
        std::ranges::stable_sort(m_folders, {}, &IncludeFolder::kind);
    }

    IncludeClosure run(const QString& file, const QStringList& forcedIncludes)
    {
        reach(file, true);
        for (const QString& header : forcedIncludes) {
            const Match match = lookUp({.header = header}, file);
            if (const auto path = m_tree.relativePath(match.path)) {
                reach(*path, true);
                m_closure.respelledOptions.insert(header, match.name);
            }
        }
        while (!m_pending.isEmpty())
            visit(m_pending.takeFirst());
        return m_closure;
    }

private:
    /// A header's absolute path, and the name that leads to it on this disk.
    struct Match {
        QString path;
        QString name;
    };

    void reach(const QString& path, bool certain)
    {
        const bool isNew = !m_certain.contains(path);
        if (isNew)
            m_closure.files.append(path);
        if (isNew || (certain && !m_certain[path])) {
            m_certain[path] = certain;
            m_pending.append(path);
        }
    }

    void visit(const QString& path)
    {
        const SourceText& text = m_tree.file(path).text;

        for (const IncludeLine& include : text.includes()) {
            const bool certain = m_certain[path] && !text.isConditional(include.range.begin);
            const std::optional<HeaderPair> known = m_catalog.findHeader(include.header);
            const bool isToolkit = known.has_value();
            // Only its prefix makes "cublas_wrappers.h" look like a library's header.
            const bool mayBeOwn = !known || (known->hip.isEmpty() && !include.angled);
            auto [found, name] = lookUp(include, path);
            // Offsets in the file must stay as they are.
            if (!found.isEmpty() && name != include.header && name.toUtf8().size() == include.range.size() - 2)
                m_closure.respelledIncludes[m_tree.absolutePath(path)].insert(include.range.begin + 1, name.toUtf8());
            if (found.isEmpty() && m_guessing == Guessing::On && mayBeOwn && !isSystemHeader(include))
                found = guess(include, path);
            if (const auto target = found.isEmpty() ? std::nullopt : m_tree.relativePath(found)) {
                m_closure.targets.insert({path, include.range.begin}, *target);
                reach(*target, certain);
                continue;
            }
            if (found.isEmpty())
                m_closure.unresolvedHeaders.append(include.header);
            m_closure.reachesToolkit |= isToolkit || isTorchGpuHeader(include.header);
            if (certain)
                m_closure.certainOutsideHeaders.append(include.header);
        }
    }

    bool isGenerated(const QString& path) const
    {
        return !m_tree.generatedFiles().isEmpty() && m_tree.generatedFiles().contains(QDir::cleanPath(path));
    }

    Match lookUp(const IncludeLine& include, const QString& includer)
    {
        QStringList folders;
        if (!include.angled)
            folders.append(m_tree.absolutePath(folderOf(includer)));
        for (const IncludeFolder& folder : m_folders) {
            if (!include.angled || folder.kind != IncludeFolder::Kind::Quote)
                folders.append(folder.path);
        }
        for (const QString& folder : std::as_const(folders)) {
            const QString name = m_ignoresCase ? m_disk.spellingOf(include.header, folder) : include.header;
            if (const QString path = joinPath(folder, name); QFileInfo(path).isFile() || isGenerated(path))
                return {path, name};
        }
        return {};
    }

    QString guess(const IncludeLine& include, const QString& includer)
    {
        const QString header = QDir::cleanPath(include.header);
        const QStringList candidates = m_tree.pathsEndingIn(header);
        if (candidates.isEmpty())
            return {};
        const QString nearest = *std::ranges::max_element(candidates, {}, [&](const QString& candidate) {
            return std::pair(sharedFolders(candidate, includer), -candidate.count('/'));
        });
        // Searched last, so that a guessed folder hides no system or toolkit header.
        const IncludeFolder folder{IncludeFolder::Kind::After,
                                   m_tree.absolutePath(folderOf(nearest.chopped(header.size())))};
        m_folders.append(folder);
        m_closure.guessedFolders.append(folder);
        return m_tree.absolutePath(nearest);
    }

    SourceTree& m_tree;
    const Catalog& m_catalog;
    QList<IncludeFolder> m_folders;
    Guessing m_guessing;
    bool m_ignoresCase;
    DiskCase m_disk;
    IncludeClosure m_closure;
    QHash<QString, bool> m_certain;
    QStringList m_pending;
};

} // namespace

void IncludeClosure::respell(CompilerFlags& flags) const
{
    for (IncludeFolder& folder : flags.includeFolders)
        folder.path = respelledOptions.value(folder.path, folder.path);
    for (QString& header : flags.forcedIncludes)
        header = respelledOptions.value(header, header);
    flags.respelledIncludes = respelledIncludes;
}

IncludeClosure includeClosure(SourceTree& tree, const Catalog& catalog, const QString& file, const CompilerFlags& flags,
                              Guessing guessing)
{
    return ClosureWalker(tree, catalog, flags, guessing).run(file, flags.forcedIncludes);
}

} // namespace portside
