// SPDX-License-Identifier: GPL-3.0-or-later
#include "scannedtrees.h"

#include "core/base/model/scanoptions.h"
#include "core/base/util/files.h"
#include "core/base/util/refusal.h"
#include "core/source/compiledb/repositoryidentity.h"
#include "recordtables.h"
#include "scantables.h"

#include <QDir>

namespace portside {

ScannedTrees::ScannedTrees(Database& database)
    : m_database(database), m_projectFolder(QFileInfo(realPath(database.path())).absolutePath()),
      m_trees(selectAll<ScannedTree>(database, "trees"))
{
    // Format 1 recorded only the repository of the last scan.
    if (const QList<ScanInfo> scans = m_trees.isEmpty() ? selectAll<ScanInfo>(database, "scans") : QList<ScanInfo>();
        !scans.isEmpty()) {
        const auto place = [&](const char* name) { return setting(database, name).toString(); };
        m_trees.append({.path = place("format1_checkout"),
                        .relativePath = stored::fromText<ScanOptions>(place("format1_options")).repository,
                        .identity = identityOf(ScanTables(database).read()),
                        .scans = mapped(scans, &ScanInfo::number)});
    }
}

Message ScannedTrees::whyNot(const ScannedTree& tree, const QString& root, const RepositoryIdentity& identity) const
{
    const QString beside = QDir::cleanPath(QDir(m_projectFolder).filePath(tree.relativePath));
    const Placement placement = root == tree.path || root == beside ? Placement::Same
                                : !QFileInfo::exists(tree.path)     ? Placement::Moved
                                : pathInside(tree.path, root)       ? Placement::Inside
                                : pathInside(root, tree.path)       ? Placement::Around
                                                                    : Placement::Apart;
    // An identity names only two commits, so also look for the known commits in this clone's history.
    RepositoryIdentity other = identity;
    const GitRepository git(root);
    for (const QString& commit : tree.identity.commits) {
        if (!identity.commits.isEmpty() && git.commitHas(commit, git.workTree()))
            other.commits.append(commit);
    }
    return whyAnotherTree(tree.identity, other, placement);
}

qsizetype ScannedTrees::indexOf(const QString& root, const RepositoryIdentity& identity) const
{
    const auto hasNoSources = [](const ScannedTree& tree) { return tree.identity.isEmpty(); };
    const bool noneHasSources = std::ranges::all_of(m_trees, hasNoSources);
    for (qsizetype index = 0; index < m_trees.size(); ++index) {
        // A repository with no sources would match any other, so it counts only as a last resort.
        const ScannedTree& tree = m_trees[index];
        if ((noneHasSources || !hasNoSources(tree) || (identity.isEmpty() && root == tree.path)) &&
            whyNot(tree, root, identity).isEmpty())
            return index;
    }
    return -1;
}

void ScannedTrees::requireKnown(const QString& folder) const
{
    if (m_trees.isEmpty())
        return;
    const QString root = realPath(folder);
    if (isEmptyFolder(root) && !last().identity.files.isEmpty()) {
        throw Refusal(
            Message::tr("%1 is empty, but earlier scans found sources there. Check them out, or mount their volume.")
                .with(folder));
    }
    if (shareHistory(last().identity, identityOf(GitRepository(root), root)))
        return;
    const RepositoryIdentity identity = identityOf(SourceTree(folder));
    if (indexOf(root, identity) >= 0)
        return;
    const auto tree = std::ranges::find_if(m_trees, [](const ScannedTree& each) { return !each.identity.isEmpty(); });
    const Message why = whyNot(*tree, root, identity);
    if (root == tree->path)
        throw Refusal(
            Message::tr("%1 no longer holds the repository that this project scanned there. %2").with(folder, why));
    throw Refusal(
        Message::tr("%1 is not the repository that this project scanned, at %2. %3").with(folder, tree->path, why));
}

Message ScannedTrees::add(int scan, const QString& folder, const RepositoryIdentity& identity)
{
    const QString root = realPath(folder);
    const qsizetype index = indexOf(root, identity);
    Message difference = index < 0 && !m_trees.isEmpty() ? whyNot(last(), root, identity) : Message();
    ScannedTree tree = index < 0 ? ScannedTree() : m_trees.takeAt(index);
    tree.path = root;
    tree.relativePath = QDir(m_projectFolder).relativeFilePath(root);
    // A copy without .git or an empty folder tells less about the repository, so keep what earlier scans found.
    const RepositoryIdentity before = std::exchange(tree.identity, identity);
    if (identity.commits.isEmpty()) {
        tree.identity = before;
        tree.identity.files = identity.files.isEmpty() ? before.files : identity.files;
    }
    tree.scans.append(scan);
    m_trees.prepend(tree);
    write();
    return difference;
}

void ScannedTrees::setSyncDescriptions(const QStringList& hashes)
{
    if (m_trees.isEmpty() || m_trees.first().syncDescriptions == hashes)
        return;
    m_trees.first().syncDescriptions = hashes;
    write();
}

void ScannedTrees::write()
{
    m_database.run("DELETE FROM trees");
    insertAll(m_database, "trees", m_trees);
}

} // namespace portside
