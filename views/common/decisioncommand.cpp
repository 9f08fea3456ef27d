// SPDX-License-Identifier: GPL-3.0-or-later
#include "decisioncommand.h"

namespace portside {

DecisionCommand::DecisionCommand(Session& session, QList<Change> changes, const QString& text)
    : QUndoCommand(text), m_session(session), m_changes(std::move(changes))
{
}

void DecisionCommand::redo()
{
    m_inverse = m_session.log().inverseOf(m_changes);
    setObsolete(!m_session.apply(m_changes));
}

void DecisionCommand::undo()
{
    m_session.apply(m_inverse);
}

} // namespace portside
