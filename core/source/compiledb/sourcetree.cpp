// SPDX-License-Identifier: GPL-3.0-or-later
#include "sourcetree.h"
#include "leftovers.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/outputfiles.h"
#include "core/source/catalog/dualbuildfiles.h"
#include "core/source/scripts/filekind.h"

#include <QDir>
#include <QRegularExpression>

namespace portside {
namespace {

Message misnamed()
{
    return Message::tr("Its name is not UTF-8, so it was not read. Rename it.");
}

// Version control's own data, and the test programs that CMake writes into every build folder.
bool isToolFolder(const QString& name)
{
    return name == ".git" || name == ".hg" || name == ".svn" || name == "CMakeFiles";
}

} // namespace

std::optional<Dialect> dialectOfPath(const QString& path)
{
    static const QHash<QString, Dialect> dialects{{"cu", Dialect::Cuda}, {"hip", Dialect::Hip}, {"cpp", Dialect::Cxx},
                                                  {"cc", Dialect::Cxx},  {"cxx", Dialect::Cxx}, {"c++", Dialect::Cxx},
                                                  {"c", Dialect::C}};
    const QString suffix = QFileInfo(path).suffix();
    const auto found = dialects.constFind(suffix == "C" ? "cpp" : suffix.toLower());
    return found == dialects.constEnd() ? std::nullopt : std::optional(*found);
}

bool isSourceOrHeader(const QString& path)
{
    static const QSet<QString> headers{"h", "hh", "hpp", "hxx", "h++", "cuh", "inl", "ipp", "tpp", "tcc", "cuinc"};
    return dialectOfPath(path) || headers.contains(QFileInfo(path).suffix().toLower());
}

QString vendorFolderOf(const QString& path)
{
    static const QRegularExpression vendor(
        R"((^|/)((third|3rd)[-_]?(party|libs?)|3rd|vendor(ed)?|extern(als?)?|_?deps|node_modules|site[-_]packages?)/([^/]+/)?)",
        QRegularExpression::CaseInsensitiveOption);
    return path.left(std::max<qsizetype>(0, vendor.match(path).capturedEnd()));
}

bool isEmptyFolder(const QString& folder)
{
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.toStdString(), error), end; entry != end;
         entry.increment(error)) {
        if (entry->path().filename() != ".git")
            return false;
    }
    return !error;
}

bool isExportedPacket(const QString& folder)
{
    return QFileInfo::exists(folder + "/SHA256SUMS") && QFileInfo::exists(folder + "/packet.pdf");
}

SourceTree::SourceTree(const QString& folder) : m_root(realPath(folder)), m_git(m_root)
{
    const QFileInfo info(folder);
    if (!info.isDir() || !info.isReadable()) {
        const Message message = info.exists() ? Message::tr("Cannot scan %1: it is not a readable folder.")
                                              : Message::tr("Cannot scan %1: it does not exist.");
        throw Error(message.with(folder));
    }
    walk();
}

Message SourceTree::notText()
{
    return Message::tr("The file contains NUL bytes, so it is binary or UTF-16. Save it as UTF-8.");
}

bool SourceTree::isInBuildFolder(const QString& path) const
{
    return std::ranges::any_of(m_buildFolders,
                               [&](const QString& folder) { return pathInside(folder, path).has_value(); });
}

bool SourceTree::admit(const std::filesystem::directory_entry& entry, const QString& relative)
{
    std::error_code error;
    if (entry.is_symlink(error)) {
        m_links.append(relative);
        // If the link's target is inside the repository, the walk finds it under its real path.
        if (!entry.exists(error) || !relativePath(absolutePath(relative)))
            m_skippedEntries.insert(
                relative, Message::tr("The link is broken or points outside the repository. It was not followed."));
        return false;
    }
    const bool isMisnamed = absolutePath(relative).toStdString() != entry.path();
    if (entry.is_regular_file(error)) {
        if (isMisnamed)
            m_misnamed.insert(relative);
        return true;
    }
    if (entry.is_directory(error) && !isMisnamed)
        return true;
    m_skippedEntries.insert(relative,
                            isMisnamed ? misnamed() : Message::tr("A pipe, socket or device. It was not opened."));
    return false;
}

