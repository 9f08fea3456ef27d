// SPDX-License-Identifier: GPL-3.0-or-later
#include "formdialog.h"

#include "notice.h"
#include "richtext.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace portside {

QDialogButtonBox* layOutWithClose(QDialog& dialog, const QList<QWidget*>& widgets)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == widgets.last() ? 1 : 0);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    dialog.resize(70 * dialog.fontMetrics().height(), 38 * dialog.fontMetrics().height());
    return buttons;
}

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_objection(new Notice),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    setMinimumWidth(36 * fontMetrics().height());
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_objection);
    layout->addStretch();
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* FormDialog::addText(const QString& label, const QString& text, const QString& placeholder)
{
    auto* edit = new QLineEdit(text);
    edit->setPlaceholderText(placeholder);
    m_form->addRow(label, edit);
    if (m_form->rowCount() == 1)
        edit->setFocus();
    return edit;
}

QComboBox* FormDialog::addChoice(const QString& label, const QStringList& choices, int current)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setCurrentIndex(current);
    m_form->addRow(label, box);
    return box;
}

void FormDialog::require(QLineEdit* edit)
{
    m_required.append(edit);
    connect(edit, &QLineEdit::textChanged, this, &FormDialog::updateOk);
    updateOk();
}

void FormDialog::addNote(const QString& text)
{
    QLabel* note = plainLabel(text);
    note->setWordWrap(true);
    m_form->addRow(note);
}

void FormDialog::setObjection(const QString& objection)
{
    m_objection->setLines(objection.isEmpty() ? QStringList() : QStringList{objection});
    updateOk();
}

void FormDialog::offerRemoval()
{
    QPushButton* button = m_buttons->addButton(tr("Remove"), QDialogButtonBox::DestructiveRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this] { done(removed); });
}

void FormDialog::updateOk()
{
    const auto isBlank = [](const QLineEdit* edit) { return edit->text().trimmed().isEmpty(); };
    m_buttons->button(QDialogButtonBox::Ok)
        ->setEnabled(m_objection->text().isEmpty() && std::ranges::none_of(m_required, isBlank));
}

} // namespace portside
