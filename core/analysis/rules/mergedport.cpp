// SPDX-License-Identifier: GPL-3.0-or-later
#include "mergedport.h"

#include "core/base/util/files.h"
#include "core/source/catalog/dualbuildfiles.h"

namespace portside {
namespace {

class MergedPort {
public:
    explicit MergedPort(const Program& program)
        : m_program(program), m_files(program.tree().dualBuildFiles()),
          m_macros(macrosOfHeader(bytesOrNothing(program.tree().absolutePath(namesHeader))))
    {
    }

    bool handles(const Finding& finding, const Occurrence& occurrence) const
    {
        const ProgramFile* file = m_program.file(occurrence.file);
        if (!file)
            return false;
        if (file->surveyed)
            return finding.layer == Layer::Build && hasSwitch(*file);
        const SourceText& text = file->text();
        const bool isGuarded = anyContains(text.hipGuards(), occurrence.range.begin);
        const QString name = text.text(occurrence.range);
        // An empty name is the runtime header that nvcc includes by itself.
        if (finding.rule == "api.mapped")
            return isGuarded || name.isEmpty() || m_macros.contains(name) ||
                   m_files.contains(forwardingFolder + '/' + name);
        // A guard may be there for another finding on the same line, so it counts only if it holds this one's fix.
        return std::ranges::any_of(finding.fixes, [&](const Fix& fix) {
            return fix.file == occurrence.file && std::ranges::any_of(fix.edits, [&](const Edit& edit) {
                       return edit.range.overlaps(occurrence.range) && isMerged(edit, text);
                   });
        });
    }

private:
    // The switch of a CMake or Make project also covers the files that it includes.
    bool hasSwitch(const ProgramFile& buildFile) const
    {
        const auto ships = [&](const char* suffix) {
            return std::ranges::any_of(m_files, [&](const QString& path) { return path.endsWith(suffix); });
        };
        const FileKind kind = buildFile.surveyed->kind;
        return (kind == FileKind::CMake && ships(".cmake")) || (kind == FileKind::Make && ships(".mk")) ||
               buildFile.text().bytes().contains(supportFolder.toUtf8());
    }

    bool isMerged(const Edit& edit, const SourceText& text) const
    {
        const auto holdsIt = [&](Range guard) {
            return guard.contains(edit.range.begin) &&
                   text.text(guard).simplified().contains(QString::fromUtf8(edit.replacement).simplified());
        };
        const auto macro = m_macros.constFind(text.text(edit.range));
        return (macro != m_macros.cend() && *macro == edit.replacement) ||
               std::ranges::any_of(text.hipGuards(), holdsIt);
    }

    const Program& m_program;
    QStringList m_files;
    QHash<QString, QString> m_macros;
};

} // namespace

void markMergedOccurrences(QList<Finding>& findings, const Program& program)
{
    if (program.tree().dualBuildFiles().isEmpty())
        return;
    const MergedPort port(program);
    for (Finding& finding : findings) {
        for (Occurrence& occurrence : finding.occurrences)
            occurrence.isHandled = occurrence.isHandled || port.handles(finding, occurrence);
    }
}

} // namespace portside
