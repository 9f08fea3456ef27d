// SPDX-License-Identifier: GPL-3.0-or-later
#include "excerpts.h"

#include "core/analysis/rules/macrobodies.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

constexpr int contextRows = 2;
constexpr int mostExcerptRows = 40;
constexpr qsizetype longestLine = 600;

void dropCommonIndent(QList<Excerpt::Row>& rows)
{
    qsizetype indent = longestLine;
    for (const QString& text : mapped(rows, &Excerpt::Row::cuda) + mapped(rows, &Excerpt::Row::hip))
        indent = text.trimmed().isEmpty() ? indent : std::min(indent, text.indexOf(text.trimmed().front()));
    for (Excerpt::Row& row : rows) {
        row.cuda.remove(0, indent);
        row.hip.remove(0, indent);
    }
}

} // namespace

Excerpts::Excerpts(const Snapshot& project, Masker& masker)
    : m_scan(project.scan), m_masker(masker), m_translation(project.scan, project.log)
{
}

std::optional<Occurrence> Excerpts::macroOf(const Occurrence& call) const
{
    const Step step = call.steps.value(0);
    const QString hash = m_scan.files.value(step.file).hash;
    if (!MacroBodies::isStepIntoMacro(step) || !m_scan.texts.contains(hash))
        return std::nullopt;
    const LineIndex lines(m_scan.texts[hash]);
    const auto continues = [&](int line) {
        return line >= 1 && line < lines.lineCount() && lines.textOf(line).trimmed().endsWith('\\');
    };
    Occurrence macro{.file = step.file, .fileHash = hash, .line = step.line, .endLine = step.line};
    while (continues(macro.line - 1))
        --macro.line;
    while (continues(macro.endLine))
        ++macro.endLine;
    return macro;
}

QList<Occurrence> Excerpts::placesOf(const Finding& finding) const
{
    constexpr qsizetype most = 2;
    QList<Occurrence> places;
    if (const std::optional<Occurrence> macro = macroOf(finding.occurrences.value(0)))
        places << *macro;
    for (const Occurrence& each : finding.occurrences) {
        const bool isShown = !places.isEmpty() && each.file == places.last().file &&
                             each.line >= places.last().line - contextRows &&
                             each.line <= places.last().endLine + contextRows;
        if (places.size() < most && !isShown && m_scan.texts.contains(each.fileHash))
            places << each;
    }
    return places;
}

Excerpt Excerpts::of(const Occurrence& occurrence)
{
    const FileRecord file = m_scan.files.value(occurrence.file);
    const bool isCurrent = file.hash == occurrence.fileHash;
    const QString key = occurrence.file + occurrence.fileHash;
    if (!m_scan.texts.contains(occurrence.fileHash))
        return {};
    if (!m_aligned.contains(key))
        m_aligned.insert(key, alignTranslation(m_scan.texts[occurrence.fileHash],
                                               isCurrent ? m_translation.editsOf(file) : QList<Edit>()));
    const SideBySide& both = m_aligned[key];
    Excerpt excerpt{
        Message::tr("CUDA: %1:%2").with(occurrence.file, occurrence.line).text(),
        (isCurrent ? Message::tr("HIP, with the accepted fixes") : Message::tr("Not translated: the file has changed"))
            .text()};
    const int first = both.cuda.rowOfLine(occurrence.line);
    const int last = std::min(std::max(first, both.cuda.rowOfLine(occurrence.endLine)), first + mostExcerptRows);
    for (int row = std::max(0, first - contextRows); first >= 0 && row <= last + contextRows && row < both.rows.size();
         ++row)
        excerpt.rows.append({both.cuda.lineOfRow[row], textOf(both.cuda, row),
                             isCurrent ? textOf(both.hip, row) : QString(), row >= first && row <= last});
    dropCommonIndent(excerpt.rows);
    return excerpt;
}

QString Excerpts::textOf(const DiffSide& side, int row)
{
    const QString text = side.lineOfRow[row] > 0
                             ? m_masker.text(side.lines.textOf(side.lineOfRow[row])).replace('\t', "    ")
                             : QString();
    return text.size() > longestLine
               ? text.left(longestLine) +
                     Message::tr("… (%n more character(s))", nullptr, text.size() - longestLine).text()
               : text;
}

} // namespace portside
