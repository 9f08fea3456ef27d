// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakesources.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"

#include <QFileInfo>

namespace portside {

CMakeSources::CMakeSources(SourceTree& tree) : m_tree(tree)
{
    QSet<QString> entries;
    for (const QString& path : tree.paths() + tree.links()) {
        entries.insert(tree.absolutePath(path));
        for (QString folder = folderOf(path); !folder.isEmpty(); folder = folderOf(folder))
            entries.insert(tree.absolutePath(folder) + '/');
    }
    m_entries = entries.values();
    m_entries.sort();
}

std::optional<QString> CMakeSources::relativePath(const QString& path) const
{
    constexpr qsizetype longestPath = 4096;
    const std::optional<QString> inside =
        path.size() < longestPath && pathInside(m_tree.root(), path) ? m_tree.relativePath(path) : std::nullopt;
    return inside && !inside->split('/').contains(".git") ? inside : std::nullopt;
}

bool CMakeSources::isFile(const QString& path) const
{
    return relativePath(path) && QFileInfo(path).isFile();
}

bool CMakeSources::isFolder(const QString& path) const
{
    return relativePath(path) && QFileInfo(path).isDir();
}

std::optional<QString> CMakeSources::read(const QString& path) const
{
    constexpr qint64 largest = qint64{4} << 20;
    try {
        return isFile(path) ? std::optional(readText(path, largest)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<CMakeCode> CMakeSources::codeOf(const QString& path)
{
    if (!m_code.contains(path)) {
        // What parsing makes of a text is many times its size.
        constexpr int growth = 20;
        const std::optional<QString> text = read(path);
        charge(text ? text->size() * growth : 0);
        m_code.insert(path, text ? parseCMake(*text) : std::nullopt);
    }
    return m_code[path];
}

QStringList CMakeSources::entriesStartingWith(const QString& prefix) const
{
    const auto first = std::ranges::lower_bound(m_entries, prefix);
    return {first, std::find_if(first, m_entries.end(), [&](const QString& path) { return !path.startsWith(prefix); })};
}

void CMakeSources::charge(qsizetype cost)
{
    m_budget -= cost;
    if (m_budget < 0 || m_deadline.hasExpired())
        throw CMakeLimitReached();
}

} // namespace portside
