// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/buildsystems/builddescription.h"
#include "stepbudget.h"

#include <QRegularExpression>

namespace portside {

/// Build files are told that a CUDA toolkit of this version is in this folder. The scan then uses the real one.
inline constexpr const char* assumedCudaHome = "/usr/local/cuda";
inline constexpr const char* assumedCudaVersion = "12.9";
/// The environment that build files see. It has nothing of the user's.
QHash<QString, QString> assumedEnvironment();

/// The reading of one project: what its build files can see of the repository, and what they have said so far. Paths
/// are absolute. Outside the repository only the assumed toolkit exists, and nothing can be read.
class BuildReading {
public:
    BuildReading(const SourceTree& tree, StepBudget& budget, BuildSystem system, const QString& topFile);

    /// Runs `step`. If the budget runs out, it notes that and returns false. What was found until then is kept.
    bool attempt(const std::function<void()>& step);

    const SourceTree& tree() const { return m_tree; }
    StepBudget& budget() { return m_budget; }
    BuildDescription& description() { return m_description; }
    QString topPath() const { return m_tree.absolutePath(m_description.topFile); }

    bool isFile(const QString& path) { return entryAt(path) == Entry::File; }
    bool isFolder(const QString& path) { return entryAt(path) == Entry::Folder; }
    bool exists(const QString& path) { return entryAt(path) != Entry::Missing; }
    /// The text with Unix line ends. The file is noted as one that the description depends on.
    std::optional<QString> read(const QString& path);
    /// Adds a generated file, which listings show from now on.
    void write(const QString& path, const QByteArray& bytes);
    /// The names in a folder, sorted.
    QStringList namesIn(const QString& folder);
    /// Everything below a folder, relative to it. Links and hidden folders are not entered.
    QStringList pathsBelow(const QString& folder);
    /// What a shell pattern matches, spelled as the pattern is. A `**` stands for any number of folders.
    QStringList glob(const QString& folder, const QString& pattern);
    /// Here a `*` also matches slashes.
    bool matchesWildcard(const QString& pattern, const QString& name);
    /// Matches a regular expression that a build file gave, with a limit on backtracking.
    QRegularExpressionMatch match(const QString& pattern, const QString& text, qsizetype from = 0);

    /// Takes a command that the build would run. If it compiles, each of its sources gets a `BuildCommand`.
    void addCommand(const QString& folder, const QStringList& arguments, const BuildCommand& common = {});
    /// Says that the build may compile more than its commands show.
    void markIncomplete() { m_description.listsAllSources = false; }
    void note(const Message& message);

private:
    enum class Entry { Missing, File, Folder, Other };

    Entry entryAt(const QString& path);

    const SourceTree& m_tree;
    StepBudget& m_budget;
    BuildDescription m_description;
    QHash<QString, Entry> m_entries;
    QHash<QString, QStringList> m_names;
    QHash<QString, QRegularExpression> m_wildcards;
};

/// `path` as a clean absolute path, seen from `folder`.
QString pathFrom(const QString& folder, const QString& path);

/// The repository's files outside build folders whose name matches, the outermost first.
QStringList filesNamed(const SourceTree& tree, const QRegularExpression& name);

/// Whether a build file names nvcc or a `.cu` file.
bool mentionsCuda(const SourceTree& tree, const QString& file);
qsizetype cudaFileCount(const QList<BuildCommand>& commands);
/// Reads a project with its defaults. If that compiles no CUDA, it tries each candidate switch and keeps the best.
BuildDescription readWithCudaOn(const std::function<BuildDescription(const QStringList& switches)>& read,
                                const std::function<QStringList()>& candidates);

} // namespace portside
