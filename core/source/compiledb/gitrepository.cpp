// SPDX-License-Identifier: GPL-3.0-or-later
#include "gitrepository.h"

#include "core/base/util/files.h"

#include <QDir>
#include <QRegularExpression>

#include <git2.h>
#include <git2/sys/repository.h>

#include <array>

namespace portside {
namespace {

void startLibgit2()
{
    [[maybe_unused]] static const int started = [] {
        const int count = git_libgit2_init();
        // git distrusts another user's checkout because its configuration can name programs. None is run here.
        git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
        // None of these changes the ignore rules. The last two can make the commit unreadable, which `whyNoCommit`
        // explains.
        std::array extensions{"worktreeconfig",    "partialclone", "preciousobjects",
                              "relativeworktrees", "objectformat", "refstorage"};
        git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size());
        return count;
    }();
}

/// The values in a file of git's configuration whose keys match an expression.
QStringList gitSettings(const QString& path, const char* keys)
{
    QStringList values;
    git_config* config = nullptr;
    if (!QFileInfo(path).isFile() || git_config_open_ondisk(&config, QFile::encodeName(path)) != 0)
        return values;
    // git_config_foreach_match of libgit2 1.5 leaks 20 KB for each key that does not match.
    const QRegularExpression wanted(keys);
    git_config_iterator* entries = nullptr;
    git_config_entry* entry = nullptr;
    if (git_config_iterator_new(&entries, config) == 0) {
        while (git_config_next(&entry, entries) == 0) {
            if (wanted.match(QString::fromUtf8(entry->name)).hasMatch())
                values << (entry->value ? QFile::decodeName(entry->value) : QString("true"));
        }
        git_config_iterator_free(entries);
    }
    git_config_free(config);
    return values;
}

QString configOf(git_repository* repository)
{
    return QFile::decodeName(git_repository_commondir(repository)) + "config";
}

QString lastGitError()
{
    const git_error* error = git_error_last();
    return error ? QString::fromUtf8(error->message) : QString();
}

} // namespace

GitRepository::GitRepository(const QString& folder) : m_workTree(realPath(folder))
{
    while (!m_workTree.isEmpty() && !QFileInfo::exists(m_workTree + "/.git"))
        m_workTree = folderOf(m_workTree);
    if (!m_workTree.isEmpty())
        open();
    // A tree unpacked into an ignored folder is not part of the repository around it.
    if (isIgnored(realPath(folder), true)) {
        m_repository.reset();
        m_problem = {};
    }
}

void GitRepository::open()
{
    startLibgit2();
    const QByteArray workTree = QFile::encodeName(m_workTree);
    git_repository* repository = nullptr;
    if (git_repository_open_ext(&repository, workTree, GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr) != 0) {
        m_problem =
            Message::tr("The checkout's .git could not be read (%1), so the commit and the ignore rules are unknown. "
                        "Check that you can read it and, for a worktree or submodule, the folder that it points to.")
                .with(lastGitError().replace(m_workTree, "."));
        return;
    }
    m_repository.reset(repository, git_repository_free);
    // A linked worktree that was moved or copied still records its former path.
    if (QByteArray(git_repository_workdir(repository)) != QByteArray(workTree + '/'))
        git_repository_set_workdir(repository, workTree, 0);
    if (headCommit().isEmpty())
        m_problem = whyNoCommit();
    readIndex();
}

// libgit2 reads neither a split nor a sparse index, nor one without a checksum. The commit lists the same files, except
// for those that are only staged.
void GitRepository::readIndex()
{
    git_index* index = nullptr;
    git_object* tree = nullptr;
    if (git_repository_index(&index, m_repository.get()) == 0) {
        m_index.reset(index, git_index_free);
    } else if (git_revparse_single(&tree, m_repository.get(), "HEAD^{tree}") == 0 && git_index_new(&index) == 0) {
        m_index.reset(index, git_index_free);
        m_isIndexOfCommit = true;
        if (git_index_read_tree(index, reinterpret_cast<git_tree*>(tree)) == 0)
            git_repository_set_index(m_repository.get(), index);
        else
            m_index.reset();
    }
    git_object_free(tree);
}

