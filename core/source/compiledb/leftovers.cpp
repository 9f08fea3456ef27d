// SPDX-License-Identifier: GPL-3.0-or-later
#include "leftovers.h"

#include "core/source/scripts/filekind.h"
#include "sourcetree.h"

#include <QFile>
#include <QRegularExpression>

namespace portside {

bool isBuildLeftover(const QString& root, const QString& path)
{
    // The folders of setuptools, and the intermediate files that `nvcc --keep` leaves.
    static const QRegularExpression byName(R"((^|/)(build/(lib|temp|bdist)(\.[^/]+)?|[^/]+\.egg-info)/)"
                                           R"(|\.(cudafe\d\.(cpp|c|stub\.c)|fatbin\.c|reg\.c)$)");
    static const QRegularExpression byCMake(
        R"(^\s*# (CMAKE generated file|CMake generated Testfile|Install script for directory))");
    if (path.contains(byName))
        return true;
    if (isSourceOrHeader(path) || !vendorFolderOf(path).isEmpty())
        return false;
    QFile file(root + '/' + path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(headSize) : QByteArray();
    return kindOfFile(path, head) == FileKind::Binary || QString::fromLatin1(head).contains(byCMake);
}

} // namespace portside
