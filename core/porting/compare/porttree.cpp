// SPDX-License-Identifier: GPL-3.0-or-later
#include "porttree.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/source/compiledb/gitrepository.h"
#include "core/source/compiledb/sourcetree.h"
#include "core/source/scripts/survey.h"

#include <QRegularExpression>

namespace portside {

PortTree::PortTree(const ScanOptions& options)
    : m_options(options), m_root(options.portFolder.isEmpty() ? options.repository : options.portFolder),
      m_origin(fileNameOf(m_root))
{
    if (!QFileInfo(m_root).isDir())
        throw Error(Message::tr("Cannot compare with the port at %1: it is not a folder.").with(m_root));
    if (!options.portRevision.isEmpty()) {
        const QString commit = GitRepository(m_root).writeRevision(options.portRevision, m_root, pathOf(m_checkout));
        m_origin = QString("%1 (%2)").arg(options.portRevision, commit.left(10));
        m_root = pathOf(m_checkout);
    }
}

QString PortTree::sourcesHash() const
{
    const SourceTree tree(m_root);
    QStringList parts;
    for (const QString& path : tree.paths()) {
        if (isSourceOrHeader(path) && !tree.isInBuildFolder(path))
            parts << path << hashOfBytes(bytesOrNothing(tree.absolutePath(path)));
    }
    for (const SurveyedFile& file : surveyRepository(tree, Catalog::of(m_options), m_options, {}))
        parts << file.source.path << file.source.hash;
    return hashOfParts(parts);
}

ScanOptions PortTree::optionsFor(const ScanResult& original, const QMap<QString, QString>& pairs) const
{
    static const QRegularExpression special(R"([*?\[\\])");
    ScanOptions options = m_options;
    options.repository = m_root;
    options.database.clear();
    QSet<QString> seen;
    for (const Unit& unit : original.units) {
        if (!unit.command.isEmpty() && pairs.contains(unit.file) && !seen.contains(unit.file))
            options.extraArguments.prepend({'/' + QString(pairs[unit.file]).replace(special, "?"), unit.options});
        seen.insert(unit.file);
    }
    return options;
}

} // namespace portside
