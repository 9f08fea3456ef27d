// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/vocabulary.h"
#include "core/porting/translate/sidebyside.h"
#include "highlighter.h"

#include "folds.h"

#include <QPlainTextEdit>
#include <QTextLayout>

namespace portside {

/// Part of an occurrence that lies on one line.
struct Mark {
    LineSpan span;
    QString finding;
    int occurrence = 0;
    Failure failsAs = Failure::NeedsConfirming;
    QString title;
    /// A plain rename is not underlined, so that the few important marks stand out.
    bool isQuiet = false;
};

/// Returns the column at which each match starts.
QList<int> columnsOf(const QString& wanted, const QString& line, Qt::CaseSensitivity sensitivity);

/// Why a line was not examined in full.
enum class LineShade { None, TokensOnly, NvidiaOnly };

/// One side of a diff, read-only. Rows are formatted when they first come into view, so long files open at once.
class CodePane : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Side { Cuda, Hip };

    struct RowSize {
        int characters = 0;
        /// It errs on the wide side, and is much cheaper than laying the row out.
        int columns = 0;
    };

    explicit CodePane(Side side);

    void setContents(const QString& fileName, const DiffSide& side, const QList<RowChange>& rows);
    void setMarks(const QList<Mark>& marks);
    void setShades(const QHash<int, LineShade>& shadeOfLine);
    /// Highlights the marks of one occurrence.
    void setCurrentMark(const QString& finding, int occurrence);

    /// Highlights every match of a text.
    void setSearchText(const QString& text, Qt::CaseSensitivity sensitivity);
    void setFolds(const QList<Fold>& folds);

    void setWrapping(bool wraps);
    int visibleColumns() const;
    RowSize sizeOfRow(int row) const { return m_rowSizes.value(row); }
    /// The width at which that many columns are in view.
    int widthFor(int columns) const;

    int currentRow() const { return textCursor().blockNumber(); }
    /// Moves the cursor and selects `length` characters. Scrolls sideways only if the column would be out of view.
    void goToRow(int row, int column = 0, int length = 0);

Q_SIGNALS:
    void markClicked(const QString& finding, int occurrence);
    /// The user clicked a fold, or pressed Space on it.
    void foldOpened(int row);
    /// The rows may now wrap in other places.
    void rewrapped();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    struct VisibleRow {
        QTextBlock block;
        int line = 0;
        QRectF rect;
    };

    QList<VisibleRow> visibleRows() const;
    int lineAt(const QPoint& position) const;
    void restyle();
    QList<QTextLayout::FormatRange> formatsOf(const VisibleRow& row) const;
    void paintFolds();
    /// Returns the marks of a line, the most severe first.
    QList<Mark> marksOn(int line) const { return m_marks.value(line); }
    QString toolTipOf(int line) const;
    void layOutGutter();
    void paintGutter();

    Side m_side;
    QWidget* m_gutter;
    /// The wheel rotation that has not yet added up to a whole step. Touchpads send small amounts.
    int m_wheelRemainder = 0;
    Highlighter m_highlighter;
    QList<int> m_lineOfRow;
    QList<RowChange> m_rows;
    QList<RowSize> m_rowSizes;
    LineStyles m_styles;
    QMultiHash<int, LineSpan> m_renamed;
    QMultiHash<int, LineSpan> m_changed;
    QHash<int, QList<Mark>> m_marks;
    QHash<int, LineShade> m_shades;
    std::pair<QString, int> m_currentMark;
    QString m_searchText;
    Qt::CaseSensitivity m_sensitivity = Qt::CaseInsensitive;
    /// Maps a fold's first row to the fold. That row stays visible and is painted over.
    QMap<int, Fold> m_folds;
    /// A block whose user state differs from this needs its formats set.
    int m_styleRevision = 0;
};

} // namespace portside