void SourceTree::walk()
{
    const auto openRepository = [this](const QString& folder) {
        GitRepository git(folder);
        noteRepository(git);
        return git;
    };
    noteRepository(m_git);
    QStringList untracked;
    using Folder = std::pair<QString, GitRepository>;
    QList<Folder> pending{{m_root, m_git}};
    while (!pending.isEmpty()) {
        const auto [folder, git] = pending.takeLast();
        // Qt's own listing silently leaves out every name that is not UTF-8.
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder.toStdString(), error), end; entry != end;
             entry.increment(error)) {
            const QString path = QString::fromStdString(entry->path());
            const QString relative = pathInside(m_root, path).value_or(path);
            const bool isFolder = !entry->is_symlink(error) && entry->is_directory(error);
            if (isToolFolder(fileNameOf(path)) || git.isIgnored(path, isFolder) || !admit(*entry, relative))
                continue;
            if (!isFolder) {
                m_paths.append(relative);
                if (git.knowsTrackedFiles() && !git.isTracked(path))
                    untracked.append(relative);
                m_pathsByName.insert(fileNameOf(path), relative);
                if (fileNameOf(path) == ".gitmodules")
                    noteDeclaredSubmodules(folder, git);
            } else if (const QFileInfo info(path); !info.isReadable() || !info.isExecutable()) {
                m_unreadableFolders.append(relative);
            } else if (const QDir inside(path); inside.exists("pyvenv.cfg") || inside.exists("conda-meta")) {
                m_environments.append(relative);
            } else if (!isExportedPacket(path)) {
                if ((inside.exists("CMakeCache.txt") && !inside.exists("CMakeLists.txt")) ||
                    inside.exists("meson-private"))
                    m_buildFolders.append(relative);
                // A submodule has ignore rules of its own.
                pending.append({path, inside.exists(".git") ? openRepository(path) : git});
            }
        }
    }
    m_paths.sort();
    m_paths.removeDuplicates();
    // If git tracks nothing here, it cannot tell what belongs to the project.
    if (untracked.size() < m_paths.size())
        leaveOutLeftovers(untracked);
    leaveOutOwnOutputs();
    leaveOutDualBuild();
    noteHiddenPaths();
}

void SourceTree::leaveOutDualBuild()
{
    if (!m_paths.contains(namesHeader))
        return;
    m_paths.removeIf([this](const QString& path) {
        if (!pathInside(supportFolder, path))
            return false;
        m_dualBuildFiles.append(path);
        m_pathsByName.remove(fileNameOf(path), path);
        return true;
    });
}

void SourceTree::leaveOutLeftovers(const QStringList& untracked)
{
    for (const QString& path : untracked) {
        if (!isInBuildFolder(path) && isBuildLeftover(m_root, path)) {
            m_leftovers.append(path);
            m_pathsByName.remove(fileNameOf(path), path);
        }
    }
    m_leftovers.sort();
    m_paths.removeIf([this](const QString& path) { return std::ranges::binary_search(m_leftovers, path); });
}

// Otherwise a translation written into the repository would make its scan stale, and then be scanned as new code.
void SourceTree::leaveOutOwnOutputs()
{
    QSet<QString> outputs;
    for (const QString& recordPath : pathsEndingIn(OutputRecord::fileName)) {
        const QString folder = folderOf(recordPath);
        if (folder.isEmpty())
            continue;
        const OutputRecord record(absolutePath(folder));
        for (const QString& path : std::as_const(m_paths)) {
            const std::optional<QString> inside = pathInside(folder, path);
            if (!inside || !record.isUnchanged(*inside))
                continue;
            outputs.insert(path);
            m_pathsByName.remove(fileNameOf(path), path);
            if (isSourceOrHeader(path) && !m_outputFolders.contains(folder))
                m_outputFolders.append(folder);
        }
    }
    m_paths.removeIf([&](const QString& path) { return outputs.contains(path); });
}

void SourceTree::noteRepository(const GitRepository& git)
{
    for (const QString& submodule : git.submodules()) {
        if (const std::optional<QString> relative = pathInside(m_root, submodule); relative && !relative->isEmpty())
            m_submodules.append(*relative);
    }
    if (git.isSparse() && !git.knowsTrackedFiles()) {
        const QString inside = pathInside(m_root, git.workTree()).value_or(QString());
        const QString path = (inside.isEmpty() ? QString(".") : inside) + '/';
        m_outOfView.insert(
            path,
            {path,
             Message::tr(
                 "This is a sparse checkout whose git index could not be read. Run git sparse-checkout disable.")});
    }
    for (const QString& file : git.filesLeftOut()) {
        const std::optional<QString> relative = pathInside(m_root, file);
        if (!relative)
            continue;
        QString path = *relative;
        for (QString folder = folderOf(path); !folder.isEmpty() && !QFileInfo::exists(absolutePath(folder));
             folder = folderOf(folder))
            path = folder + '/';
        const bool mayHoldCode = (m_outOfView.contains(path) && m_outOfView[path].mayHoldCode) ||
                                 isSourceOrHeader(*relative) || kindOfFile(*relative, {});
        m_outOfView.insert(
            path,
            {path, Message::tr("A sparse checkout leaves it out. Run git sparse-checkout disable."), mayHoldCode});
    }
}

