// SPDX-License-Identifier: GPL-3.0-or-later
#include "buildreading.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"

#include <QDir>

namespace portside {
namespace {

constexpr qint64 stepsPerDiskAccess = 20;
constexpr qint64 stepsPerPattern = 20;
constexpr qsizetype longestPath = 4096;

bool hasWildcard(const QString& text)
{
    return text.contains('*') || text.contains('?') || text.contains('[');
}

} // namespace

QHash<QString, QString> assumedEnvironment()
{
    return {
        {"CUDA_HOME", assumedCudaHome}, {"CUDA_PATH", assumedCudaHome}, {"PATH", assumedCudaHome + QString("/bin")}};
}

BuildReading::BuildReading(const SourceTree& tree, StepBudget& budget, BuildSystem system, const QString& topFile)
    : m_tree(tree), m_budget(budget), m_description{.system = system, .topFile = topFile, .listsAllSources = true}
{
    budget.startProject();
}

bool BuildReading::attempt(const std::function<void()>& step)
{
    const bool wasSpent = m_budget.isSpent();
    try {
        step();
        return true;
    } catch (const StepBudget::Exhausted&) {
        markIncomplete();
        if (!m_budget.isSpent())
            note(Message::tr("Reading %1 was stopped, because it loops or is too large. The options of the files that "
                             "it had not reached were guessed.")
                     .with(m_description.topFile));
        else if (!wasSpent)
            note(Message::tr("The build files loop or are too large, so reading them was stopped at %1. The options of "
                             "the files that had not been reached were guessed.")
                     .with(m_description.topFile));
        return false;
    }
}

void BuildReading::note(const Message& message)
{
    constexpr qsizetype mostNotes = 10;
    const auto isSame = [&](const Message& other) { return other.english() == message.english(); };
    if (m_description.notes.size() < mostNotes && std::ranges::none_of(m_description.notes, isSame))
        m_description.notes.append(message);
}

BuildReading::Entry BuildReading::entryAt(const QString& path)
{
    m_budget.spendOnText(path.size());
    if (const auto known = m_entries.constFind(path); known != m_entries.cend())
        return *known;
    if (path.size() > longestPath || !pathInside(m_tree.root(), path)) {
        if (!pathInside(assumedCudaHome, path))
            return Entry::Missing;
        return fileNameOf(path).contains('.') || path.endsWith("/nvcc") ? Entry::Other : Entry::Folder;
    }
    m_budget.spend(stepsPerDiskAccess);
    const QFileInfo info(path);
    Entry entry = Entry::Missing;
    if (info.exists() && m_tree.relativePath(path))
        entry = info.isFile() ? Entry::File : info.isDir() ? Entry::Folder : Entry::Other;
    return *m_entries.insert(path, entry);
}

std::optional<QString> BuildReading::read(const QString& path)
{
    constexpr qint64 largestBuildFile = qint64{4} << 20;
    if (!isFile(path))
        return std::nullopt;
    if (m_description.generatedFiles.contains(path))
        return QString::fromUtf8(m_description.generatedFiles[path]);
    const QString relative = *m_tree.relativePath(path);
    if (!m_description.filesRead.contains(relative))
        m_description.filesRead.append(relative);
    try {
        QString text = readText(path, largestBuildFile);
        m_budget.spendOnText(text.size());
        m_budget.spend(stepsPerDiskAccess);
        return text.replace("\r\n", "\n");
    } catch (const Error& error) {
        markIncomplete();
        note(error.reasonWith(path, relative));
        return std::nullopt;
    }
}

void BuildReading::write(const QString& path, const QByteArray& bytes)
{
    m_description.generatedFiles.insert(path, bytes);
    m_entries.insert(path, Entry::File);
    m_names.insert(folderOf(path), sortedUnique(namesIn(folderOf(path)) << fileNameOf(path)));
}

QStringList BuildReading::namesIn(const QString& folder)
{
    if (!isFolder(folder) || !pathInside(m_tree.root(), folder))
        return {};
    if (!m_names.contains(folder))
        m_names.insert(folder,
                       QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name));
    m_budget.spend(m_names[folder].size());
    return m_names[folder];
}

