// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "page.h"

namespace portside {

/// The colour of headings and links.
inline constexpr QColor accent(0x1f, 0x4e, 0x8c);

struct TextStyle {
    QFont font;
    QColor color;
    qreal leading = 0;

    static TextStyle of(int pixels, Tone tone = Tone::Plain, bool isBold = false);
    static TextStyle code(Tone tone = Tone::Plain);

    QFont fontFor(const QString& text) const;
    QString elided(const QString& text, qreal width) const;
    qreal widthOf(const QString& text) const;
    /// Breaks between words where it can and anywhere if it must, so nothing is ever clipped.
    QStringList wrap(const QString& text, qreal width) const;
};

/// Fills pages from top to bottom.
class PageFlow {
public:
    /// Links that lead neither to one of the anchors nor to the web are set as plain text.
    explicit PageFlow(QSize paper, QSet<QString> anchors = {});

    const QRectF& body() const { return m_body; }
    QList<Page>& pages() { return m_pages; }
    qreal y() const { return m_y; }
    qreal room() const { return m_body.bottom() - m_y; }
    bool isAtTop() const { return m_y <= m_body.top(); }

    void newPage();
    /// Starts a page unless this one has that much left, or is still empty.
    void need(qreal height);
    /// Adds vertical space, except at the top of a page.
    void space(qreal height) { m_y += isAtTop() ? 0 : height; }
    void advance(qreal height) { m_y += height; }

    /// These two draw at the offset `below` from the current position, and do not advance it.
    void line(const QString& text, const TextStyle& style, qreal x, qreal below = 0, const QString& link = {});
    void fill(qreal height, const QColor& color, qreal below = 0);
    void paragraph(const QString& text, const TextStyle& style, qreal indent = 0, const QString& link = {});

private:
    QRectF m_body;
    QSet<QString> m_anchors;
    QList<Page> m_pages;
    qreal m_y = 0;
};

/// These two repeat the column headers on each page. A row that is too tall for one page continues on the next.
void setTable(const Listing& listing, PageFlow& flow);
void setExcerpt(const Excerpt& excerpt, PageFlow& flow);
void setBars(const BarCharts& charts, PageFlow& flow);

} // namespace portside
