// SPDX-License-Identifier: GPL-3.0-or-later
#include "commentedsources.h"

#include "core/base/util/files.h"

#include <QDir>
#include <QRegularExpression>

namespace portside {

QSet<QString> commentedOutSources(const SourceTree& tree)
{
    static const QRegularExpression comment("#[^\n]*");
    static const QRegularExpression source(R"([\w.+-][\w./+-]*\.(cu|cpp|cc)\b)");
    static const QRegularExpression addsFolder(R"((?i)^#+\s*add_subdirectory\s*\(\s*"?([\w./+-]*\w))");
    QString code;
    QSet<QString> named;
    QStringList folders;
    for (const QString& path : tree.paths()) {
        if (fileNameOf(path) != "CMakeLists.txt" && !path.endsWith(".cmake"))
            continue;
        QString text = QString::fromUtf8(bytesOrNothing(tree.absolutePath(path)));
        for (const QRegularExpressionMatch& line : comment.globalMatch(text)) {
            if (const QRegularExpressionMatch folder = addsFolder.match(line.captured()); folder.hasMatch())
                folders << QDir::cleanPath(joinPath(folderOf(path), folder.captured(1)));
            for (const QRegularExpressionMatch& name : source.globalMatch(line.captured()))
                named << QDir::cleanPath(joinPath(folderOf(path), name.captured()));
        }
        code += text.remove(comment);
    }
    folders.removeIf([&](const QString& folder) {
        return code.contains(QRegularExpression("(?i)add_subdirectory[^)]*\\b" +
                                                QRegularExpression::escape(fileNameOf(folder)) + "\\b"));
    });
    QSet<QString> sources;
    for (const QString& path : tree.paths()) {
        const auto holdsIt = [&](const QString& folder) { return path.startsWith(folder + '/'); };
        if (dialectOfPath(path) && (named.contains(path) || std::ranges::any_of(folders, holdsIt)) &&
            !code.contains(fileNameOf(path)))
            sources << path;
    }
    return sources;
}

} // namespace portside
