// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/vocabulary.h"
#include "core/base/util/lists.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QThreadPool>

class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace portside {

class Notice;

/// Lays out a large dialog as a column of widgets above a Close button. The last widget takes the spare height.
QDialogButtonBox* layOutWithClose(QDialog& dialog, const QList<QWidget*>& widgets);

/// Capitalises the first letter, so that a lower-case term can serve as a label.
QString capitalised(const QString& text);

/// A few labelled fields with OK and Cancel. OK is disabled until the required fields are filled.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, QWidget* parent);

    void addRow(const QString& label, QWidget* field, QWidget* beside = nullptr);
    QLineEdit* addText(const QString& label, const QString& text, const QString& placeholder = {});
    /// Adds a text field with a drop-down list of suggestions.
    QLineEdit* addTextWithSuggestions(const QString& label, const QString& text, const QStringList& offers,
                                      const QString& placeholder);
    QPlainTextEdit* addLines(const QString& label, const QString& text, const QString& placeholder = {});
    /// These two add a field with a Browse button. `addFiles` takes one path per line.
    QLineEdit* addFile(const QString& label, const QString& text);
    QPlainTextEdit* addFiles(const QString& label, const QString& text);
    QComboBox* addChoice(const QString& label, const QStringList& choices, int current);
    QSpinBox* addNumber(const QString& label, int value, int least, int most);
    void require(QLineEdit* edit);
    /// Adds a widget above the fields.
    void addHeader(QWidget* header);
    void addNote(const QString& text);
    /// Disables OK and shows the reason. An empty text enables OK again.
    void setProblem(const QString& objection);

    /// Adds a combo box of an enum's values. The index of an item is its value.
    template <typename Enum>
    QComboBox* addChoice(const QString& label, Enum current)
    {
        return addChoice(label, mapped(valuesOf<Enum>(), labelOf<Enum>), int(current));
    }

    /// Adds a third button, which closes the dialog with the result `removed`.
    void offerRemoval(const QString& text = tr("Remove"));
    static constexpr int removed = Accepted + 1;
    /// Adds a button that leaves the dialog open. If `action` throws an `Error`, the dialog shows it.
    void offerAction(const QString& text, const std::function<void()>& action);

    /// Like `exec`, but OK calls `commit`. If that throws an `Error`, the dialog shows it and stays open.
    int execUntil(const std::function<void()>& commit);
    /// Call this from `commit` to run slow work on another thread. The dialog stays open until the work ends.
    void continueInBackground(const std::function<void()>& work) { m_slowWork = work; }
    void accept() override;
    void done(int result) override;
    int exec() override;

private:
    void updateOk();
    void runSlowWork();

    QFormLayout* m_form;
    Notice* m_problem;
    Notice* m_error;
    std::function<void()> m_commit;
    QDialogButtonBox* m_buttons;
    QList<QLineEdit*> m_required;
    /// This is set only while the background work runs.
    std::function<void()> m_slowWork;
    QThreadPool m_background;
};

} // namespace portside
