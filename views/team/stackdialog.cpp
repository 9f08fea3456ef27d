// SPDX-License-Identifier: GPL-3.0-or-later
#include "stackdialog.h"

#include "core/review/stack.h"
#include "views/common/formdialog.h"

#include <QLineEdit>

namespace portside {

QList<Change> askForStack(const DecisionLog& log, QWidget* parent)
{
    FormDialog dialog(FormDialog::tr("Pinned AMD Stack"), parent);
    const QList<QLineEdit*> edits = mapped(valuesOf<StackItem>(), [&](StackItem item) {
        const QString label = labelOf(item);
        return dialog.addText(label.left(1).toUpper() + label.mid(1), stack::versionOf(item, log),
                              FormDialog::tr("Not pinned"));
    });
    dialog.addNote(FormDialog::tr("Changing a version reopens the resolved findings that depend on it."));
    QList<Change> changes;
    for (const StackItem item : dialog.exec() == QDialog::Accepted ? valuesOf<StackItem>() : QList<StackItem>()) {
        if (edits[int(item)]->isModified())
            changes.append(stack::pin(item, edits[int(item)]->text()));
    }
    return changes;
}

} // namespace portside
