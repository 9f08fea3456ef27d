// SPDX-License-Identifier: GPL-3.0-or-later
#include "treewriter.h"

#include "core/base/util/files.h"
#include "core/base/util/outputfiles.h"
#include "core/source/compiledb/sourcetree.h"

#include <QDir>
#include <QRegularExpression>

namespace portside {

namespace {

/// Gathers the files and links of a copy of the repository.
class TreeCopy {
public:
    TreeCopy(const TranslatedTree& tree, const ScanResult& scan, const QString& repository) : m_sources(repository)
    {
        for (const TranslatedFile& file : tree.files)
            m_files.insert(file.path,
                           {.path = file.path, .bytes = file.bytes, .permissions = permissionsOf(file.path)});
        // Excluded headers are still included.
        for (const FileRecord& file : scan.files) {
            if (file.state == UnitState::Excluded)
                addCopy(file.path);
        }
        for (const QString& link : m_sources.links())
            addLink(link);
        for (const QString& folder : foldersThatUnitsRead(scan))
            addLinksIn(folder);
    }

    void addOtherFiles()
    {
        // The compilation database is that of the CUDA build.
        static const QRegularExpression leftOut(
            R"((^|/)(compile_commands\.json|\.portside-outputs)$|\.portside($|-journal$|\.[\w.]+$))");
        for (const QString& path : m_sources.paths() + m_sources.dualBuildFiles()) {
            if (!m_sources.isInBuildFolder(path) && !path.contains(leftOut))
                addCopy(path);
        }
    }

    /// With the links last, so that no file is written through one.
    QList<OutputFile> filesFor(const QString& folder) const
    {
        // A folder inside the repository is not copied into itself.
        const QString self = pathInside(m_sources.root(), folder).value_or(QString());
        QList<OutputFile> files = m_files.values() + m_links.values();
        files.removeIf([&](const OutputFile& file) { return !self.isEmpty() && pathInside(self, file.path); });
        return files;
    }

private:
    std::optional<QFileDevice::Permissions> permissionsOf(const QString& path) const
    {
        // The "user" bits tell what this process may do, and for root that is everything.
        const QFileDevice::Permissions mode =
            QFile::permissions(m_sources.absolutePath(path)) & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser);
        return mode ? std::optional(mode) : std::nullopt;
    }

    void addCopy(const QString& path)
    {
        const QFileInfo file(m_sources.absolutePath(path));
        if (!m_files.contains(path) && file.isFile() && file.isReadable() &&
            m_sources.relativePath(file.filePath()) == path)
            m_files.insert(path, {.path = path, .copyOf = file.filePath(), .permissions = permissionsOf(path)});
    }

    // A link into the repository leads into the copy, and one that leaves it leads to the same place as before.
    void addLink(const QString& path)
    {
        const QString link = m_sources.absolutePath(path);
        const QDir folder(folderOf(link));
        const QString written = linkTargetOf(link);
        const QString target = realPath(joinPath(folder.path(), written));
        const bool staysInside =
            !written.startsWith('/') && !QDir::cleanPath(joinPath(folderOf(path), written) + "/x").startsWith("../");
        const QString relative = target == folder.path() ? "." : folder.relativeFilePath(target);
        if (!written.isEmpty() && !m_files.contains(path))
            m_links.insert(
                path,
                {.path = path,
                 .linkTarget = staysInside ? written : (pathInside(m_sources.root(), target) ? relative : target)});
    }

    // Git may ignore these, as it does a build's folder of links to headers.
    QSet<QString> foldersThatUnitsRead(const ScanResult& scan) const
    {
        static const QRegularExpression namesAFolder(R"(^-\w+\./)");
        QSet<QString> folders;
        for (const FileRecord& file : scan.files) {
            for (QString folder = folderOf(file.path); !folder.isEmpty(); folder = folderOf(folder))
                folders << folder;
        }
        for (const Unit& unit : scan.units) {
            for (const QString& option : unit.options.filter(namesAFolder)) {
                const QString folder = QDir::cleanPath(option.section('/', 1));
                folders << folder << folderOf(folder)
                        << m_sources.relativePath(m_sources.absolutePath(folder)).value_or(QString());
            }
        }
        return folders;
    }

    void addLinksIn(const QString& folder)
    {
        const QString path = m_sources.absolutePath(folder);
        if (m_sources.relativePath(path) != folder)
            return;
        for (const QFileInfo& entry : QDir(path).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            if (entry.isSymLink())
                addLink(*pathInside(m_sources.root(), entry.filePath()));
        }
    }

    SourceTree m_sources;
    QMap<QString, OutputFile> m_files;
    QMap<QString, OutputFile> m_links;
};

} // namespace

void writeTree(const TranslatedTree& tree, const ScanResult& scan, const QString& repository, const QString& folder,
               Force force)
{
    const QString root = realPath(repository);
    const QString output = realPath(folder);
    OutputRecord record(output);
    TreeCopy copy(tree, scan, root);
    copy.addOtherFiles();
    const QList<OutputFile> files = copy.filesFor(output);
    QSet<QString> sources;
    for (const OutputFile& file : files)
        sources << joinPath(root, file.path);
    for (const OutputFile& file : files) {
        const QFileInfo target(joinPath(output, file.path));
        if (const QString path = joinPath(realPath(target.absolutePath()), target.fileName()); sources.contains(path))
            throw Error(Message::tr("Cannot write %1: it is a source file of the repository. Choose another folder.")
                            .with(path));
    }
    record.write(files, force);
    // The copy of a source that has since been renamed would be built beside the new one.
    for (const QString& path : record.paths()) {
        const QString copy = joinPath(output, path);
        if (isSourceOrHeader(path) && !sources.contains(joinPath(root, path)) && !sources.contains(copy) &&
            pathInside(output, realPath(copy)) && record.isUnchanged(path))
            QFile::remove(copy);
    }
}

void writeSourcesOfTree(const TranslatedTree& tree, const ScanResult& scan, const QString& repository,
                        const QString& folder)
{
    const QString root = realPath(folder);
    for (const OutputFile& file : TreeCopy(tree, scan, repository).filesFor(root)) {
        // The paths may come from someone else's project file.
        const QString path = joinPath(root, file.path);
        if (!pathInside(root, realPath(folderOf(path))))
            throw Error(Message::tr("Cannot write %1: the path leads outside %2.").with(file.path, root));
        QDir().mkpath(folderOf(path));
        QFile copy(path);
        const QByteArray bytes = file.copyOf.isEmpty() ? file.bytes : readBytes(file.copyOf);
        if (!(file.linkTarget.isEmpty()
                  ? copy.open(QIODevice::NewOnly) && copy.write(bytes) == bytes.size() && copy.flush()
                  : QFile::link(file.linkTarget, path)))
            throw Error(Message::tr("Cannot write %1: %2.").with(path, copy.errorString()));
    }
}

} // namespace portside
