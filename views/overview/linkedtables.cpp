// SPDX-License-Identifier: GPL-3.0-or-later
#include "linkedtables.h"

#include "views/common/richtext.h"
#include "views/common/theme.h"
#include <QScrollBar>

namespace portside {

LinkedTables::LinkedTables(const QString& name)
{
    setAccessibleName(name);
    setOpenLinks(false);
    document()->setDocumentMargin(8);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& anchor) { Q_EMIT linkChosen(m_links.value(anchor.path().toInt())); });
}

void LinkedTables::setTables(const QList<Table>& tables)
{
    m_links.clear();
    QString rich;
    for (const auto& [title, listing, note] : tables) {
        if (listing.rows.isEmpty() && note.isEmpty())
            continue;
        rich += R"(<p style="margin: 10px 0 4px 0; font-size: large">)" + html::bold(title) + "</p>";
        rich += listing.rows.isEmpty() ? QString() : tableHtml(listing);
        rich += note.isEmpty() ? QString() : html::paragraph(html::text(note));
    }
    const int scrolled = verticalScrollBar()->value();
    setHtml(rich);
    verticalScrollBar()->setValue(scrolled);
}

QString LinkedTables::tableHtml(const Listing& listing)
{
    // Rows of prose get more padding, or their wrapped lines would run together.
    const bool isProse = !listing.rows.first().cells.last().number;
    const auto cellHtml = [isProse](const QString& rich, bool isNumber) {
        return QString(R"(<td align="%1" style="padding: 1px 4px %2px 4px">)")
                   .arg(isNumber ? "right" : "left")
                   .arg(isProse ? 5 : 1) +
               rich + "</td>";
    };
    QString rich =
        R"(<table width="99%" cellspacing="0"><tr bgcolor=")" + palette().alternateBase().color().name() + "\">";
    for (qsizetype column = 0; column < listing.columns.size(); ++column)
        rich += cellHtml(html::text(listing.columns[column]), listing.rows.first().cells[column].number.has_value());
    for (const Listing::Row& row : listing.rows) {
        rich += "</tr><tr>";
        for (const Cell& cell : row.cells) {
            // A state must not break over two lines.
            const QString text = cell.tone == Tone::Plain
                                     ? cell.text
                                     : QString(cell.text).replace(u'\u2003', "   ").replace(' ', QChar::Nbsp);
            QString shown = cell.tone == Tone::Plain && cell.link.isEmpty()
                                ? html::text(text)
                                : html::colored(text, colorOf(hueOf(cell.tone), palette()));
            if (!cell.link.isEmpty()) {
                shown = QString("<a href=\"link:%1\" style=\"text-decoration: none\">").arg(m_links.size()) + shown +
                        "</a>";
                m_links << cell.link;
            }
            rich += cellHtml(cell.tone == Tone::Bad ? "<b>" + shown + "</b>" : shown, cell.number.has_value());
        }
    }
    return rich + "</tr></table>";
}

} // namespace portside
