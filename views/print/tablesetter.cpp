// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "pageflow.h"

#include <numeric>

namespace portside {

namespace {

constexpr qreal padding = 5;
constexpr int textSize = 11;
const QColor ruleColor(0xc9ced4);
const QColor shade(0xeceef1);

struct WrappedCell {
    QStringList lines;
    TextStyle style;
    bool isRight = false;
    QString link;
};

struct WrappedRow {
    QList<WrappedCell> cells;
    qreal margin = 0;
    std::optional<QColor> background;
    bool isRuled = true;

    qreal leading() const { return cells.first().style.leading; }
    qsizetype lineCount() const
    {
        return std::max<qsizetype>(
            1, std::ranges::max(mapped(cells, [](const WrappedCell& cell) { return cell.lines.size(); })));
    }
    qreal height(qsizetype lines) const { return lines * leading() + 2 * margin; }
};

class Grid {
public:
    Grid(QList<qreal> widths, PageFlow& flow) : m_widths(std::move(widths)), m_flow(flow) {}

    WrappedCell cell(qsizetype column, const QString& text, const TextStyle& style, bool isRight = false) const
    {
        return {style.wrap(text, m_widths[column] - 2 * padding), style, isRight};
    }

    /// Wraps a line of code with a hanging indent.
    WrappedCell codeCell(qsizetype column, const QString& text, const TextStyle& style) const
    {
        constexpr qsizetype deepest = 16;
        const QString code = text.trimmed();
        const QString indent(code.isEmpty() ? 0 : std::min(deepest, text.indexOf(code.front())), ' ');
        QStringList lines = style.wrap(code, m_widths[column] - 2 * padding - style.widthOf(indent + "  "));
        for (qsizetype index = 0; index < lines.size(); ++index)
            lines[index].prepend(index == 0 ? indent : indent + "  ");
        return {lines, style};
    }

    void set(const WrappedRow& header, const QList<WrappedRow>& rows, qreal keptTogether)
    {
        constexpr qsizetype mostUnbroken = 8;
        const qreal headerHeight = header.height(header.lineCount());
        qreal whole = headerHeight;
        for (const WrappedRow& row : rows)
            whole += row.height(row.lineCount());
        m_flow.need(whole <= keptTogether ? whole : headerHeight + rows.first().height(mostUnbroken));
        draw(header, 0, header.lineCount());
        for (const WrappedRow& row : rows) {
            for (qsizetype done = 0; done < row.lineCount();) {
                const qsizetype left = row.lineCount() - done;
                if (m_flow.room() < row.height(left <= mostUnbroken ? left : 3)) {
                    m_flow.newPage();
                    draw(header, 0, header.lineCount());
                }
                const qsizetype lines =
                    std::clamp<qsizetype>((m_flow.room() - 2 * row.margin) / row.leading(), 1, left);
                draw(row, done, lines);
                done += lines;
            }
        }
        if (!rows.last().isRuled)
            m_flow.fill(0.5, ruleColor);
        m_flow.advance(10);
    }

private:
    void draw(const WrappedRow& row, qsizetype first, qsizetype count)
    {
        if (row.background)
            m_flow.fill(row.height(count), *row.background);
        qreal x = 0;
        for (qsizetype column = 0; column < row.cells.size(); x += m_widths[column++]) {
            const WrappedCell& cell = row.cells[column];
            qreal below = row.margin;
            for (const QString& line : cell.lines.mid(first, count)) {
                m_flow.line(line, cell.style,
                            cell.isRight ? x + m_widths[column] - padding - cell.style.widthOf(line.trimmed())
                                         : x + padding,
                            below, cell.link);
                below += row.leading();
            }
        }
        m_flow.advance(row.height(count));
        if (row.isRuled)
            m_flow.fill(0.5, ruleColor, -0.5);
    }