QStringList BuildReading::pathsBelow(const QString& folder)
{
    const std::optional<QString> relative = isFolder(folder) ? m_tree.relativePath(folder) : std::nullopt;
    if (!relative)
        return {};
    const QString prefix = relative->isEmpty() ? QString() : *relative + '/';
    QStringList paths;
    QSet<QString> folders;
    for (auto path = std::ranges::lower_bound(m_tree.paths(), prefix);
         path != m_tree.paths().end() && path->startsWith(prefix); ++path) {
        m_budget.spendOnText(path->size());
        const QString below = path->mid(prefix.size());
        if (below.startsWith('.') || below.contains("/."))
            continue;
        paths.append(below);
        for (QString parent = folderOf(below); !parent.isEmpty() && !folders.contains(parent);
             parent = folderOf(parent))
            paths.append(*folders.insert(parent));
    }
    paths.sort();
    return paths;
}

QStringList BuildReading::glob(const QString& folder, const QString& pattern)
{
    if (!hasWildcard(pattern))
        return !pattern.isEmpty() && exists(pathFrom(folder, pattern)) ? QStringList{pattern} : QStringList();
    // Each of these is empty or ends in a slash.
    QStringList found{QString()};
    for (const QString& part : pattern.split('/')) {
        for (const QString& prefix : std::exchange(found, {})) {
            m_budget.spendOnText(prefix.size() + part.size());
            const QString parent = pathFrom(folder, prefix);
            if (part == "**") {
                found.append(prefix);
                for (const QString& below : pathsBelow(parent))
                    found.append(prefix + below + '/');
            } else if (!hasWildcard(part)) {
                found.append(prefix + part + '/');
            } else {
                for (const QString& name : namesIn(parent)) {
                    if ((part.startsWith('.') || !name.startsWith('.')) && matchesWildcard(part, name))
                        found.append(prefix + name + '/');
                }
            }
        }
    }
    for (QString& path : found)
        path.chop(1);
    found.removeIf([&](const QString& path) {
        return path.isEmpty() ||
               !(path.endsWith('/') ? isFolder(pathFrom(folder, path)) : exists(pathFrom(folder, path)));
    });
    return found;
}

bool BuildReading::matchesWildcard(const QString& pattern, const QString& name)
{
    const auto withoutSlashes = [](QString text) { return text.replace('/', QChar(1)); };
    m_budget.spendOnText(pattern.size() + name.size());
    if (!m_wildcards.contains(pattern)) {
        m_budget.spend(10 * stepsPerPattern + pattern.size());
        m_wildcards[pattern].setPattern("(*NO_JIT)(*LIMIT_MATCH=2000)" +
                                        QRegularExpression::wildcardToRegularExpression(withoutSlashes(pattern)));
    }
    const QRegularExpression& expression = m_wildcards[pattern];
    return expression.isValid() && expression.match(withoutSlashes(name)).hasMatch();
}

QRegularExpressionMatch BuildReading::match(const QString& pattern, const QString& text, qsizetype from)
{
    m_budget.spend(stepsPerPattern + pattern.size() + text.size() - from);
    const QRegularExpression expression("(*NO_JIT)(*LIMIT_MATCH=20000)" + pattern);
    return expression.isValid() ? expression.match(text, from) : QRegularExpressionMatch();
}

QString pathFrom(const QString& folder, const QString& path)
{
    return QDir::cleanPath(joinPath(folder, path));
}

bool mentionsCuda(const SourceTree& tree, const QString& file)
{
    static const QRegularExpression mention(R"((?i)nvcc|\.cu\b)");
    return QString::fromUtf8(bytesOrNothing(tree.absolutePath(file))).contains(mention);
}

QStringList filesNamed(const SourceTree& tree, const QRegularExpression& name)
{
    QStringList files;
    for (const QString& path : tree.paths()) {
        if (name.match(fileNameOf(path)).hasMatch() && !tree.isInBuildFolder(path))
            files.append(path);
    }
    std::ranges::stable_sort(files, {}, [](const QString& path) { return path.count('/'); });
    return files;
}

} // namespace portside
