// SPDX-License-Identifier: GPL-3.0-or-later
#include "translatedtree.h"

#include "core/source/catalog/supportheaders.h"
#include "core/source/lexer/edits.h"
#include "patch.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/sourcetree.h"
#include "core/source/scripts/filekind.h"

#include <QDir>

namespace portside {
namespace {

// The repository may hold support headers from an earlier translation, which are then brought up to date.
void addSupportHeaders(TranslatedTree& tree, const QString& repository)
{
    QByteArrayList code;
    bool isNeeded = false;
    for (const TranslatedFile& file : tree.files + tree.generatedFiles) {
        if (!isSupportHeader(file.bytes))
            code += file.bytes;
        const QByteArray written = mapped(file.edits, &Edit::replacement).join(' ');
        isNeeded |= written.contains("hip_compat") || !supportNamesIn(written).isEmpty();
    }
    if (!isNeeded)
        return;
    const QMap<QString, QByteArray> headers = supportHeadersFor(code);
    for (const auto& [name, bytes] : headers.asKeyValueRange()) {
        const QString path = supportFolder + '/' + name;
        const bool isNew = !QDir(repository).exists(path);
        const QByteArray original = isNew ? QByteArray() : readBytes(joinPath(repository, path));
        if (!isNew && !isSupportHeader(original))
            throw Error(
                Message::tr(
                    "Cannot translate: the support header %1 would replace a file of the repository. Rename that file.")
                    .with(path));
        tree.files.removeIf([&](const TranslatedFile& file) { return file.path == path; });
        tree.files.append(
            {.path = path, .original = original, .bytes = bytes, .isNew = isNew, .isSupportHeader = true});
    }
}

} // namespace

QByteArray scannedBytes(const ScanResult& scan, const FileRecord& file, const QString& repository)
{
    const QString path = joinPath(repository, file.path);
    if (!QFileInfo::exists(path) && scan.texts.contains(file.hash))
        return scan.texts[file.hash];
    QByteArray bytes = file.kind == FileKind::Packages ? readText(path).toUtf8() : readBytes(path);
    if (hashOfBytes(bytes) != file.hash)
        throw Error(Message::tr("%1 has changed since the last scan. Scan again first.").with(path));
    return bytes;
}

Message summaryOf(const TranslatedTree& tree, const PatchSize& size)
{
    if (size.files.isEmpty())
        return Message::tr("Nothing needs to change.");
    const qsizetype newFiles = std::ranges::count(size.files, true, &PatchSize::File::isNew);
    return Message::tr("The patch changes %1 of %n line(s) of existing sources. It edits %2, adds %3, and applies %4.",
                       nullptr, size.sourceLines)
        .with(size.changedSourceLines, Message::tr("%n file(s)", nullptr, size.files.size() - newFiles),
              Message::tr("%n file(s)", nullptr, newFiles), Message::tr("%n fix(es)", nullptr, tree.appliedFixes));
}

Message noteOnGenerated(const QString& path)
{
    return Message::tr("The build generates %1, so translate its template by hand.").with(path);
}

PatchSize sizeOf(const TranslatedTree& tree)
{
    PatchSize size;
    for (const TranslatedFile& file : tree.files) {
        const LineChanges lines = lineChangesBetween(file.original, file.bytes);
        const bool isOwn = !file.isNew && !pathInside(supportFolder, file.path);
        const bool isSource = isOwn && (isSourceOrHeader(file.path) || !kindOfFile(file.path, file.original));
        if (isSource) {
            size.sourceLines += int(file.original.count('\n'));
            size.changedSourceLines += lines.changed;
        }
        if (file.bytes != file.original)
            size.files.append({file.path, lines.added, lines.removed, file.isNew, isSource});
    }
    return size;
}

QByteArray TranslatedTree::patch() const
{
    return mapped(files,
                  [](const TranslatedFile& file) {
                      return unifiedDiff(file.path, file.isNew ? std::nullopt : std::optional(file.original),
                                         file.bytes);
                  })
        .join();
}

TranslatedTree translateTree(const ScanResult& scan, const Translation& translation, const QString& repository)
{
    const auto decisionFor = [](const ReviewedFix& fix) { return std::pair(fix.finding, fix.field); };
    TranslatedTree tree{.appliedFixes = sortedUnique(mapped(translation.applied(), decisionFor)).size()};
    for (const FileRecord& file : scan.files) {
        if (file.kind != FileKind::Source && translation.editsOf(file).isEmpty())
            continue;
        if (file.reason.isEmpty()) {
            const QByteArray original = scannedBytes(scan, file, repository);
            const QList<Edit> edits = translation.editsOf(file);
            const bool isGenerated = scan.inputs.hashes.value(file.path, file.hash).isEmpty();
            (isGenerated ? tree.generatedFiles : tree.files)
                .append({file.path, original, applyEdits(original, edits).bytes, edits});
            if (isGenerated && !edits.isEmpty())
                tree.notes.append(noteOnGenerated(file.path));
        } else if (file.state != UnitState::Excluded) {
            tree.notes.append(Message::tr("%1 was not translated, as the scan could not read it.").with(file.path));
        }
    }
    addSupportHeaders(tree, repository);
    if (scan.inputs.settings.isEmpty())
        tree.notes.append(Message::tr("The scan is from Portside 0.1.0, whose edits and fixes do not keep CUDA's "
                                      "meaning. Scan again before you use this translation."));
    for (const ReviewedFix& fix : translation.leftOut()) {
        const Message why =
            fix.isMasked ? Message::tr("A colleague's edit for finding %1 was not applied: it holds a secret or a home "
                                       "folder, which the sync masked. Get the patch from its author.")
            : fix.state == FixState::Stale
                ? Message::tr("A fix for finding %1 was not applied: its code has changed.")
                : Message::tr("A fix for finding %1 was not applied: another fix changes the same code.");
        if (!tree.notes.contains(why.with(fix.finding)))
            tree.notes.append(why.with(fix.finding));
    }
    return tree;
}

} // namespace portside