    QList<qreal> m_widths;
    PageFlow& m_flow;
};

// A column that fits in an equal share of the width gets all it needs. The others split the rest by amount of text.
QList<qreal> widthsFor(const Listing& listing, qreal available)
{
    const TextStyle bold = TextStyle::of(textSize, Tone::Plain, true);
    const TextStyle plain = TextStyle::of(textSize);
    const qsizetype count = listing.columns.size();
    QList<qreal> widths(count);
    QList<qreal> weights(count);
    for (qsizetype column = 0; column < count; ++column) {
        widths[column] = bold.widthOf(listing.columns[column]);
        for (const Listing::Row& row : listing.rows) {
            const Cell cell = row.cells.value(column);
            const QString longest = std::ranges::max(cell.text.split('\n'), {}, &QString::size).left(200);
            widths[column] = std::max(widths[column], (cell.tone == Tone::Bad ? bold : plain).widthOf(longest));
            weights[column] += longest.size();
        }
        widths[column] += 2 * padding + 1;
        weights[column] = std::sqrt(weights[column] / listing.rows.size() + 4);
    }
    QList<qsizetype> open(count);
    std::iota(open.begin(), open.end(), 0);
    const auto weightOf = [&](const QList<qsizetype>& columns) {
        return std::transform_reduce(columns.begin(), columns.end(), 0.0, std::plus(),
                                     [&](qsizetype each) { return weights[each]; });
    };
    for (qsizetype settled = 1; settled > 0 && !open.isEmpty();) {
        const qreal even = available / open.size();
        const qreal perWeight = available / weightOf(open);
        const auto fits = [&](qsizetype column) {
            return widths[column] <= std::max(even, perWeight * weights[column]);
        };
        const auto column = std::ranges::find_if(open, fits);
        settled = column == open.end() ? 0 : 1;
        if (settled > 0) {
            available -= widths[*column];
            open.erase(column);
        }
    }
    for (const qsizetype column : std::as_const(open))
        widths[column] = available * weights[column] / weightOf(open);
    for (qreal& width : widths)
        width += open.isEmpty() ? available / count : 0;
    return widths;
}

} // namespace

void setTable(const Listing& listing, PageFlow& flow)
{
    constexpr qreal margin = 2;
    Grid grid(widthsFor(listing, flow.body().width()), flow);
    WrappedRow header{{}, margin + 1, shade};
    for (qsizetype column = 0; column < listing.columns.size(); ++column) {
        const bool holdsNumbers = std::ranges::any_of(
            listing.rows, [column](const Listing::Row& row) { return row.cells.value(column).number.has_value(); });
        header.cells << grid.cell(column, listing.columns[column], TextStyle::of(textSize, Tone::Plain, true),
                                  holdsNumbers);
    }
    const auto setRow = [&](const Listing::Row& row) {
        WrappedRow set{{}, margin};
        for (qsizetype column = 0; column < listing.columns.size(); ++column) {
            const Cell cell = row.cells.value(column);
            set.cells << grid.cell(column, cell.text, TextStyle::of(textSize, cell.tone), cell.number.has_value());
            set.cells.last().link = cell.link;
        }
        return set;
    };
    grid.set(header, mapped(listing.rows, setRow), 160);
}

// Code that the translation leaves as it is gets the whole width.
void setExcerpt(const Excerpt& excerpt, PageFlow& flow)
{
    constexpr qreal gutter = 52;
    const int sides =
        std::ranges::all_of(excerpt.rows, [](const Excerpt::Row& row) { return row.hip == row.cuda; }) ? 1 : 2;
    const qreal side = (flow.body().width() - gutter) / sides;
    Grid grid({gutter, side, side}, flow);
    const TextStyle title = TextStyle::of(9, Tone::Faint);
    const auto setRow = [&](const Excerpt::Row& row) {
        const QString number =
            (row.isMarked && row.line > 0 ? "▸ " : "") + (row.line > 0 ? QString::number(row.line) : QString());
        TextStyle hip = TextStyle::code();
        hip.font.setBold(row.hip != row.cuda);
        const QList cells{grid.cell(0, number, TextStyle::code(Tone::Faint), true),
                          grid.codeCell(1, row.cuda, TextStyle::code()), grid.codeCell(2, row.hip, hip)};
        return WrappedRow{cells.first(1 + sides), 0, row.isMarked ? std::optional(QColor(0xfdf1cf)) : std::nullopt,
                          false};
    };
    QList titles{grid.cell(0, {}, title), grid.cell(1, excerpt.cudaTitle, title),
                 grid.cell(2, excerpt.hipTitle, title)};
    titles[1].link = excerpt.link;
    grid.set({titles.first(1 + sides), 2, shade}, mapped(excerpt.rows, setRow), 260);
}

} // namespace portside
