// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/lists.h"
#include "core/model/vocabulary.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>

class QFormLayout;
class QLineEdit;

namespace portside {

class Notice;

/// For a large dialog that people look through: the widgets in a column, the last of them growing, over a Close button.
QDialogButtonBox* layOutWithClose(QDialog& dialog, const QList<QWidget*>& widgets);

/// A few labelled fields with OK and Cancel. OK waits until the required ones are filled.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, QWidget* parent);

    QLineEdit* addText(const QString& label, const QString& text, const QString& placeholder = {});
    void require(QLineEdit* edit);
    void addNote(const QString& text);
    /// Says why OK must wait. Empty lets it go.
    void setObjection(const QString& objection);

    /// Its index is the value.
    template <typename Enum>
    QComboBox* addChoice(const QString& label, Enum current)
    {
        return addChoice(label, mapped(valuesOf<Enum>(), labelOf<Enum>), int(current));
    }

    /// A third button, which ends the dialog with `removed`.
    void offerRemoval();
    static constexpr int removed = Accepted + 1;

private:
    QComboBox* addChoice(const QString& label, const QStringList& choices, int current);
    void updateOk();

    QFormLayout* m_form;
    Notice* m_objection;
    QDialogButtonBox* m_buttons;
    QList<QLineEdit*> m_required;
};

} // namespace portside
