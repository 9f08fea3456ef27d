// SPDX-License-Identifier: GPL-3.0-or-later
#include "history.h"

#include "core/model/storedjson.h"
#include "core/review/manualfinding.h"
#include "core/review/ownedit.h"
#include "views/common/richtext.h"
#include "views/common/theme.h"

namespace portside {
namespace {

QString valueText(const Event& event)
{
    if (field::kindOf(event.field) == field::edit)
        return OwnEdit::fromJson(event.value).replacement;
    if (event.field == field::definition)
        return stored::fromText<ManualFinding>(event.value).title;
    const bool isWord =
        event.field == field::remediationClass || event.field == field::status || event.field == field::criticality;
    return isWord ? translatedName(event.value.toUtf8()) : event.value;
}

} // namespace

History::History()
{
    setAccessibleName(tr("Notes and history"));
    setPlaceholderText(tr("Evidence, comments and every edit appear here."));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { Q_EMIT removalRequested(link.path()); });
}

void History::setDecision(const Decision& decision, const QList<Event>& events)
{
    QString text = itemsHtml(tr("Evidence"), decision.evidence) + itemsHtml(tr("Comments"), decision.comments);
    if (!events.isEmpty())
        text += html::paragraph(html::bold(tr("History")));
    for (const Event& event : QList(events.rbegin(), events.rend())) {
        const QString label = field::labelOf(event.field);
        const QString change =
            event.value.isEmpty() ? tr("%1 cleared").arg(label) : tr("%1: %2").arg(label, valueText(event));
        text += html::paragraph(html::text(change) + "<br>" + byline(event));
    }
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
    for (const Event& item : items)
        text += html::paragraph(html::text(item.value) + "<br>" + byline(item) + " <small>" +
                                html::link(tr("Remove"), "remove:" + item.field) + "</small>");
    return text;
}

} // namespace portside
