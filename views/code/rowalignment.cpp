// SPDX-License-Identifier: GPL-3.0-or-later
#include "rowalignment.h"

#include "codepane.h"
#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace portside {
namespace {

int paddingOf(const QTextBlock& row)
{
    return int(row.text().count(QChar::LineSeparator));
}

// It errs on the wide side, and is much cheaper than laying the row out.
bool isPaddedOrMayWrap(const QTextBlock& row, int visibleColumns)
{
    qsizetype columns = 2;
    for (const QChar each : row.text()) {
        if (each == QChar::LineSeparator)
            return true;
        columns += each == '\t' || each.unicode() > 127 ? 4 : 1;
    }
    return columns > visibleColumns;
}

// Asking for its rectangle lays the row out, which also tells the scroll bar its number of lines.
int laidOutLinesOf(const QTextBlock& row)
{
    row.document()->documentLayout()->blockBoundingRect(row);
    return std::max(1, row.layout()->lineCount());
}

void padRow(const QTextBlock& row, int lines)
{
    if (const int padding = paddingOf(row); padding != lines) {
        QTextCursor cursor(row);
        cursor.setPosition(row.position() + row.length() - 1 - padding);
        cursor.setPosition(row.position() + row.length() - 1, QTextCursor::KeepAnchor);
        cursor.insertText(QString(lines, QChar::LineSeparator));
        laidOutLinesOf(row);
    }
}

} // namespace

void alignWrappedRows(CodePane& left, CodePane& right)
{
    const bool wraps = left.lineWrapMode() != QPlainTextEdit::NoWrap;
    const int leftColumns = wraps ? left.visibleColumns() : INT_MAX;
    const int rightColumns = wraps ? right.visibleColumns() : INT_MAX;
    for (QTextBlock one = left.document()->begin(), other = right.document()->begin(); one.isValid() && other.isValid();
         one = one.next(), other = other.next()) {
        if (!one.isVisible() || (!isPaddedOrMayWrap(one, leftColumns) && !isPaddedOrMayWrap(other, rightColumns)))
            continue;
        const int excess = (laidOutLinesOf(one) - paddingOf(one)) - (laidOutLinesOf(other) - paddingOf(other));
        padRow(one, std::max(0, -excess));
        padRow(other, std::max(0, excess));
    }
}

} // namespace portside