// In a tree without .git, only .gitmodules names the submodules. In a tree that git tracks, that file may still name
// removed ones.
void SourceTree::noteDeclaredSubmodules(const QString& folder, const GitRepository& git)
{
    const bool isTracked = git.knowsTrackedFiles() || !vendorFolderOf(*pathInside(m_root, folder) + '/').isEmpty();
    for (const QString& submodule : GitRepository::declaredSubmodules(folder)) {
        const std::optional<QString> relative = pathInside(m_root, submodule);
        if (relative && !relative->isEmpty() && (!isTracked || (folder == m_root && isEmptyFolder(submodule))))
            m_submodules.append(*relative);
    }
}

void SourceTree::noteHiddenPaths()
{
    m_submodules.sort();
    m_submodules.removeDuplicates();
    for (const QString& submodule : std::as_const(m_submodules)) {
        const QString folder = submodule + '/';
        const auto next = std::ranges::lower_bound(std::as_const(m_paths), folder);
        if (next == m_paths.cend() || !next->startsWith(folder)) {
            m_outOfView.insert(
                folder, {folder, Message::tr("A submodule that is not checked out. Run git submodule update --init.")});
        }
    }
    for (const QString& unreadable : std::as_const(m_unreadableFolders))
        m_outOfView.insert(unreadable + '/', {unreadable + '/', Message::tr("The folder could not be read.")});
}

const SourceFile& SourceTree::file(const QString& path)
{
    const auto [found, isNew] = m_files.try_emplace(path);
    SourceFile& source = found->second;
    if (!isNew)
        return source;
    source.path = path;
    const QFileInfo info(absolutePath(path));
    if (!info.exists()) {
        source.problem = m_misnamed.contains(path)
                             ? misnamed()
                             : Message::tr("The file does not exist. If the build generates it, build first.");
        return source;
    }
    try {
        const QByteArray bytes = readBytes(info.filePath(), largestFile);
        source.hash = hashOfBytes(bytes);
        if (bytes.contains('\0'))
            source.problem = notText();
        else
            source.text = SourceText(bytes);
    } catch (const Error& error) {
        source.problem = error.reasonWith(info.filePath(), path);
    }
    return source;
}

void SourceTree::setUndefinedMacros(const QSet<QString>& names)
{
    for (auto& [path, source] : m_files)
        source.text.setUndefinedMacros(names);
}

bool SourceTree::has(const QString& path) const
{
    return m_generatedFiles.contains(absolutePath(path)) || QFileInfo(absolutePath(path)).isFile();
}

void SourceTree::addGenerated(const QString& absolute, const QByteArray& bytes)
{
    const QString path = relativePath(absolute).value_or(QString());
    if (has(path) || QFileInfo::exists(absolutePath(path)) || bytes.contains('\0'))
        return;
    m_generatedFiles.insert(absolutePath(path), bytes);
    m_pathsByName.insert(fileNameOf(path), path);
    m_files[path] = {.path = path, .text = SourceText(bytes), .hash = hashOfBytes(bytes)};
}

QString SourceTree::embed(const SourceFile& host, const QString& name, Range range, const QByteArray& code)
{
    const QString path = host.path + '#' + name;
    m_files[path] = {
        .path = path, .text = SourceText(code), .hash = hashOfBytes(code), .host = &host, .rangeInHost = range};
    return path;
}

std::optional<QString> SourceTree::relativePath(const QString& absolute) const
{
    return absolute.startsWith('/') ? pathInside(m_root, realPath(absolute)) : std::nullopt;
}

QString SourceTree::absolutePath(const QString& relative) const
{
    return relative.isEmpty() ? m_root : joinPath(m_root, relative);
}

QStringList SourceTree::pathsEndingIn(const QString& suffix) const
{
    QStringList paths = m_pathsByName.values(fileNameOf(suffix));
    paths.removeIf([&](const QString& path) { return path != suffix && !path.endsWith('/' + suffix); });
    paths.sort();
    return paths;
}

} // namespace portside
