// SPDX-License-Identifier: GPL-3.0-or-later
#include "relocation.h"

#include "core/base/util/files.h"
#include "diskcase.h"

#include <QDir>
#include <QMap>

namespace portside {
namespace {

std::optional<QString> restBelow(const QString& folder, const QString& path, Qt::CaseSensitivity letterCase)
{
    return pathInside(path.startsWith(folder, letterCase) ? path.left(folder.size()) : folder, path);
}

// Each entry votes for every prefix whose removal leaves the path of a file in this checkout.
QString likeliestFormerRoot(const QList<CompileCommand>& commands, const SourceTree& tree)
{
    QMap<QString, int> votes;
    QHash<QString, QString> spellings;
    DiskCase disk;
    for (const CompileCommand& command : commands) {
        // An entry whose path is valid as written shows that the repository has not moved, even if a few outside files
        // share names with files in it.
        if (tree.relativePath(command.file))
            return {};
        const bool isWindows = command.quoting == Quoting::Windows;
        for (qsizetype slash = command.file.indexOf('/'); slash >= 0; slash = command.file.indexOf('/', slash + 1)) {
            const QString rest = command.file.mid(slash + 1);
            if (!QFileInfo(tree.absolutePath(isWindows ? disk.spellingOf(rest, tree.root()) : rest)).isFile())
                continue;
            const QString prefix = command.file.left(std::max<qsizetype>(slash, 1));
            const QString key = isWindows ? prefix.toCaseFolded() : prefix;
            ++votes[key];
            spellings.insert(key, spellings.value(key, prefix));
        }
    }
    return votes.isEmpty() ? QString() : spellings[std::max_element(votes.begin(), votes.end()).key()];
}

QString commonFolder(const QList<CompileCommand>& commands, Qt::CaseSensitivity letterCase)
{
    QString folder = commands.first().directory;
    for (const CompileCommand& command : commands) {
        while (!folder.isEmpty() && !restBelow(folder, command.directory, letterCase))
            folder = folderOf(folder);
    }
    return folder;
}

} // namespace

Relocation::Relocation(const QList<CompileCommand>& commands, const QString& databasePath, const SourceTree& tree)
    : m_formerRoot(likeliestFormerRoot(commands, tree))
{
    if (m_formerRoot.isEmpty())
        return;
    if (commands.first().quoting == Quoting::Windows)
        m_letterCase = Qt::CaseInsensitive;
    m_moves.append({m_formerRoot, tree.root()});

    // The build folder may have moved independently of the sources. It is assumed to be where the database is now.
    const QString databaseFolder = folderOf(realPath(databasePath));
    QString formerBuild = commonFolder(commands, m_letterCase);
    const auto holdsRoot = [this](const QString& folder) {
        return folder.isEmpty() || restBelow(folder, m_formerRoot, m_letterCase).has_value();
    };
    const QString mappedBuild = map(formerBuild);
    // The build folder of a recorded database is never on disk, and moves with the sources.
    if (holdsRoot(formerBuild) || formerBuild.contains("/.portside-build/") ||
        QFileInfo::exists(m_letterCase == Qt::CaseInsensitive ? DiskCase().spellingOf(mappedBuild) : mappedBuild))
        return;
    for (QString folder = formerBuild; !holdsRoot(folder); folder = folderOf(folder)) {
        if (QFileInfo::exists(joinPath(databaseFolder, *pathInside(folder, commands.first().directory)))) {
            formerBuild = folder;
            break;
        }
    }
    m_moves.prepend({formerBuild, databaseFolder});
}

QString Relocation::map(const QString& path) const
{
    for (const auto& [former, present] : m_moves) {
        if (const auto rest = restBelow(former, path, m_letterCase))
            return QDir::cleanPath(present + '/' + *rest);
    }
    return path;
}

} // namespace portside
