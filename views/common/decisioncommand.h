// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/session/session.h"

#include <QUndoCommand>

namespace portside {

/// Any number of edits as one undo step and one transaction. Undoing appends to the log like any other edit.
class DecisionCommand : public QUndoCommand {
public:
    DecisionCommand(Session& session, QList<Change> changes, const QString& text);

    void redo() override;
    void undo() override;

private:
    Session& m_session;
    QList<Change> m_changes;
    QList<Change> m_inverse;
};

} // namespace portside
