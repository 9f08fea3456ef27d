// SPDX-License-Identifier: GPL-3.0-or-later
#include "decisioncommand.h"

#include "alerts.h"
#include "awaited.h"

namespace portside {

DecisionCommand::DecisionCommand(Session& session, QList<Change> changes, const QString& text)
    : QUndoCommand(text), m_session(session), m_next(std::move(changes))
{
}

QList<Change> DecisionCommand::stillOurs(const DecisionLog& log) const
{
    QList<Change> changes;
    for (qsizetype index = 0; index < m_next.size(); ++index) {
        const Change& change = m_next[index];
        const auto isOurs = [&](const Event& head) { return head.value == m_last[index].value; };
        if (m_last.isEmpty() || std::ranges::all_of(log.headsOf(change.finding).value(change.field), isOurs))
            changes.append(change);
    }
    return changes;
}

void DecisionCommand::swap()
{
    const auto withLog = [this](const auto& work) {
        return awaitedIfMany(m_next.size(), [&work, log = m_session.log()] { return work(log); });
    };
    const QList<Change> changes = withLog([this](const DecisionLog& log) { return stillOurs(log); });
    if (const qsizetype kept = m_next.size() - changes.size(); kept > 0)
        showStatus(Message::tr("Left as they are, since someone else has set them: %1").with(kept).text());
    const auto inverse = [&](const DecisionLog& log) { return log.inverseOf(changes); };
    m_next = withLog(inverse);
    setObsolete(!m_session.apply(changes));
    m_last = withLog(inverse);
}

} // namespace portside
