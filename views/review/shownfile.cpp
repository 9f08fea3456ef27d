// SPDX-License-Identifier: GPL-3.0-or-later
#include "shownfile.h"

#include "core/base/model/target.h"
#include "core/porting/translate/patch.h"

namespace portside {
namespace {

void addMarks(const Finding& finding, const QList<Occurrence>& occurrences, const PortFile& file,
              const LineIndex& lines, QList<Mark>& marks)
{
    QString title;
    for (int index = 0; index < occurrences.size(); ++index) {
        const Occurrence& occurrence = occurrences[index];
        if (occurrence.fileHash != file.hash || occurrence.file != file.path)
            continue;
        if (title.isEmpty())
            title = finding.title.text();
        for (const LineSpan& span : spansOf(lines, occurrence.range))
            marks.append({span, finding.id, index, finding.failsAs, title,
                          finding.suggestedClass == RemediationClass::Automatic || occurrence.isHandled});
    }
}

void addTranslation(DiffContents& contents, const FileRecord& file, const Translation& translation)
{
    if (file.kind != FileKind::Source)
        contents.notices << DiffView::tr("Only embedded CUDA source is translated here. D shows what the dual-build "
                                         "patch adds, and E edits by hand.");
    const auto clashes = [&](const ReviewedFix& fix) {
        return fix.state == FixState::Accepted && fix.fix.file == file.path;
    };
    if (std::ranges::any_of(translation.leftOut(), clashes))
        contents.notices << DiffView::tr(
            "An accepted fix is not applied here, because another fix changes the same code.");
    contents.edits = translation.editsOf(file);
}

void addDualBuild(DiffContents& contents, const PreparedPatch* patch)
{
    if (!patch || !patch->error.isEmpty()) {
        contents.notices << (patch ? patch->error : DiffView::tr("Making the patch…"));
        return;
    }
    const auto file = std::ranges::find(patch->tree.files, contents.path, &TranslatedFile::path);
    if (file != patch->tree.files.end())
        contents.edits = file->edits;
    if (contents.edits.isEmpty())
        contents.notices << DiffView::tr("The dual-build patch leaves this file as it is.");
}

void addPort(DiffContents& contents, const FileRecord& file, const ScanResult& scan)
{
    const PortFile counterpart = scan.port.files.value(file.path);
    contents.detail = counterpart.path;
    if (scan.texts.contains(counterpart.hash)) {
        contents.edits = editsBetween(contents.text, scan.texts[counterpart.hash], file.edits);
    } else {
        contents.edits = {{{0, int(contents.text.size())}}};
        contents.notices << DiffView::tr("The port has no counterpart of this file.");
    }
}

} // namespace

DiffContents contentsOf(const QString& path, const QString& hash, const ScanResult& scan,
                        const Translation& translation, DiffView::RightPane rightPane, const PreparedPatch* dualBuild)
{
    const FileRecord file = scan.files.value(path);
    DiffContents contents{.path = path, .text = scan.texts.value(hash), .detail = targetLabels(scan.info.targets)};
    if (file.kind == FileKind::Binary) {
        contents.notices << DiffView::tr("This is a binary. It has no source to show or translate.");
    } else if (!scan.texts.contains(hash)) {
        if (!path.isEmpty())
            contents.notices << DiffView::tr("The project does not keep this file's text.");
    } else if (file.hash == hash) {
        if (rightPane == DiffView::RightPane::Port)
            addPort(contents, file, scan);
        else if (rightPane == DiffView::RightPane::DualBuild)
            addDualBuild(contents, dualBuild);
        else
            addTranslation(contents, file, translation);
        contents.skipped = file.skipped;
        contents.nvidiaOnly = file.nvidiaOnly;
    } else {
        contents.notices << DiffView::tr(
            "This is the file as it was when the finding was last seen. It has no translation.");
    }
    return contents;
}

QList<Mark> marksIn(const QString& path, const QString& hash, const FindingTable& table, const LineIndex& lines)
{
    const PortFile file{path, hash};
    QList<Mark> marks;
    for (const Finding* finding : table.findingsIn(path))
        addMarks(*finding, finding->occurrences, file, lines, marks);
    return marks;
}

QList<Mark> marksInPort(const QString& path, const ScanResult& scan, const LineIndex& lines)
{
    const PortFile file = scan.port.files.value(path);
    // The pane shows the port with the original's line endings, so offsets must be looked up in the port's own text.
    const LineIndex own(scan.texts.value(file.hash));
    QList<Mark> marks;
    for (const Finding& finding : scan.findings)
        addMarks(finding, scan.port.verdicts.value(finding.id).occurrences, file, own, marks);
    for (const Finding& finding : scan.port.newFindings)
        addMarks(finding, finding.occurrences, file, own, marks);
    marks.removeIf([&](const Mark& mark) { return mark.span.line > lines.lineCount(); });
    return marks;
}

} // namespace portside
