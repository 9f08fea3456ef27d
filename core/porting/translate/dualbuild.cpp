// SPDX-License-Identifier: GPL-3.0-or-later
#include "dualbuild.h"

#include "cmakebuild.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/source/compiledb/sourcetree.h"
#include "core/source/lexer/edits.h"

#include <QDir>

namespace portside {
namespace {

// A sibling is named so that a build that globs for CUDA or C++ sources does not pick it up.
QString siblingOf(const QString& path, bool isUnit, const QString& repository)
{
    const qsizetype dot = fileNameOf(path).contains('.') ? path.lastIndexOf('.') : path.size();
    QStringList names{path + ".hip"};
    if (path.endsWith(".cu"))
        names.prepend(path.left(dot) + ".hip");
    else if (!isUnit && !dialectOfPath(path))
        names = QStringList{QString(path).insert(dot, ".hip")};
    for (const QString& name : std::as_const(names)) {
        if (!QDir(repository).exists(name))
            return name;
    }
    throw Error(Message::tr("Cannot make a dual-build patch: %1 exists already.").with(names.last()));
}

// A file needs a sibling if the translation changes it, if it is a .cu file, or if it includes such a file.
QSet<QString> filesNeedingSiblings(const TranslatedTree& translated, const ScanResult& scan)
{
    QSet<QString> sources;
    QStringList pending;
    for (const TranslatedFile& file : translated.files) {
        if (file.isSupportHeader || scan.files[file.path].kind != FileKind::Source || file.path.endsWith(".hip"))
            continue;
        sources.insert(file.path);
        if (!file.edits.isEmpty() || file.path.endsWith(".cu"))
            pending.append(file.path);
    }
    QMultiHash<QString, QString> includers;
    for (const FileRecord& file : scan.files) {
        for (const Inclusion& inclusion : file.inclusions)
            includers.insert(inclusion.path, file.path);
    }
    QSet<QString> needed;
    while (!pending.isEmpty()) {
        if (const QString path = pending.takeLast(); sources.contains(path) && !needed.contains(path))
            pending += includers.values(*needed.insert(path));
    }
    return needed;
}

TranslatedFile withSiblingIncludes(const TranslatedFile& file, const FileRecord& record, const Siblings& siblings)
{
    QList<Edit> includes;
    for (const Inclusion& inclusion : record.inclusions) {
        const QByteArray written = file.original.mid(inclusion.range.begin, inclusion.range.size());
        const int name = inclusion.range.begin + int(written.lastIndexOf('/')) + 1;
        if (siblings.contains(inclusion.path))
            includes.append({{name, inclusion.range.end}, fileNameOf(siblings[inclusion.path]).toUtf8()});
    }
    const QList<Edit> edits = overlaid(includes, file.edits);
    return {siblings[file.path], {}, applyEdits(file.original, edits).bytes, edits, true};
}

} // namespace

TranslatedTree dualBuildOf(const TranslatedTree& translated, const ScanResult& scan, const QString& repository)
{
    QSet<QString> unitFiles;
    for (const Unit& unit : scan.units) {
        if (unit.isRequired)
            unitFiles.insert(unit.file);
    }
    Siblings siblings;
    for (const QString& path : filesNeedingSiblings(translated, scan))
        siblings.insert(path, siblingOf(path, unitFiles.contains(path), repository));

    TranslatedTree tree{.notes = translated.notes, .appliedFixes = translated.appliedFixes};
    for (const TranslatedFile& file : translated.files) {
        if (file.isSupportHeader)
            tree.files.append(file);
        else if (siblings.contains(file.path))
            tree.files.append(withSiblingIncludes(file, scan.files[file.path], siblings));
        else if (!file.edits.isEmpty())
            tree.notes.append(
                Message::tr("%1 is shared by the CUDA and HIP builds, so the patch does not translate it.")
                    .with(file.path));
    }
    const QList<TranslatedFile> cmake = cmakeChangesFor(siblings, scan, repository);
    if (cmake.isEmpty())
        tree.notes.append(Message::tr("No CMake file enables CUDA, so add the new HIP files to your build by hand."));
    tree.files += cmake;
    return tree;
}

} // namespace portside
