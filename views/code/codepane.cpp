// SPDX-License-Identifier: GPL-3.0-or-later
#include "codepane.h"

#include "core/base/util/lists.h"
#include "syntaxcolors.h"
#include "views/common/badges.h"
#include "views/common/preferences.h"
#include "views/common/richtext.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace portside {
namespace {

constexpr int gutterPadding = 4;

// Layout time grows with the length of a line, so very long generated lines are truncated.
QString displayed(QString line)
{
    constexpr int longest = 10'000;
    if (line.size() > longest)
        line = line.left(longest) + "…";
    // Qt starts a new paragraph at some of these characters, which would misalign the two sides.
    const auto isBreak = [](QChar each) {
        return each == u'\u2028' || each == u'\u2029' || each == u'\uFDD0' || each == u'\uFDD1';
    };
    std::ranges::replace_if(line, isBreak, QChar(QChar::ReplacementCharacter));
    return line;
}

CodePane::RowSize sizeOf(const QString& row)
{
    const auto mayBeWide = [](QChar each) { return each == '\t' || each.unicode() > 127; };
    return {int(row.size()), int(2 + row.size() + 3 * std::ranges::count_if(row, mayBeWide))};
}

QMultiHash<int, LineSpan> byLine(const QList<LineSpan>& spans)
{
    QMultiHash<int, LineSpan> result;
    for (const LineSpan& span : spans)
        result.insert(span.line, span);
    return result;
}

} // namespace

QList<int> columnsOf(const QString& wanted, const QString& line, Qt::CaseSensitivity sensitivity)
{
    QList<int> columns;
    for (qsizetype from = 0; !wanted.isEmpty() && (from = line.indexOf(wanted, from, sensitivity)) >= 0;
         from += wanted.size())
        columns.append(int(from));
    return columns;
}

CodePane::CodePane(Side side) : m_side(side), m_gutter(new QWidget(this))
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setWrapping(false);
    setFrameShape(NoFrame);
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(' '));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&m_highlighter, &Highlighter::ready, this, [this](const LineStyles& styles) {
        m_styles = styles;
        restyle();
    });
}

void CodePane::setContents(const QString& fileName, const DiffSide& side, const QList<RowChange>& rows)
{
    m_lineOfRow = side.lineOfRow;
    m_rows = rows;
    m_renamed = byLine(side.renamed);
    m_changed = byLine(side.changed);
    m_styles.clear();
    m_marks.clear();
    m_shades.clear();
    m_folds.clear();
    const QStringList texts =
        mapped(m_lineOfRow, [&](int line) { return line > 0 ? displayed(side.lines.textOf(line)) : QString(); });
    m_rowSizes = mapped(texts, sizeOf);
    // A change of width lays all rows out again, so it comes before the new rows.
    layOutGutter();
    setPlainText(texts.join('\n'));
    if (side.bytes.isEmpty())
        m_highlighter.cancel();
    else
        m_highlighter.request(fileName, side.lines);
}

void CodePane::setWrapping(bool wraps)
{
    setLineWrapMode(wraps ? WidgetWidth : NoWrap);
    // Both sides must have the same height for their rows to stay level.
    setHorizontalScrollBarPolicy(wraps ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
}

int CodePane::visibleColumns() const
{
    return int((viewport()->width() - 2 * document()->documentMargin()) / QFontMetricsF(font()).horizontalAdvance('9'));
}

int CodePane::widthFor(int columns) const
{
    return viewportMargins().left() +
           qCeil(columns * QFontMetricsF(font()).horizontalAdvance('9') + 2 * document()->documentMargin()) + 2;
}

void CodePane::setMarks(const QList<Mark>& marks)
{
    m_marks.clear();
    for (const Mark& mark : marks)
        m_marks[mark.span.line].append(mark);
    for (QList<Mark>& onLine : m_marks)
        std::ranges::stable_sort(onLine, {}, [](const Mark& mark) { return std::pair(mark.isQuiet, mark.failsAs); });
    restyle();
}

void CodePane::setShades(const QHash<int, LineShade>& shadeOfLine)
{
    m_shades = shadeOfLine;
    restyle();
}

void CodePane::setCurrentMark(const QString& finding, int occurrence)
{
    m_currentMark = {finding, occurrence};
    restyle();
}

void CodePane::setSearchText(const QString& text, Qt::CaseSensitivity sensitivity)
{
    m_searchText = text;
    m_sensitivity = sensitivity;
    restyle();
}

void CodePane::setFolds(const QList<Fold>& folds)
{
    if (folds == m_folds.values())
        return;
    m_folds.clear();
    QList<bool> isHidden(blockCount());
    for (const Fold& fold : folds) {
        m_folds.insert(fold.first, fold);
        std::fill(isHidden.begin() + fold.first + 1, isHidden.begin() + fold.last + 1, true);
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        block.setVisible(!isHidden[block.blockNumber()]);
        block.setLineCount(block.isVisible() ? std::max(1, block.layout()->lineCount()) : 0);
    }
    Q_EMIT document()->documentLayout()->documentSizeChanged(document()->documentLayout()->documentSize());
    restyle();
}

void CodePane::goToRow(int row, int column, int length)
{
    const QTextBlock block = document()->findBlockByNumber(row);
    if (!block.isValid())
        return;
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::min(column, block.length() - 1));
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor, length);
    setTextCursor(cursor);
    centerCursor();
    const int x = cursorRect().left() + horizontalScrollBar()->value();
    horizontalScrollBar()->setValue(x < viewport()->width() * 2 / 3 ? 0 : x - viewport()->width() / 3);
}

