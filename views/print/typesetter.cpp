// SPDX-License-Identifier: GPL-3.0-or-later
#include "pageflow.h"

namespace portside {

namespace {

constexpr qreal labelWidth = 84;

TextStyle headingStyle(int pixels)
{
    TextStyle style = TextStyle::of(pixels, Tone::Plain, true);
    style.color = accent;
    return style;
}

void setTitle(const Document& document, PageFlow& flow)
{
    constexpr qsizetype longest = 160;
    flow.paragraph(document.subject.left(longest),
                   TextStyle::of(document.subject.size() > 45 ? 16 : 22, Tone::Plain, true));
    flow.paragraph(document.title, headingStyle(13));
    flow.fill(1.5, accent, 4);
    flow.advance(10);
    QStringList sender{document.author.left(longest), document.organisation.left(longest)};
    sender.removeAll({});
    auto facts = document.facts;
    if (!sender.isEmpty())
        facts.prepend({Message::tr("From").text(), sender.join(", ")});
    for (const auto& [label, value] : std::as_const(facts)) {
        flow.line(label, TextStyle::of(10, Tone::Faint), 0);
        flow.paragraph(value, TextStyle::of(10), labelWidth);
    }
}

QString anchorOfPart(qsizetype number)
{
    return "contents:" + QString::number(number);
}

QList<Heading> partsOf(const Document& document, int deepestLevel)
{
    QList<Heading> headings;
    for (const Block& block : document.blocks) {
        if (const auto* heading = std::get_if<Heading>(&block); heading && heading->level <= deepestLevel)
            headings << *heading;
    }
    return headings;
}

QSet<QString> anchorsOf(const Document& document)
{
    QSet<QString> anchors;
    qsizetype parts = 0;
    for (const Heading& heading : partsOf(document, 3)) {
        anchors += QSet(heading.anchors.begin(), heading.anchors.end());
        if (heading.level == 1)
            anchors << anchorOfPart(parts++);
    }
    return anchors;
}

/// Typesets each kind of block, and records where each heading is.
class BlockSetter {
public:
    BlockSetter(PageFlow& flow, QList<Heading> parts) : m_flow(flow), m_parts(std::move(parts)) {}

    const QHash<QString, Anchor>& anchors() const { return m_anchors; }

    /// Fills in the page numbers of the contents, which are known only at the end.
    void numberContents()
    {
        const TextStyle style = TextStyle::of(11);
        for (qsizetype index = 0; index < m_contents.size(); ++index) {
            const QString number = QString::number(m_anchors.value(anchorOfPart(index)).page + 1);
            const QPointF origin(m_flow.body().right() - style.widthOf(number),
                                 m_contents[index].y + style.leading * 0.76);
            m_flow.pages()[m_contents[index].page].texts << TextMark{origin, number, style.font, style.color};
        }
    }

    void set(const QList<Block>& blocks)
    {
        for (qsizetype index = 0; index < blocks.size(); ++index) {
            m_next = blocks.mid(index + 1, 2);
            std::visit(*this, blocks[index]);
        }
    }

    void operator()(const Heading& heading)
    {
        const bool leadsToChart =
            std::ranges::any_of(m_next, [](const Block& block) { return std::holds_alternative<Chart>(block); });
        m_flow.space(heading.level == 1 ? 24 : 8);
        // A heading stays on the same page as the start of its content, and a short table is not split.
        m_flow.need((heading.level == 1 ? 80 : 30) + (leadsToChart ? 430 : startOf(m_next.value(0))));
        for (const QString& anchor :
             heading.anchors + (heading.level == 1 ? QStringList{anchorOfPart(m_partsSet++)} : QStringList()))
            m_anchors.insert(anchor, m_anchors.value(anchor, here()));
        m_flow.paragraph(heading.text, heading.level == 3 ? TextStyle::of(12, Tone::Plain, true)
                                                          : headingStyle(heading.level == 1 ? 20 : 14));
        if (heading.level == 1) {
            m_flow.fill(1, accent, 2);
            m_flow.advance(8);
        }
        m_flow.advance(heading.level == 3 ? 1 : 4);
    }

    void operator()(const Paragraph& paragraph)
    {
        m_flow.paragraph(paragraph.text, TextStyle::of(paragraph.tone == Tone::Faint ? 10 : 11, paragraph.tone), 0,
                         paragraph.link);
        m_flow.advance(6);
    }

    void operator()(const Chart& chart)
    {
        const qsizetype rows = chart.y.categories.size();
        const qreal height =
            rows > 0 ? 90 + 16 * std::clamp<qsizetype>(rows, 6, 20) : (chart.x.categories.isEmpty() ? 340 : 220);
        m_flow.need(height);
        m_flow.pages().last().charts.append({{m_flow.body().left(), m_flow.y(), m_flow.body().width(), height}, chart});
        m_flow.advance(height + 4);
    }

    void operator()(const Contents& /*contents*/)
    {
        (*this)(Heading{Message::tr("Contents").text(), 2});
        for (qsizetype index = 0; index < m_parts.size(); ++index) {
            m_flow.need(20);
            m_flow.advance(2);
            m_contents << here();
            m_flow.line(m_parts[index].text, TextStyle::of(11), 0, 0, anchorOfPart(index));
            m_flow.advance(17);
            m_flow.fill(0.5, QColor(0xc9ced4));
        }
    }

    void operator()(const BarCharts& charts) { setBars(charts, m_flow); }
    void operator()(const Listing& listing) { setTable(listing, m_flow); }
    void operator()(const Excerpt& excerpt) { setExcerpt(excerpt, m_flow); }
    void operator()(const EndOfFirstPage& /*end*/)
    {
        if (m_flow.pages().size() == 1)
            m_flow.newPage();
    }

private:
    Anchor here() const { return {m_flow.pages().size() - 1, m_flow.y()}; }

    static qreal startOf(const Block& block)
    {
        if (std::holds_alternative<Paragraph>(block))
            return 60;
        const auto* table = std::get_if<Listing>(&block);
        return table && table->rows.size() < 4 ? 24 * (table->rows.size() + 1) : 165;
    }

    PageFlow& m_flow;
    QList<Block> m_next;
    QList<Heading> m_parts;
    qsizetype m_partsSet = 0;
    /// Where each line of the contents is.
    QList<Anchor> m_contents;
    QHash<QString, Anchor> m_anchors;
};

void addFooters(const Document& document, const QRectF& body, Pages& set)
{
    const TextStyle style = TextStyle::of(9, Tone::Faint);
    const QString footer = style.elided(document.footer, body.width() - 100);
    for (qsizetype index = 0; index < set.pages.size(); ++index) {
        const QString number = Message::tr("Page %1 of %2").with(index + 1, set.pages.size()).text();
        const qreal baseline = body.bottom() + 32;
        set.pages[index].texts << TextMark{{body.left(), baseline}, footer, style.fontFor(footer), style.color}
                               << TextMark{{body.right() - style.widthOf(number), baseline},
                                           number,
                                           style.font,
                                           style.color};
    }
}

} // namespace

Pages typeset(const Document& document, const QPageSize& paper)
{
    Pages set{document.subject + ": " + document.title, paper};
    PageFlow flow(set.size(), anchorsOf(document));
    setTitle(document, flow);
    BlockSetter setter(flow, partsOf(document, 1));
    setter.set(document.blocks);
    setter.numberContents();
    set.pages = flow.pages();
    set.anchors = setter.anchors();
    addFooters(document, flow.body(), set);
    return set;
}

} // namespace portside
