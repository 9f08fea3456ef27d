// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/message.h"

#include <QSet>

#include <memory>

struct git_index;
struct git_repository;

namespace portside {

/// The git work tree that holds a folder. If there is none, nothing is ignored and there is no commit. libgit2 runs no
/// hooks or filters, so this executes nothing from the repository, whoever owns it.
class GitRepository {
public:
    explicit GitRepository(const QString& folder);

    /// Empty if there is no readable work tree.
    QString workTree() const { return m_repository ? m_workTree : QString(); }
    /// Why the commit of a git checkout is unknown, and what follows from that. Empty if the commit is known, or the
    /// folder is not a checkout.
    const Message& problem() const { return m_problem; }

    /// Whether git ignores the path and tracks nothing at or below it. `path` is absolute.
    bool isIgnored(const QString& path, bool isFolder) const;
    /// `path` is the absolute path of a file.
    bool isTracked(const QString& path) const;
    /// Whether the index or the commit could be read.
    bool knowsTrackedFiles() const { return m_repository && m_index; }
    /// The absolute paths of the submodules, whether they are checked out or not.
    QStringList submodules() const;
    /// The absolute paths that the `.gitmodules` in a folder names. This needs no repository.
    static QStringList declaredSubmodules(const QString& folder);
    bool isSparse() const;
    /// The absolute paths of the tracked files that a sparse checkout leaves out.
    QSet<QString> filesLeftOut() const;

    QString headCommit() const;
    /// The oldest commit that a bounded walk along first parents reaches, and whether it is the root commit.
    std::pair<QString, bool> oldestCommit() const;
    /// Whether the commit exists and contains the absolute path.
    bool commitHas(const QString& commit, const QString& path) const;
    /// The bytes that the commit has at the absolute path. Nothing if it has no such file.
    std::optional<QByteArray> fileInCommit(const QString& commit, const QString& path) const;
    /// The address of `origin`, or else of the first remote. It may hold credentials.
    QString remoteUrl() const;
    /// Whether a tracked file differs from the commit. Nothing if that cannot be told.
    std::optional<bool> isDirty() const;

    /// Writes the files that a revision has at or below `folder` to `destination`, and gives the commit.
    QString writeRevision(const QString& revision, const QString& folder, const QString& destination) const;
    struct Author {
        QString name;
        QString email;
    };
    /// The last author of each line of `text`, which is a version of the file at the absolute `path`. An uncommitted
    /// line has an empty author.
    QList<Author> blame(const QString& path, const QByteArray& text) const;

private:
    void open();
    void readIndex();
    Message whyNoCommit() const;

    std::shared_ptr<git_repository> m_repository;
    std::shared_ptr<git_index> m_index;
    /// The index was made from the commit, as the checkout's own could not be read.
    bool m_isIndexOfCommit = false;
    QString m_workTree;
    Message m_problem;
};

} // namespace portside