Message GitRepository::whyNoCommit() const
{
    const QString error = lastGitError().replace(m_workTree, ".");
    const QString config = configOf(m_repository.get());
    if (gitSettings(config, R"(^extensions\.objectformat$)").contains("sha256"))
        return Message::tr("The git repository uses SHA-256, which libgit2 cannot read, so the commit is unknown. Its "
                           "ignore rules apply even to files that git tracks.");
    if (gitSettings(config, R"(^extensions\.refstorage$)").contains("reftable"))
        return Message::tr("The git repository keeps its references in a reftable, which libgit2 cannot read, so the "
                           "commit is unknown. \"git refs migrate --ref-format=files\" converts it.");
    return git_repository_head_unborn(m_repository.get()) == 1
               ? Message::tr("The git repository has no commit yet.")
               : Message::tr("The git repository's HEAD could not be read (%1), so the commit is unknown.").with(error);
}

bool GitRepository::isTracked(const QString& path) const
{
    const std::optional<QString> inside = knowsTrackedFiles() ? pathInside(m_workTree, path) : std::nullopt;
    return inside && git_index_find(nullptr, m_index.get(), inside->toUtf8()) == 0;
}

bool GitRepository::isIgnored(const QString& path, bool isFolder) const
{
    const QString relative = pathInside(m_workTree, path).value_or(QString());
    if (!m_repository || relative.isEmpty())
        return false;
    const QByteArray name = QFile::encodeName(relative);
    int ignored = 0;
    if (git_ignore_path_is_ignored(&ignored, m_repository.get(), isFolder ? QByteArray(name + '/') : name) != 0 ||
        ignored == 0)
        return false;
    // A submodule is a folder that the index lists like a file.
    return !m_index || (git_index_find(nullptr, m_index.get(), name) != 0 &&
                        (!isFolder || git_index_find_prefix(nullptr, m_index.get(), QByteArray(name + '/')) != 0));
}

QStringList GitRepository::submodules() const
{
    QStringList folders;
    for (size_t index = 0; knowsTrackedFiles() && index < git_index_entrycount(m_index.get()); ++index) {
        if (const git_index_entry* entry = git_index_get_byindex(m_index.get(), index);
            entry->mode == GIT_FILEMODE_COMMIT)
            folders.append(m_workTree + '/' + QFile::decodeName(entry->path));
    }
    return folders;
}

QStringList GitRepository::declaredSubmodules(const QString& folder)
{
    startLibgit2();
    QStringList folders;
    for (const QString& path : gitSettings(folder + "/.gitmodules", R"(^submodule\..*\.path$)"))
        folders.append(QDir::cleanPath(folder + '/' + path));
    return folders;
}

bool GitRepository::isSparse() const
{
    if (!m_repository)
        return false;
    const char* const key = R"(^core\.sparsecheckout$)";
    const QStringList values =
        gitSettings(configOf(m_repository.get()), key) +
        gitSettings(QFile::decodeName(git_repository_path(m_repository.get())) + "config.worktree", key);
    int isOn = 0;
    return !values.isEmpty() && git_config_parse_bool(&isOn, values.last().toUtf8()) == 0 && isOn != 0;
}

QSet<QString> GitRepository::filesLeftOut() const
{
    const bool mayBeAny = m_isIndexOfCommit && isSparse();
    QSet<QString> paths;
    for (size_t index = 0; knowsTrackedFiles() && index < git_index_entrycount(m_index.get()); ++index) {
        const git_index_entry* entry = git_index_get_byindex(m_index.get(), index);
        if (!mayBeAny && (entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE) == 0)
            continue;
        if (const QFileInfo file(m_workTree + '/' + QFile::decodeName(entry->path));
            !file.exists() && !file.isSymLink())
            paths.insert(file.filePath());
    }
    return paths;
}

QString GitRepository::headCommit() const
{
    git_oid id;
    if (!m_repository || git_reference_name_to_id(&id, m_repository.get(), "HEAD") != 0)
        return {};
    return QString::fromLatin1(git_oid_tostr_s(&id));
}

std::optional<bool> GitRepository::isDirty() const
{
    if (!knowsTrackedFiles())
        return std::nullopt;
    git_status_options options;
    git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION);
    git_status_list* list = nullptr;
    if (git_status_list_new(&list, m_repository.get(), &options) != 0)
        return std::nullopt;
    const std::shared_ptr<git_status_list> owner(list, git_status_list_free);
    // libgit2 reports the files that a sparse checkout leaves out as deleted.
    const QSet<QString> leftOut = filesLeftOut();
    for (size_t index = 0; index < git_status_list_entrycount(list); ++index) {
        const git_status_entry* entry = git_status_byindex(list, index);
        if (entry->status != GIT_STATUS_WT_DELETED ||
            !leftOut.contains(m_workTree + '/' + QFile::decodeName(entry->index_to_workdir->old_file.path)))
            return true;
    }
    return false;
}

} // namespace portside
