// SPDX-License-Identifier: GPL-3.0-or-later
#include "scratchtree.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/porting/dualbuild/dualbuild.h"
#include "core/porting/translate/treewriter.h"
#include "core/source/catalog/dualbuildfiles.h"
#include "core/source/pytorch/torchunits.h"

#include <QDir>

namespace portside {

ScratchTree::ScratchTree(const ScanResult& scan, const Translation& translation, const QString& repository,
                         bool isDualBuild)
    : m_isDualBuild(isDualBuild)
{
    TranslatedTree tree = translateTree(scan, translation, repository);
    if (isDualBuild)
        tree = dualBuildSourcesOf(tree, scan, repository);
    tree.files += tree.generatedFiles;
    QDir().mkpath(root());
    writeSourcesOfTree(tree, scan, repository, root());
    for (const TranslatedFile& file : std::as_const(tree.files)) {
        if (!file.isSupportHeader)
            m_files.insert(file.path, file);
    }
}

QString ScratchTree::folder() const
{
    return pathOf(m_temporary);
}

void ScratchTree::addOptions(const Unit& unit, CompilerFlags& flags) const
{
    if (!m_isDualBuild)
        return;
    flags.includeFolders.prepend({.path = realPath(root()) + '/' + forwardingFolder});
    if (unit.hasDeviceCode() || isTorchExtension(unit))
        flags.forcedIncludes.prepend(realPath(root()) + '/' + namesHeader);
}

const ScratchTree::Source* ScratchTree::source(const QString& path)
{
    const auto file = m_files.constFind(path);
    if (file == m_files.constEnd())
        return nullptr;
    if (!m_sources.contains(path))
        m_sources[path] = {file->original, LineIndex(file->original), file->edits,
                           applyEdits(file->original, file->edits), LineIndex(file->bytes)};
    return &m_sources[path];
}

std::optional<CudaLocation> ScratchTree::originOf(const Diagnostic& location)
{
    const QString path = m_files.contains(location.file) || location.file.isEmpty()
                             ? location.file
                             : pathInside(root(), realPath(joinPath(root(), location.file))).value_or(QString());
    const Source* file = source(path);
    if (!file || location.line < 1 || location.line > file->translatedLines.lineCount())
        return std::nullopt;
    const Range line = file->translatedLines.rangeOf(location.line);
    const int offset = std::min(line.end, line.begin + std::max(0, location.column - 1));
    return CudaLocation{path, originalOffset(offset, file->edits, file->translated)};
}

} // namespace portside
