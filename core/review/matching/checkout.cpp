// SPDX-License-Identifier: GPL-3.0-or-later
#include "checkout.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/sourcetree.h"

#include <QDir>

namespace portside {

Checkout::Checkout(const QString& root, QList<HiddenPath> outOfView, QString earlierCommit)
    : m_root(realPath(root)), m_git(m_root), m_outOfView(std::move(outOfView)),
      m_earlierCommit(std::move(earlierCommit))
{
}

Presence Checkout::presenceOf(const QString& path)
{
    if (!m_presences.contains(path))
        m_presences.insert(path, lookFor(path));
    return m_presences[path];
}

QList<Message> Checkout::notesOn(const QList<Finding>& findings) const
{
    QStringList folders;
    for (const Finding& finding : findings) {
        for (const QString& path : finding.detection == Detection::NotExamined ? finding.files() : QStringList()) {
            if (m_emptyFolders.contains(path))
                folders.append(m_emptyFolders[path]);
        }
    }
    return mapped(sortedUnique(folders), [](const QString& folder) {
        return Message::tr("The folder %1 is empty and may be an unmounted volume, so its findings are marked as not "
                           "examined. If its code was deleted, remove the folder too and scan again.")
            .with(folder);
    });
}

Presence Checkout::lookFor(const QString& path)
{
    const QString absolute = joinPath(m_root, path);
    if (QFileInfo::exists(absolute))
        return Presence::Present;
    if (std::ranges::any_of(m_outOfView, [&](const HiddenPath& hidden) { return hidden.covers(path); }))
        return Presence::OutOfView;

    QFileInfo nearest(absolute);
    while (!nearest.exists() && !nearest.isSymLink() && nearest.filePath().size() > m_root.size())
        nearest.setFile(folderOf(nearest.filePath()));
    const bool leadsAway = !nearest.exists() || !pathInside(m_root, nearest.canonicalFilePath());
    if (leadsAway || (nearest.isDir() && !nearest.isExecutable()))
        return Presence::OutOfView;
    // A file that git ignores is generated or downloaded by a build, which may not have run in this checkout.
    if (m_git.isIgnored(absolute, false))
        return Presence::OutOfView;
    // A file that git tracked was not on a separate volume, so it really was deleted.
    if (!nearest.isDir() || !isEmptyFolder(nearest.filePath()) ||
        (nearest.filePath() != m_root && m_git.commitHas(m_earlierCommit, absolute)))
        return Presence::Deleted;
    m_emptyFolders.insert(path, QDir(m_root).relativeFilePath(nearest.filePath()));
    return Presence::InEmptyFolder;
}

} // namespace portside
