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

// A row that is longer than its text has been padded.
bool fits(const QTextBlock& row, CodePane::RowSize size, int visibleColumns)
{
    return size.columns <= visibleColumns && row.length() == size.characters + 1;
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
    QTextBlock one = left.document()->begin();
    QTextBlock other = right.document()->begin();
    for (int row = 0; one.isValid() && other.isValid(); ++row, one = one.next(), other = other.next()) {
        if (!one.isVisible() ||
            (fits(one, left.sizeOfRow(row), leftColumns) && fits(other, right.sizeOfRow(row), rightColumns)))
            continue;
        const int excess = (laidOutLinesOf(one) - paddingOf(one)) - (laidOutLinesOf(other) - paddingOf(other));
        padRow(one, std::max(0, -excess));
        padRow(other, std::max(0, excess));
    }
}

} // namespace portside
