// SPDX-License-Identifier: GPL-3.0-or-later
#include "recorddialog.h"

#include "core/review/decisions/stack.h"
#include "views/common/formdialog.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace portside {

namespace {

/// Returns what was typed in a field, or nothing if the field was not edited.
using Reader = std::function<std::optional<QString>()>;

Reader addItem(FormDialog& dialog, const RecordEntry& entry, bool isFirst, const QString& blank)
{
    using enum RecordItem::Kind;
    const RecordItem::Kind kind = entry.item.kind;
    const QString label = capitalised(entry.item.label);
    const QString value = entry.event.value;
    if (kind == Lines || kind == Files) {
        QPlainTextEdit* edit = kind == Files ? dialog.addFiles(label, value) : dialog.addLines(label, value);
        if (isFirst)
            edit->setFocus();
        return
            [edit, value] { return edit->toPlainText() != value ? std::optional(edit->toPlainText()) : std::nullopt; };
    }
    QLineEdit* edit = kind == KeptFile
                          ? dialog.addFile(label, value)
                          : dialog.addText(label, value, kind == Date ? FormDialog::tr("2026-03-31, or today") : blank);
    if (isFirst) {
        edit->setFocus();
        edit->selectAll();
    }
    // Retyping the same date counts as an edit, which confirms the entry for the current software stack.
    return [edit, value] {
        return edit->isModified() || edit->text() != value ? std::optional(edit->text()) : std::nullopt;
    };
}

} // namespace

QList<Change> askToFill(const Record& record, const DecisionLog& log, QWidget* parent, const QString& first)
{
    FormDialog dialog(record.title, parent);
    const QString blank = record.name.endsWith("stack") ? FormDialog::tr("Not pinned") : QString();
    QMap<QString, Reader> readers;
    for (const RecordEntry& entry : record.entriesIn(log))
        readers.insert(entry.item.name, addItem(dialog, entry, entry.item.name == first, blank));
    if (record.subject == stack::subject)
        dialog.addNote(FormDialog::tr("Changing a version reopens the resolved findings that depend on it."));
    QList<Change> changes;
    dialog.execUntil([&] {
        QMap<QString, QString> typed;
        for (auto reader = readers.begin(); reader != readers.end(); ++reader) {
            if (const std::optional<QString> text = (*reader)())
                typed.insert(reader.key(), *text);
        }
        dialog.continueInBackground([&changes, &record, typed, log] { changes = record.fill(typed, log); });
    });
    return changes;
}

} // namespace portside
