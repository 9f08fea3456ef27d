// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/session/session.h"

#include <QUndoCommand>

namespace portside {

/// Any number of edits as one undo step and one transaction.
class DecisionCommand : public QUndoCommand {
public:
    DecisionCommand(Session& session, QList<Change> changes, const QString& text);
    ~DecisionCommand() override;

    void redo() override { swap(); }
    void undo() override { swap(); }

private:
    void swap();

    Session& m_session;
    /// Shared with the session, which may still be working on it when the command is deleted.
    std::shared_ptr<ReversibleEdit> m_edit;
};

} // namespace portside
