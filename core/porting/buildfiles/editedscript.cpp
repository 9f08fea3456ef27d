// SPDX-License-Identifier: GPL-3.0-or-later
#include "editedscript.h"

#include "core/base/model/lineindex.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/lexer/edits.h"

#include <QRegularExpression>

namespace portside {

EditedScript::EditedScript(const ScanResult& scan, const QString& repository, const QString& path, FileKind kind)
    : m_file{.path = path,
             .original = scan.files.value(path).hash.isEmpty() ? bytesOrNothing(repository + '/' + path)
                                                               : scannedBytes(scan, scan.files[path], repository)},
      m_script(kind, m_file.original)
{
}

QString EditedScript::pathToTools() const
{
    return QString("../").repeated(path().count('/')) + "hip_compat";
}

int EditedScript::startOfLine(int offset) const
{
    const int start = offset == 0 ? 0 : int(code().lastIndexOf('\n', offset - 1)) + 1;
    return std::max(start, byteOrderMarkSize(m_file.original));
}

int EditedScript::startOfNextLine(int offset) const
{
    const qsizetype end = code().indexOf('\n', offset);
    return int(end < 0 ? code().size() : end + 1);
}

int EditedScript::endOfHeading() const
{
    static const QRegularExpression heading(R"((?i)^#!|copyright|licen[sc]e|coding[:=]|makefile|"{3}|'{3})");
    const int first = startOfLine(m_script.statements().value(0).begin);
    int start = first;
    while (start > startOfLine(0)) {
        const int above = startOfLine(start - 1);
        const QByteArray line = m_file.original.mid(above, start - above).trimmed();
        if (!line.startsWith('#'))
            return start;
        start = above;
    }
    return QString::fromLatin1(m_file.original.mid(start, first - start)).contains(heading) ? first : start;
}

void EditedScript::replace(Range range, const QString& text)
{
    m_file.edits.append({.range = range, .replacement = text.toLatin1(), .suitsNvcc = true});
}

void EditedScript::insertLines(int offset, QStringList lines)
{
    const QByteArray& bytes = m_file.original;
    const auto isBlank = [&](int begin, int end) { return bytes.mid(begin, end - begin).trimmed().isEmpty(); };
    const bool isFirst = offset == startOfLine(0);
    const bool endsLine = isFirst || code()[offset - 1] == '\n';
    if (lines.first().isEmpty() && (isFirst || (endsLine && isBlank(startOfLine(offset - 1), offset))))
        lines.removeFirst();
    if (lines.last().isEmpty() && isBlank(offset, startOfNextLine(offset)))
        lines.removeLast();
    const QString lineEnd = bytes.contains("\r\n") ? "\r\n" : "\n";
    insert(offset, (endsLine ? QString() : lineEnd) + lines.join(lineEnd) + lineEnd);
}

void EditedScript::addTo(BuildChanges& changes) const
{
    if (m_file.edits.isEmpty() || mapped(changes.files, &TranslatedFile::path).contains(path()))
        return;
    TranslatedFile file = m_file;
    std::ranges::stable_sort(file.edits, std::less(), &Edit::range);
    file.bytes = applyEdits(file.original, file.edits).bytes;
    changes.files.append(file);
}

} // namespace portside
