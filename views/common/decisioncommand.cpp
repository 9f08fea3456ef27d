// SPDX-License-Identifier: GPL-3.0-or-later
#include "decisioncommand.h"

#include "richtext.h"

namespace portside {

DecisionCommand::DecisionCommand(Session& session, QList<Change> changes, const QString& text)
    : QUndoCommand(text), m_session(session), m_next(std::move(changes))
{
}

void DecisionCommand::swap()
{
    const DecisionLog& log = m_session.log();
    QList<Change> changes;
    for (qsizetype index = 0; index < m_next.size(); ++index) {
        const Change& change = m_next[index];
        const auto isOurs = [&](const Event& head) { return head.value == m_last[index].value; };
        if (m_last.isEmpty() || std::ranges::all_of(log.headsOf(change.finding).value(change.field), isOurs))
            changes.append(change);
    }
    if (const qsizetype kept = m_next.size() - changes.size(); kept > 0)
        showStatus(Message::tr("Left as they are, since someone else has set them: %1").with(kept).text());
    m_next = log.inverseOf(changes);
    setObsolete(!m_session.apply(changes));
    m_last = log.inverseOf(changes);
}

} // namespace portside
