// SPDX-License-Identifier: GPL-3.0-or-later
#include "findingdelegate.h"

#include "core/base/util/files.h"
#include "findingsmodel.h"
#include "views/common/badges.h"
#include "views/common/theme.h"

#include <QPainter>
#include <QTextLayout>
#include <QTreeView>

namespace portside {
namespace {

constexpr int padding = 4;

QString locationTextOf(const Finding& finding)
{
    if (finding.occurrences.isEmpty())
        return {};
    const Occurrence& first = finding.occurrences.first();
    const QString location = shortLocationText(first.file, first.line);
    return finding.occurrences.size() > 1 ? location + QString(" +%1").arg(finding.occurrences.size() - 1) : location;
}

QString statusTextOf(const QList<const ListedFinding*>& entries)
{
    // A row is as open as the most open of its findings.
    const auto open =
        std::ranges::find_if(entries, [](const ListedFinding* each) { return !each->decision.isResolved(); });
    const ListedFinding& entry = open == entries.end() ? *entries.first() : **open;
    QStringList words;
    if (entries.size() > 1)
        words << FindingDelegate::tr("%n finding(s)", nullptr, int(entries.size()));
    if (entry.decision.isHandled)
        words << FindingDelegate::tr("handled");
    if (entry.finding->detection == Detection::Changed || entry.finding->detection == Detection::NotExamined)
        words << labelOf(entry.finding->detection);
    if (entry.finding->built == Built::No)
        words << labelOf(Built::No);
    if (entry.inPort && entry.inPort != PortState::NotExamined)
        words << labelOf(*entry.inPort);
    if (!entry.decision.conflicts.isEmpty())
        words << FindingDelegate::tr("conflict");
    if (entry.isInDoubt)
        words << FindingDelegate::tr("seen before?");
    if (!entry.decision.reopenedBecause.isEmpty())
        words << FindingDelegate::tr("reopened");
    if (entry.decision.status != Status::Open)
        words << labelOf(entry.decision.status);
    if (entry.decision.criticality != Criticality::Unassessed)
        words << labelOf(entry.decision.criticality);
    if (!entry.decision.owner.isEmpty())
        words << entry.decision.owner;
    return words.join(" · ");
}

// `right` gets the room that it needs, up to two thirds.
void drawPair(QPainter& painter, QRect rect, const QString& left, Qt::TextElideMode elision, const QString& right)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(right, Qt::ElideRight, rect.width() * 2 / 3);
    painter.drawText(rect, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine, shown);
    rect.setWidth(rect.width() - (shown.isEmpty() ? 0 : metrics.horizontalAdvance(shown) + 2 * padding));
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine, metrics.elidedText(left, elision, rect.width()));
}

// Breaks a name that is longer than a line anywhere, so that no title is cut. Returns the height.
int layOutTitle(QTextLayout& title, int rowWidth)
{
    const int lineHeight = QFontMetrics(title.font()).height();
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    title.setTextOption(option);
    title.beginLayout();
    int height = 0;
    for (QTextLine line = title.createLine(); line.isValid(); line = title.createLine()) {
        line.setLineWidth(std::max(lineHeight, rowWidth - 2 * lineHeight - 4 * padding));
        line.setPosition({0, qreal(height)});
        height += lineHeight;
    }
    title.endLayout();
    return height;
}

void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index)
{
    const auto* tree = qobject_cast<const QTreeView*>(option.widget);
    const QRect rect = option.rect.adjusted(padding + 2, 0, -padding - 2, 0);
    painter.fillRect(option.rect, option.palette.window());
    painter.setPen(option.palette.windowText().color());
    painter.drawText(rect, Qt::AlignVCenter, tree && tree->isExpanded(index) ? "▾" : "▸");
    painter.setFont(scaledFont(option.font, 1, QFont::DemiBold));
    drawPair(painter, rect.adjusted(option.fontMetrics.height() + 2, 0, 0, 0), index.data().toString(), Qt::ElideLeft,
             QString::number(index.model()->rowCount(index)));
}

void paintEntry(QPainter& painter, const QStyleOptionViewItem& option, const QList<const ListedFinding*>& entries,
                const QString& text)
{
    const ListedFinding& entry = *entries.first();
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QColor faint = selected ? option.palette.highlightedText().color() : colorOf(Hue::Grey, option.palette);
    const QIcon::Mode mode = selected ? QIcon::Selected : QIcon::Normal;
    const int height = option.fontMetrics.height();
    const QRect line(option.rect.left() + padding, option.rect.top() + padding, option.rect.width() - 2 * padding,
                     height);
    if (selected)
        painter.fillRect(option.rect, option.palette.highlight());

    const bool decided = entry.decision.remediationClass != RemediationClass::Unclassified;
    // A hazard that the translation removes keeps its badge, but faded.
    painter.setOpacity(entry.decision.isHandled ? 0.4 : 1);
    failureBadge(entry.finding->failsAs)
        .paint(&painter, line.left(), line.top(), height, height, Qt::AlignCenter, mode);
    painter.setOpacity(1);
    classBadge(effectiveClass(*entry.finding, entry.decision), decided)
        .paint(&painter, line.right() - height, line.top(), height + 1, height + 1, Qt::AlignCenter, mode);

    const bool done = std::ranges::all_of(entries, [](const ListedFinding* each) {
        return each->decision.isResolved() || each->finding->detection == Detection::Gone;
    });
    painter.setFont(option.font);
    painter.setPen(selected || done ? faint : option.palette.text().color());
    QTextLayout title(text.simplified(), option.font);
    const int titleHeight = layOutTitle(title, option.rect.width());
    title.draw(&painter, line.topLeft() + QPoint(height + padding, 0));
    painter.setFont(scaledFont(option.font, 0.9));
    painter.setPen(faint);
    drawPair(painter, line.adjusted(height + padding, titleHeight, -2, titleHeight), locationTextOf(*entry.finding),
             Qt::ElideMiddle, statusTextOf(entries));
}

const ListedFinding* entryAt(const QModelIndex& index)
{
    return static_cast<const FindingsModel*>(index.model())->entryAt(index);
}

} // namespace

void FindingDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    if (entryAt(index))
        paintEntry(*painter, option, static_cast<const FindingsModel*>(index.model())->entriesAt(index),
                   index.data().toString());
    else
        paintHeading(*painter, option, index);
    painter->restore();
}

QSize FindingDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    int height = option.fontMetrics.height() + 2 * padding;
    if (entryAt(index)) {
        QTextLayout title(index.data().toString().simplified(), option.font);
        height += layOutTitle(title, static_cast<const QTreeView*>(parent())->viewport()->width());
    }
    return {0, height};
}

} // namespace portside
