// SPDX-License-Identifier: GPL-3.0-or-later
#include "decisioncommand.h"

#include "alerts.h"
#include "core/base/util/freeing.h"

namespace portside {

DecisionCommand::DecisionCommand(Session& session, QList<Change> changes, const QString& text)
    : QUndoCommand(text), m_session(session), m_edit(std::make_shared<ReversibleEdit>(std::move(changes)))
{
}

DecisionCommand::~DecisionCommand()
{
    freeInBackground(m_edit);
}

void DecisionCommand::swap()
{
    // This stays false for a bulk edit, which finishes asynchronously.
    const auto changedNothing = std::make_shared<bool>(false);
    m_session.apply(m_edit, [changedNothing](const ReversibleEdit::Outcome& outcome) {
        *changedNothing = outcome.events.isEmpty();
        if (outcome.setByOthers > 0)
            showStatus(
                Message::tr("Skipped %n field(s) that someone else has changed.", nullptr, outcome.setByOthers).text());
    });
    setObsolete(*changedNothing);
}

} // namespace portside
