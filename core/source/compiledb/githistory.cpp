// SPDX-License-Identifier: GPL-3.0-or-later
#include "gitrepository.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"

#include <QDir>

#include <git2.h>

namespace portside {

std::pair<QString, bool> GitRepository::oldestCommit() const
{
    // A repository with a longer history has enough files to be identified by them.
    constexpr int mostCommits = 5000;
    git_oid id;
    if (!m_repository || git_reference_name_to_id(&id, m_repository.get(), "HEAD") != 0)
        return {};
    std::pair<QString, bool> oldest{headCommit(), false};
    git_commit* commit = nullptr;
    for (int count = 0; count < mostCommits && git_commit_lookup(&commit, m_repository.get(), &id) == 0; ++count) {
        const std::shared_ptr<git_commit> owner(commit, git_commit_free);
        oldest.first = QString::fromLatin1(git_oid_tostr_s(&id));
        if (git_commit_parentcount(commit) == 0)
            return {oldest.first, git_repository_is_shallow(m_repository.get()) == 0};
        id = *git_commit_parent_id(commit, 0);
    }
    return oldest;
}

bool GitRepository::commitHas(const QString& commit, const QString& path) const
{
    const std::optional<QString> relative = pathInside(m_workTree, path);
    git_object* object = nullptr;
    const bool isFound =
        m_repository && relative && !commit.isEmpty() &&
        git_revparse_single(&object, m_repository.get(), QFile::encodeName(commit + ':' + *relative)) == 0;
    git_object_free(object);
    return isFound;
}

std::optional<QByteArray> GitRepository::fileInCommit(const QString& commit, const QString& path) const
{
    const std::optional<QString> relative = pathInside(m_workTree, path);
    git_object* object = nullptr;
    if (!m_repository || !relative || commit.isEmpty() ||
        git_revparse_single(&object, m_repository.get(), QFile::encodeName(commit + ':' + *relative)) != 0)
        return std::nullopt;
    const std::shared_ptr<git_object> owner(object, git_object_free);
    if (git_object_type(object) != GIT_OBJECT_BLOB)
        return std::nullopt;
    const auto* blob = reinterpret_cast<const git_blob*>(object);
    return QByteArray(static_cast<const char*>(git_blob_rawcontent(blob)), qsizetype(git_blob_rawsize(blob)));
}

QString GitRepository::remoteUrl() const
{
    git_strarray names{};
    if (!m_repository || git_remote_list(&names, m_repository.get()) != 0)
        return {};
    git_remote* remote = nullptr;
    if (git_remote_lookup(&remote, m_repository.get(), "origin") != 0 && names.count > 0)
        git_remote_lookup(&remote, m_repository.get(), *names.strings);
    git_strarray_dispose(&names);
    const std::shared_ptr<git_remote> owner(remote, git_remote_free);
    return remote ? QString::fromUtf8(git_remote_url(remote)) : QString();
}

// This skips git's filters and symbolic links, which a repository could point anywhere.
QString GitRepository::writeRevision(const QString& revision, const QString& folder, const QString& destination) const
{
    const auto find = [&](const QString& name) {
        git_object* object = nullptr;
        if (!m_repository || git_revparse_single(&object, m_repository.get(), name.toUtf8()) != 0) {
            throw Error(
                m_problem.isEmpty()
                    ? Message::tr("%1 has no git revision \"%2\".").with(folder, revision)
                    : Message::tr("Cannot read the revision \"%2\" of %1. %3").with(folder, revision, m_problem));
        }
        return std::shared_ptr<git_object>(object, git_object_free);
    };
    QString commit = QString::fromLatin1(git_oid_tostr_s(git_object_id(find(revision + "^{commit}").get())));
    const auto tree = find(commit + ':' + pathInside(m_workTree, realPath(folder)).value_or(QString()));
    using Blobs = QList<std::pair<QString, git_oid>>;
    Blobs blobs;
    const auto collect = [](const char* parent, const git_tree_entry* entry, void* list) {
        if (git_tree_entry_type(entry) == GIT_OBJECT_BLOB && git_tree_entry_filemode(entry) != GIT_FILEMODE_LINK)
            static_cast<Blobs*>(list)->append(
                {QFile::decodeName(parent) + QFile::decodeName(git_tree_entry_name(entry)), *git_tree_entry_id(entry)});
        return 0;
    };
    if (git_object_type(tree.get()) == GIT_OBJECT_TREE)
        git_tree_walk(reinterpret_cast<git_tree*>(tree.get()), GIT_TREEWALK_PRE, collect, &blobs);
    for (const auto& [name, id] : std::as_const(blobs)) {
        const QString path = QDir::cleanPath(destination + '/' + name);
        // A partial clone lacks some blobs. Those files then have no counterpart in the port, and count as not
        // examined.
        git_blob* blob = nullptr;
        if (!pathInside(destination, path) || name.split('/').contains(".git") ||
            git_blob_lookup(&blob, m_repository.get(), &id) != 0)
            continue;
        const std::shared_ptr<git_blob> owner(blob, git_blob_free);
        writeAtomically(path, QByteArray::fromRawData(static_cast<const char*>(git_blob_rawcontent(blob)),
                                                      qsizetype(git_blob_rawsize(blob))));
    }
    return commit;
}

QList<GitRepository::Author> GitRepository::blame(const QString& path, const QByteArray& text) const
{
    const QByteArray name = QFile::encodeName(pathInside(m_workTree, path).value_or(QString()));
    git_object* committed = nullptr;
    if (!m_repository || git_revparse_single(&committed, m_repository.get(), "HEAD:" + name) != 0)
        return {};
    const std::shared_ptr<git_object> blob(committed, git_object_free);
    git_blame_options options;
    git_blame_options_init(&options, GIT_BLAME_OPTIONS_VERSION);
    options.flags = GIT_BLAME_USE_MAILMAP | GIT_BLAME_IGNORE_WHITESPACE;
    git_blame* found = nullptr;
    if (git_object_type(committed) != GIT_OBJECT_BLOB ||
        git_blame_file(&found, m_repository.get(), name, &options) != 0)
        return {};
    const std::shared_ptr<git_blame> owner(found, git_blame_free);
    QList<Author> authors;
    for (quint32 index = 0; index < git_blame_get_hunk_count(found); ++index) {
        const git_blame_hunk* hunk = git_blame_get_hunk_byindex(found, index);
        const git_signature* by = hunk->final_signature;
        authors += QList<Author>(qsizetype(hunk->lines_in_hunk), by ? Author{by->name, by->email} : Author());
    }

    git_diff_options diff;
    git_diff_options_init(&diff, GIT_DIFF_OPTIONS_VERSION);
    diff.context_lines = 0;
    diff.flags = GIT_DIFF_IGNORE_WHITESPACE;
    // Hunks come in order, so the lines above each are already those of the text.
    const auto follow = [](const git_diff_delta*, const git_diff_hunk* hunk, void* list) {
        QList<Author>& lines = *static_cast<QList<Author>*>(list);
        const int above = hunk->new_start - (hunk->new_lines > 0 ? 1 : 0);
        lines = lines.mid(0, above) + QList<Author>(hunk->new_lines) + lines.mid(above + hunk->old_lines);
        return 0;
    };
    git_diff_blob_to_buffer(reinterpret_cast<git_blob*>(committed), nullptr, text.constData(), text.size(), nullptr,
                            &diff, nullptr, nullptr, follow, nullptr, &authors);
    return authors;
}

} // namespace portside