QList<CodePane::VisibleRow> CodePane::visibleRows() const
{
    QList<VisibleRow> rows;
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        if (!block.isVisible())
            continue;
        const QRectF bounds = blockBoundingGeometry(block).translated(contentOffset());
        if (bounds.top() > viewport()->height())
            break;
        rows.append({block,
                     m_lineOfRow.value(block.blockNumber()),
                     {0, bounds.top(), qreal(viewport()->width()), bounds.height()}});
    }
    return rows;
}

int CodePane::lineAt(const QPoint& position) const
{
    return m_lineOfRow.value(cursorForPosition(position).blockNumber());
}

void CodePane::restyle()
{
    ++m_styleRevision;
    viewport()->update();
    m_gutter->update();
}

QList<QTextLayout::FormatRange> CodePane::formatsOf(const VisibleRow& row) const
{
    const int line = row.line;
    QList<QTextLayout::FormatRange> formats;
    const auto add = [&](const auto& span) -> QTextCharFormat& {
        return formats.emplace_back(QTextLayout::FormatRange{span.start, span.length, {}}).format;
    };
    for (const StyleSpan& span : m_styles.value(line)) {
        if (const QColor color = syntaxColor(span.style, palette()); color.isValid())
            add(span).setForeground(color);
    }
    for (const LineSpan& span : m_renamed.values(line))
        add(span).setBackground(tintOf(Hue::Blue, palette(), 0.10F));
    for (const LineSpan& span : m_changed.values(line))
        add(span).setBackground(tintOf(m_side == Side::Hip ? Hue::Green : Hue::Red, palette(), 0.27F));
    for (const Mark& mark : marksOn(line)) {
        QTextCharFormat& format = add(mark.span);
        if (!mark.isQuiet) {
            format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
            format.setUnderlineColor(colorOf(hueOf(mark.failsAs), palette()));
        }
        if (m_currentMark == std::pair(mark.finding, mark.occurrence))
            format.setBackground(tintOf(Hue::Amber, palette(), 0.30F));
    }
    for (const int column : columnsOf(m_searchText, row.block.text(), m_sensitivity))
        add(LineSpan{line, column, int(m_searchText.size())}).setBackground(tintOf(Hue::Purple, palette(), 0.35F));
    return formats;
}

void CodePane::paintEvent(QPaintEvent* event)
{
    for (VisibleRow& row : visibleRows()) {
        if (row.block.userState() == m_styleRevision)
            continue;
        row.block.setUserState(m_styleRevision);
        row.block.layout()->setFormats(formatsOf(row));
        document()->markContentsDirty(row.block.position(), row.block.length());
    }
    {
        QPainter painter(viewport());
        for (const VisibleRow& row : visibleRows()) {
            const int index = row.block.blockNumber();
            if (row.line == 0 && !m_rows.isEmpty())
                painter.fillRect(row.rect, QBrush(tintOf(Hue::Grey, palette(), 0.3F), Qt::BDiagPattern));
            else if (m_rows.value(index) == RowChange::Changed)
                painter.fillRect(row.rect, tintOf(m_side == Side::Hip ? Hue::Green : Hue::Red, palette(), 0.09F));
            else if (m_shades.value(row.line) != LineShade::None)
                painter.fillRect(row.rect, tintOf(Hue::Grey, palette(), 0.09F));
            // The current row is tinted, because an underline could be mistaken for underscores.
            if (index == currentRow() && !m_rows.isEmpty()) {
                QColor mark = colorOf(Hue::Blue, palette());
                mark.setAlphaF(0.16F);
                painter.fillRect(row.rect, mark);
            }
        }
    }
    QPlainTextEdit::paintEvent(event);
    paintFolds();
}

