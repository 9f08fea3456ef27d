// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialectrepairs.h"

#include "core/base/util/files.h"
#include "core/base/util/hash.h"

namespace portside {

const SourceText& DialectRepairs::originalOf(const QString& path)
{
    const auto [file, isNew] = m_files.try_emplace(path);
    if (const QString absolute = m_repository + '/' + path; isNew)
        file->second.original = SourceText(m_texts.contains(absolute) ? m_texts[absolute] : bytesOrNothing(absolute));
    return file->second.original;
}

bool DialectRepairs::add(const QString& path, const DialectUse& use)
{
    // A generated header that is not on disk has no text here.
    if (use.range.end > originalOf(path).bytes().size())
        return false;
    QList<DialectUse>& uses = m_files[path].uses;
    const auto collides = [&](const DialectUse& known) {
        return (known.kind == use.kind && known.range == use.range) ||
               std::ranges::any_of(use.edits, [&](const Edit& edit) { return overlapsAny(edit.range, known.edits); });
    };
    if (std::ranges::any_of(uses, collides))
        return false;
    uses.insert(std::ranges::upper_bound(uses, use.kind, {}, &DialectUse::kind), use);
    return true;
}

void DialectRepairs::dropEdits(const QString& path, DialectUse::Kind kind, int end)
{
    const auto file = m_files.find(path);
    if (file == m_files.end())
        return;
    for (DialectUse& use : file->second.uses) {
        if (use.kind == kind && use.range.end == end)
            use.edits.clear();
    }
}

QMap<QString, QByteArray> DialectRepairs::apply()
{
    QMap<QString, QByteArray> texts = m_texts;
    for (auto& [path, file] : m_files) {
        QList<Edit> edits;
        for (const DialectUse& use : std::as_const(file.uses))
            edits += use.edits;
        file.applied = withoutOverlaps(edits);
        file.repaired = applyEdits(file.original.bytes(), file.applied);
        if (!edits.isEmpty())
            texts.insert(m_repository + '/' + path, file.repaired.bytes);
    }
    return texts;
}

int DialectRepairs::originalOffsetOf(const QString& path, int offset) const
{
    const auto file = m_files.find(path);
    return file == m_files.end() ? offset : originalOffset(offset, file->second.applied, file->second.repaired);
}

void DialectRepairs::addTo(QList<FileFacts>& facts) const
{
    for (FileFacts& each : facts) {
        const auto file = m_files.find(each.path);
        if (file == m_files.end())
            continue;
        each.dialectUses = file->second.uses;
        if (!file->second.applied.isEmpty())
            each.hash = hashOfBytes(file->second.original.bytes());
    }
}

} // namespace portside
