// SPDX-License-Identifier: GPL-3.0-or-later
#include "decisionhistory.h"

#include "core/review/decisions/proof.h"
#include "core/review/decisions/wording.h"
#include "views/common/richtext.h"
#include "views/common/theme.h"

namespace portside {
History::History()
{
    setAccessibleName(tr("Notes and history"));
    setPlaceholderText(tr("Evidence, comments and every edit appear here."));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const Event item = m_items.value(link.path().toInt());
        if (link.scheme() == "remove")
            Q_EMIT removalRequested(item.field);
        else
            Q_EMIT copyRequested(Proof::fromJson(item.value).sha256, Proof::fromJson(item.value).fileName());
    });
}

void History::setDecision(const Decision& decision, const QList<Event>& events)
{
    m_items = decision.evidence + decision.comments;
    QString text = itemsHtml(tr("Evidence"), decision.evidence) + itemsHtml(tr("Comments"), decision.comments);
    if (!events.isEmpty())
        text += html::paragraph(html::bold(tr("History")));
    for (const Event& event : QList(events.rbegin(), events.rend()))
        text += html::paragraph(html::text(changeText(event)) + "<br>" + byline(event));
    setHtml(text);
}

QString History::byline(const Event& event) const
{
    const QString time = QLocale().toString(event.time.toLocalTime(), QLocale::ShortFormat);
    return "<small>" + html::colored(event.author + " · " + time, colorOf(Hue::Grey, palette())) + "</small>";
}

QString History::itemsHtml(const QString& title, const QList<Event>& items) const
{
    QString text = items.isEmpty() ? QString() : html::paragraph(html::bold(title));
    for (const Event& item : items) {
        const QString number = QString::number(m_items.indexOf(item));
        const Proof proof = Proof::fromJson(item.value);
        QStringList notes;
        if (field::kindOf(item.field) == field::evidence)
            notes << html::text(proof.isSimulation ? tr("simulation") : labelOf(proof.kind));
        if (!notes.isEmpty() && !proof.sha256.isEmpty())
            notes << html::text("SHA-256 " + proof.sha256.left(12)) << html::link(tr("Save a copy"), "save:" + number);
        notes << html::link(tr("Remove"), "remove:" + number);
        text += html::paragraph(html::text(valueText(item)) + "<br>" + byline(item) + "<br><small>" +
                                notes.join(" · ") + "</small>");
    }
    return text;
}

} // namespace portside