void CodePane::paintFolds()
{
    QPainter painter(viewport());
    painter.setPen(colorOf(Hue::Grey, palette()));
    for (const VisibleRow& row : visibleRows()) {
        const int index = row.block.blockNumber();
        if (!m_folds.contains(index))
            continue;
        painter.fillRect(row.rect, palette().base());
        painter.fillRect(row.rect, tintOf(Hue::Blue, palette(), index == currentRow() ? 0.25F : 0.10F));
        painter.drawText(row.rect, Qt::AlignCenter, tr("… %n unchanged line(s) …", nullptr, m_folds[index].size()));
    }
}

void CodePane::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && m_folds.contains(currentRow()))
        Q_EMIT foldOpened(currentRow());
    else
        QPlainTextEdit::keyPressEvent(event);
}

void CodePane::layOutGutter()
{
    const int digits = std::max(4, int(QString::number(m_lineOfRow.size()).size()));
    const int icon = fontMetrics().height();
    const int width = icon + digits * fontMetrics().horizontalAdvance('9') + 2 * gutterPadding;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
}

void CodePane::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().window());
    painter.setPen(colorOf(Hue::Grey, palette()));
    const int height = fontMetrics().height();
    for (const VisibleRow& row : visibleRows()) {
        const int top = int(row.rect.top());
        if (row.line > 0 && !m_folds.contains(row.block.blockNumber()))
            painter.drawText(QRect(0, top, m_gutter->width() - gutterPadding, height), Qt::AlignRight,
                             QString::number(row.line));
        if (const QList<Mark> marks = marksOn(row.line); !marks.isEmpty())
            failureBadge(marks.first().failsAs).paint(&painter, 1, top, height, height);
    }
}

QString CodePane::toolTipOf(int line) const
{
    QStringList notes = mapped(marksOn(line), &Mark::title);
    notes.removeDuplicates();
    if (m_shades.value(line) == LineShade::TokensOnly)
        notes << tr("The preprocessor skipped this line in every unit.");
    if (m_shades.value(line) == LineShade::NvidiaOnly)
        notes << tr("The AMD build never compiles this line, so it is neither reported nor translated.");
    return notes.isEmpty() ? QString() : html::toolTip(notes.join('\n'));
}

bool CodePane::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter)
        return QPlainTextEdit::eventFilter(watched, event);
    if (event->type() == QEvent::Paint) {
        paintGutter();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), toolTipOf(lineAt(help->pos())), m_gutter);
    } else if (event->type() == QEvent::MouseButtonPress) {
        // On a line with several findings, each click selects the next one.
        const QList<Mark> marks = marksOn(lineAt(static_cast<QMouseEvent*>(event)->pos()));
        const qsizetype current = mapped(marks, [](const Mark& mark) {
                                      return std::pair(mark.finding, mark.occurrence);
                                  }).indexOf(m_currentMark);
        if (!marks.isEmpty()) {
            const Mark& next = marks[(current + 1) % marks.size()];
            Q_EMIT markClicked(next.finding, next.occurrence);
        }
    } else {
        return false;
    }
    return true;
}

void CodePane::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || textCursor().hasSelection())
        return;
    if (m_folds.contains(currentRow())) {
        Q_EMIT foldOpened(currentRow());
        return;
    }
    const int column = textCursor().positionInBlock();
    for (const Mark& mark : marksOn(lineAt(event->pos()))) {
        if (!mark.isQuiet && mark.span.start <= column && column <= mark.span.start + mark.span.length) {
            Q_EMIT markClicked(mark.finding, mark.occurrence);
            return;
        }
    }
}

void CodePane::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
    if (event->size().width() != event->oldSize().width())
        Q_EMIT rewrapped();
}

void CodePane::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        restyle();
    if (event->type() == QEvent::FontChange) {
        setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(' '));
        layOutGutter();
        Q_EMIT rewrapped();
    }
}

// Ctrl with the wheel zooms all code. Qt would zoom only this pane, and misalign the two sides.
void CodePane::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QPlainTextEdit::wheelEvent(event);
    m_wheelRemainder += event->angleDelta().y();
    if (const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        zoomCode(steps);
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
}

QMimeData* CodePane::createMimeDataFromSelection() const
{
    const QTextCursor cursor = textCursor();
    int row = document()->findBlock(cursor.selectionStart()).blockNumber();
    QStringList lines;
    for (const QString& line : cursor.selectedText().remove(QChar::LineSeparator).split(QChar::ParagraphSeparator)) {
        if (m_lineOfRow.value(row++) > 0)
            lines.append(line);
    }
    auto* mime = new QMimeData;
    mime->setText(lines.join('\n'));
    return mime;
}

} // namespace portside
