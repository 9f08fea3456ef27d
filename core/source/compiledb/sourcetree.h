// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scaninputs.h"
#include "core/base/model/vocabulary.h"
#include "core/base/util/message.h"
#include "core/source/lexer/sourcetext.h"
#include "gitrepository.h"

#include <QMultiHash>
#include <QSet>

#include <filesystem>
#include <map>

namespace portside {

struct SourceFile {
    /// Relative to the repository root.
    QString path;
    SourceText text;
    QString hash;
    /// Why it could not be read; empty when it was.
    Message problem;
    /// For a source string: the file that contains it, at the same offsets, and the string's range there.
    const SourceFile* host = nullptr;
    Range rangeInHost;

    const SourceFile& onDisk() const { return host ? *host : *this; }
    QString nameInHost() const { return path.section('#', -1); }
};

/// The language that a compiler would assume for a file name. Nothing for a header or any other file.
std::optional<Dialect> dialectOfPath(const QString& path);
bool isSourceOrHeader(const QString& path);
/// The outermost folder of a path whose name suggests third-party code. Empty if there is none.
QString vendorFolderOf(const QString& path);
/// Whether a folder can be read and has nothing in it but git's own data.
bool isEmptyFolder(const QString& folder);
/// Whether a folder is a packet that Portside exported. The copies in it are not part of the repository.
bool isExportedPacket(const QString& folder);

/// The files of a repository, read and tokenised when first asked for. Not for use from several threads.
class SourceTree {
public:
    static constexpr qint64 largestFile = qint64{32} << 20;
    /// Why a file with NUL bytes is not read.
    static Message notText();

    /// Walks the folder under git's ignore rules. Links are not followed.
    explicit SourceTree(const QString& folder);

    const QString& root() const { return m_root; }
    const GitRepository& git() const { return m_git; }
    /// Every file that the walk found, sorted.
    const QStringList& paths() const { return m_paths; }
    /// Folders that the walk could not enter.
    const QStringList& unreadableFolders() const { return m_unreadableFolders; }
    /// Broken links, links out of the repository, pipes, devices and folders whose name is not UTF-8, each with the
    /// reason.
    const QMap<QString, Message>& skippedEntries() const { return m_skippedEntries; }
    /// Every symbolic link that the walk found.
    const QStringList& links() const { return m_links; }
    /// Folders that hold sources as Portside wrote them, such as a translated tree. The walk leaves those out.
    const QStringList& outputFolders() const { return m_outputFolders; }
    /// What a build left in the checkout, and git neither tracks nor ignores. The walk leaves those out.
    const QStringList& leftovers() const { return m_leftovers; }
    /// The files in `hip_compat/`, if the repository has merged a single-source patch. The walk leaves those out, as
    /// the CUDA build does not see them.
    const QStringList& dualBuildFiles() const { return m_dualBuildFiles; }
    /// Python environments, which the walk does not enter.
    const QStringList& environments() const { return m_environments; }
    const QStringList& submodules() const { return m_submodules; }
    /// Missing submodules, what a sparse checkout leaves out, and unreadable folders, ordered by path.
    QList<HiddenPath> outOfView() const { return m_outOfView.values(); }
    /// The CMake and Meson build folders that git does not ignore.
    const QStringList& buildFolders() const { return m_buildFolders; }
    bool isInBuildFolder(const QString& path) const;

    /// Also finds an ignored file, such as a generated header. The reference stays valid.
    const SourceFile& file(const QString& path);

    /// Tells the files that have been read that nothing defines these macros.
    void setUndefinedMacros(const QSet<QString>& names);

    /// Whether the file is on disk, or was added as a generated one.
    bool has(const QString& path) const;
    /// Makes a file that the build would write readable, without writing it. It does nothing for a path that exists
    /// already or lies outside the repository.
    void addGenerated(const QString& absolute, const QByteArray& bytes);
    /// The files of `addGenerated`, by absolute path.
    const QMap<QString, QByteArray>& generatedFiles() const { return m_generatedFiles; }
    /// Makes a source string readable as a file, and returns its virtual path.
    QString embed(const SourceFile& host, const QString& name, Range range, const QByteArray& code);
    /// Where an absolute path leads once links are resolved, if that is inside the repository.
    std::optional<QString> relativePath(const QString& absolute) const;
    QString absolutePath(const QString& relative) const;
    /// The walked and generated files whose path is `suffix` or ends in a slash and `suffix`.
    QStringList pathsEndingIn(const QString& suffix) const;

private:
    void walk();
    void leaveOutOwnOutputs();
    void leaveOutDualBuild();
    void leaveOutLeftovers(const QStringList& untracked);
    void noteRepository(const GitRepository& git);
    void noteDeclaredSubmodules(const QString& folder, const GitRepository& git);
    void noteHiddenPaths();
    /// Returns false for an entry that the walk skips.
    bool admit(const std::filesystem::directory_entry& entry, const QString& relative);

    QString m_root;
    GitRepository m_git;
    QStringList m_paths;
    QStringList m_unreadableFolders;
    QMap<QString, Message> m_skippedEntries;
    /// Files whose name is not UTF-8, under the name that they are shown by.
    QSet<QString> m_misnamed;
    QStringList m_links;
    QStringList m_outputFolders;
    QStringList m_leftovers;
    QStringList m_dualBuildFiles;
    QMap<QString, QByteArray> m_generatedFiles;
    QStringList m_environments;
    QStringList m_submodules;
    QMap<QString, HiddenPath> m_outOfView;
    QStringList m_buildFolders;
    QMultiHash<QString, QString> m_pathsByName;
    std::map<QString, SourceFile> m_files;
};

} // namespace portside
