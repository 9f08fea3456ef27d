// SPDX-License-Identifier: GPL-3.0-or-later
#include "diffview.h"

#include "core/base/util/lists.h"
#include "findbar.h"
#include "markerstrip.h"
#include "views/common/notice.h"
#include "views/common/richtext.h"

#include "rowalignment.h"
#include <QComboBox>
#include <QGridLayout>
#include <QScrollBar>
#include <QToolButton>

namespace portside {
namespace {

QHash<int, LineShade> shadesOf(const DiffContents& contents, const LineIndex& lines)
{
    QHash<int, LineShade> shades;
    for (const auto& [ranges, shade] :
         {std::pair(contents.skipped, LineShade::TokensOnly), {contents.nvidiaOnly, LineShade::NvidiaOnly}}) {
        for (const Range range : ranges) {
            for (const LineSpan& span : spansOf(lines, range))
                shades.insert(span.line, shade);
        }
    }
    return shades;
}

// The wider side decides how far both can scroll, so a side that has reached its end does not pull the other back.
void follow(QScrollBar* leader, QScrollBar* follower)
{
    QObject::connect(leader, &QScrollBar::valueChanged, follower, [leader, follower](int value) {
        if (value < leader->maximum() || follower->value() < value)
            follower->setValue(value);
    });
}

} // namespace

DiffView::DiffView()
    : m_cuda(new CodePane(CodePane::Side::Cuda)), m_hip(new CodePane(CodePane::Side::Hip)),
      m_grid(new QGridLayout(this)), m_cudaHeading(new QWidget), m_hipHeading(new QWidget), m_tools(new QWidget),
      m_cudaTitle(new QLabel), m_hipTitle(new QLabel), m_choice(new QComboBox), m_notice(new Notice),
      m_strip(new MarkerStrip(m_hip)), m_findBar(new FindBar(m_cuda, m_hip))
{
    m_cuda->setAccessibleName(tr("CUDA source"));
    m_hip->setAccessibleName(tr("HIP translation"));
    m_hip->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFocusProxy(m_cuda);

    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setHorizontalSpacing(1);
    m_grid->setVerticalSpacing(0);
    for (QWidget* row : {m_cudaHeading, m_hipHeading, m_tools}) {
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(0);
        row->setSizePolicy(row == m_tools ? QSizePolicy::Fixed : QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    m_afterRewrapping.setSingleShot(true);
    connect(&m_afterRewrapping, &QTimer::timeout, this, [this] {
        arrange();
        alignRows();
        updateTitles();
    });
    connect(m_strip, &MarkerStrip::rowChosen, this, [this](int row) { goToRow(row); });
    connect(m_findBar, &FindBar::rowNeeded, this, &DiffView::unfold);
    for (const auto& [heading, title, pane, other] :
         {std::tuple(m_cudaHeading, m_cudaTitle, m_cuda, m_hip), {m_hipHeading, m_hipTitle, m_hip, m_cuda}}) {
        title->setContentsMargins(8, 4, 8, 4);
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        static_cast<QHBoxLayout*>(heading->layout())->addWidget(title, 1);
        connect(pane, &CodePane::rewrapped, &m_afterRewrapping, qOverload<>(&QTimer::start));
        connect(pane, &CodePane::foldOpened, this, &DiffView::unfold);
        follow(pane->verticalScrollBar(), other->verticalScrollBar());
        follow(pane->horizontalScrollBar(), other->horizontalScrollBar());
    }
    m_tools->layout()->addWidget(m_choice);
    m_choice->setObjectName("rightPane");
    m_choice->setAccessibleName(tr("What the right pane shows"));
    m_choice->addItems({tr("Translation"), tr("Dual Build")});
    m_choice->setFocusPolicy(Qt::NoFocus);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_choice, &QComboBox::activated, this, &DiffView::choiceChanged);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &DiffView::updateTitles);
    arrange();
}

void DiffView::addTool(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    m_tools->layout()->addWidget(button);
}

void DiffView::setArrangement(Arrangement arrangement)
{
    m_arrangement = arrangement;
    arrange();
}

void DiffView::setWrapping(bool wraps)
{
    m_cuda->setWrapping(wraps);
    m_hip->setWrapping(wraps);
    m_afterRewrapping.start();
}

int DiffView::widthFor(int sides) const
{
    return sides * (m_cuda->widthFor(columnsInView) + 1) + m_hip->verticalScrollBar()->sizeHint().width() +
           m_strip->width();
}

void DiffView::arrange()
{
    const bool isNarrow =
        m_arrangement == Arrangement::Automatic ? width() < widthFor(2) : m_arrangement == Arrangement::Stacked;
    const Shape shape = m_contents.edits.isEmpty() ? Shape::Single : isNarrow ? Shape::Stacked : Shape::SideBySide;
    if (std::exchange(m_shape, shape) == shape)
        return;
    const bool isBeside = shape == Shape::SideBySide;
    const int columns = isBeside ? 3 : 2;
    while (const QLayoutItem* item = m_grid->takeAt(0))
        delete item;
    m_grid->addWidget(m_cudaHeading, 0, 0, 1, isBeside ? 1 : 2);
    m_grid->addWidget(m_notice, 1, 0, 1, columns);
    m_grid->addWidget(m_cuda, 2, 0);
    m_grid->addWidget(m_hipHeading, isBeside ? 0 : 3, isBeside ? 1 : 0, 1, 2);
    m_grid->addWidget(m_hip, isBeside ? 2 : 4, isBeside ? 1 : 0);
    m_grid->addWidget(m_strip, 2, columns - 1);
    m_grid->addWidget(m_findBar, 5, 0, 1, columns);
    m_grid->setRowStretch(2, 1);
    m_grid->setRowStretch(4, shape == Shape::Stacked ? 1 : 0);
    m_grid->setColumnStretch(0, m_cuda->widthFor(columnsInView));
    m_grid->setColumnStretch(1, isBeside ? widthFor(1) - m_strip->width() : 0);
    (isBeside ? m_hipHeading : m_cudaHeading)->layout()->addWidget(m_tools);
    if (shape == Shape::Single && m_hip->hasFocus())
        m_cuda->setFocus();
    m_hipHeading->setHidden(shape == Shape::Single);
    m_hip->setHidden(shape == Shape::Single);
    m_cuda->setVerticalScrollBarPolicy(isBeside ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    m_strip->setPane(isBeside ? m_hip : m_cuda);
    m_grid->activate();
    m_afterRewrapping.start();
}

void DiffView::alignRows()
{
    const bool wasInView = m_cuda->viewport()->rect().intersects(m_cuda->cursorRect());
    if (m_shape != Shape::Single)
        alignWrappedRows(*m_cuda, *m_hip);
    if (std::exchange(m_followsCursor, false) || wasInView)
        m_cuda->centerCursor();
    m_hip->verticalScrollBar()->setValue(m_cuda->verticalScrollBar()->value());
    m_strip->update();
}

// When a port first becomes available, the right pane switches to it.
void DiffView::offerPort(const QString& name)
{
    constexpr int port = int(RightPane::Port);
    if (name.isEmpty() && rightPane() == RightPane::Port)
        m_choice->setCurrentIndex(int(RightPane::Translation));
    if (name.isEmpty()) {
        m_choice->removeItem(port);
    } else if (m_choice->count() == port) {
        m_choice->addItem(tr("Port"));
        m_choice->setCurrentIndex(port);
    }
    m_choice->setItemData(port, html::toolTip(name), Qt::ToolTipRole);
}

DiffView::RightPane DiffView::rightPane() const
{
    return RightPane(m_choice->currentIndex());
}

void DiffView::setRightPane(RightPane choice)
{
    if (choice == rightPane() || int(choice) >= m_choice->count())
        return;
    m_choice->setCurrentIndex(int(choice));
    Q_EMIT choiceChanged();
}

void DiffView::toggleRightPane(RightPane choice)
{
    setRightPane(choice == rightPane() ? RightPane::Translation : choice);
}

void DiffView::setContents(const DiffContents& contents)
{
    if (contents == m_contents)
        return;
    const bool sameText = contents.text == m_contents.text;
    const int top = m_cuda->verticalScrollBar()->value();
    const int line = selectedLines().first;
    m_contents = contents;
    m_hasNewRows = true;
    m_alignment = contents.path.isEmpty() ? SideBySide() : alignTranslation(contents.text, contents.edits);
    arrange();
    m_cuda->setContents(contents.path, m_alignment.cuda, m_alignment.rows);
    m_hip->setContents(contents.path, m_alignment.hip, m_alignment.rows);
    m_cuda->setShades(shadesOf(contents, m_alignment.cuda.lines));
    m_notice->setLines(contents.notices);
    if (!sameText)
        m_unfolded.clear();
    m_isRowRelevant = mapped(m_alignment.rows, [](RowChange row) { return row != RowChange::None; });
    m_findBar->refresh();
    m_positionToRestore = sameText && !contents.path.isEmpty() ? std::optional(std::pair(line, top)) : std::nullopt;
    updateTitles();
}

void DiffView::setMarks(const QList<Mark>& cuda, const QList<Mark>& hip)
{
    m_cuda->setMarks(cuda);
    m_hip->setMarks(hip);
    QList<MarkerStrip::Marker> markers;
    for (int row = 0; row < m_alignment.rows.size(); ++row) {
        m_isRowRelevant[row] = m_alignment.rows[row] != RowChange::None;
        if (m_isRowRelevant[row])
            markers.append({row, m_alignment.rows[row] == RowChange::Renamed ? Hue::Blue : Hue::Green});
    }
    for (auto [marks, side] : {std::pair(cuda, &m_alignment.cuda), {hip, &m_alignment.hip}}) {
        std::ranges::stable_sort(marks, std::greater(), &Mark::failsAs);
        for (const Mark& mark : std::as_const(marks)) {
            const int row = side->rowOfLine(mark.span.line);
            if (row >= 0)
                m_isRowRelevant[row] = true;
            if (row >= 0 && !mark.isQuiet)
                markers.append({row, hueOf(mark.failsAs), mark.title});
        }
    }
    m_strip->setMarkers(markers);
    updateFolds();
    if (const auto place = std::exchange(m_positionToRestore, std::nullopt)) {
        goToLine(place->first);
        m_cuda->verticalScrollBar()->setValue(place->second);
    }
}

void DiffView::setFolding(bool folds)
{
    m_isFolding = folds;
    m_unfolded.clear();
    updateFolds();
    goToRow(m_cuda->currentRow());
}

void DiffView::updateFolds()
{
    const QList<Fold> before = std::exchange(m_folds, m_isFolding ? foldsBetween(m_isRowRelevant) : QList<Fold>());
    m_folds.removeIf([this](const Fold& fold) {
        return std::ranges::any_of(m_unfolded, [&](int row) { return fold.contains(row); });
    });
    m_strip->update();
    if (!std::exchange(m_hasNewRows, false) && m_folds == before)
        return;
    m_cuda->setFolds(m_folds);
    m_hip->setFolds(m_folds);
    if (m_shape != Shape::Single)
        alignWrappedRows(*m_cuda, *m_hip);
}

void DiffView::unfold(int row)
{
    if (std::ranges::none_of(m_folds, [&](const Fold& fold) { return fold.contains(row); }))
        return;
    m_unfolded.append(row);
    updateFolds();
}

void DiffView::goToRow(int row, int column)
{
    m_followsCursor = m_afterRewrapping.isActive() || !isVisible();
    unfold(row);
    m_hip->goToRow(row);
    m_cuda->goToRow(row, column);
    m_hip->horizontalScrollBar()->setValue(m_cuda->horizontalScrollBar()->value());
}

std::pair<int, int> DiffView::selectedLines() const
{
    const CodePane* pane = m_hip->hasFocus() ? m_hip : m_cuda;
    const QTextCursor cursor = pane->textCursor();
    const auto lineAt = [&](int position) {
        int row = pane->document()->findBlock(position).blockNumber();
        while (row > 0 && m_alignment.cuda.lineOfRow.value(row) == 0)
            --row;
        return std::max(1, m_alignment.cuda.lineOfRow.value(row));
    };
    return {lineAt(cursor.selectionStart()), lineAt(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1))};
}

void DiffView::goToLine(int line, int column)
{
    goToRow(m_alignment.cuda.rowOfLine(line), column - 1);
}

void DiffView::goToChange(int direction)
{
    const QList<RowChange>& rows = m_alignment.rows;
    for (int row = (m_hip->hasFocus() ? m_hip : m_cuda)->currentRow() + direction; row >= 0 && row < rows.size();
         row += direction) {
        if (rows[row] != RowChange::None && rows.value(row - 1) != rows[row]) {
            goToRow(row);
            return;
        }
    }
}

void DiffView::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    arrange();
    m_afterRewrapping.start();
}

void DiffView::updateTitles()
{
    const auto setTitle = [this](QLabel* label, const QString& side, const QString& detail) {
        const int room = label->width() - fontMetrics().horizontalAdvance(side + "MMM");
        label->setText(html::bold(side) + "&nbsp;&nbsp;" +
                       html::text(fontMetrics().elidedText(detail, Qt::ElideLeft, room)));
        label->setToolTip(html::toolTip(detail));
    };
    setTitle(m_cudaTitle, m_shape == Shape::Single && !m_contents.text.isEmpty() ? tr("No change") : "CUDA",
             m_contents.path);
    const QStringList sides{"HIP", tr("Both"), tr("Port")};
    setTitle(m_hipTitle, sides[int(rightPane())], m_contents.detail);
}

} // namespace portside
