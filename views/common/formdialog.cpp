// SPDX-License-Identifier: GPL-3.0-or-later
#include "formdialog.h"

#include "core/base/util/error.h"
#include "notice.h"
#include "richtext.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>

namespace portside {

namespace {

QPlainTextEdit* linesEdit(const QString& text, const QString& placeholder)
{
    auto* edit = new QPlainTextEdit(text);
    edit->setPlaceholderText(placeholder);
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(9 * edit->fontMetrics().height() / 2);
    return edit;
}

QPushButton* browseButton(const std::function<void()>& browse)
{
    auto* button = new QPushButton(FormDialog::tr("Browse…"));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, browse);
    return button;
}

} // namespace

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

QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_problem(new Notice), m_error(new Notice(Hue::Red)),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    setMinimumWidth(36 * fontMetrics().height());
    m_form->setContentsMargins(0, 0, 0, 0);
    (new QWidget(this))->setLayout(m_form);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_form->parentWidget());
    layout->addWidget(m_problem);
    layout->addWidget(m_error);
    layout->addStretch();
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::addRow(const QString& label, QWidget* field, QWidget* beside)
{
    QLabel* title = plainLabel(label);
    title->setBuddy(field);
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    if (beside)
        row->addWidget(beside, 0, Qt::AlignTop);
    m_form->addRow(title, row);
    if (!focusWidget())
        field->setFocus();
}

QLineEdit* FormDialog::addText(const QString& label, const QString& text, const QString& placeholder)
{
    auto* edit = new QLineEdit(text);
    edit->setPlaceholderText(placeholder);
    edit->setCursorPosition(0);
    addRow(label, edit);
    return edit;
}

QLineEdit* FormDialog::addTextWithSuggestions(const QString& label, const QString& text, const QStringList& offers,
                                              const QString& placeholder)
{
    if (offers.isEmpty())
        return addText(label, text, placeholder);
    QComboBox* box = addChoice(label, offers, -1);
    box->setEditable(true);
    box->setCompleter(nullptr);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setEditText(text);
    box->lineEdit()->setPlaceholderText(placeholder);
    return box->lineEdit();
}

QPlainTextEdit* FormDialog::addLines(const QString& label, const QString& text, const QString& placeholder)
{
    QPlainTextEdit* edit = linesEdit(text, placeholder);
    addRow(label, edit);
    return edit;
}

QLineEdit* FormDialog::addFile(const QString& label, const QString& text)
{
    auto* edit = new QLineEdit(text);
    addRow(label, edit, browseButton([this, edit] {
               if (const QString path = QFileDialog::getOpenFileName(this); !path.isEmpty())
                   edit->setText(path);
           }));
    return edit;
}

QPlainTextEdit* FormDialog::addFiles(const QString& label, const QString& text)
{
    QPlainTextEdit* edit = linesEdit(text, tr("One path per line, or the output of sha256sum"));
    addRow(label, edit, browseButton([this, edit] {
               for (const QString& path : QFileDialog::getOpenFileNames(this))
                   edit->appendPlainText(path);
           }));
    return edit;
}

QComboBox* FormDialog::addChoice(const QString& label, const QStringList& choices, int current)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setCurrentIndex(current);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(24);
    addRow(label, box);
    return box;
}

QSpinBox* FormDialog::addNumber(const QString& label, int value, int least, int most)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    addRow(label, box);
    return box;
}

void FormDialog::require(QLineEdit* edit)
{
    m_required.append(edit);
    connect(edit, &QLineEdit::textChanged, this, &FormDialog::updateOk);
    updateOk();
}

void FormDialog::addHeader(QWidget* header)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(0, header);
}

void FormDialog::addNote(const QString& text)
{
    QLabel* note = plainLabel(text);
    note->setWordWrap(true);
    m_form->addRow(note);
}

void FormDialog::setProblem(const QString& objection)
{
    m_problem->setLines(objection.isEmpty() ? QStringList() : QStringList{objection});
    // A layout does not grow its window for wrapped text.
    if (isVisible())
        resize(width(), std::max(height(), heightForWidth(width())));
    updateOk();
}

int FormDialog::exec()
{
    const int room = screen()->availableSize().height() * 8 / 10;
    if (QWidget* fields = m_form->parentWidget(); fields->sizeHint().height() > room && fields->parent() == this) {
        auto* area = new QScrollArea;
        area->setFrameShape(QFrame::NoFrame);
        area->setWidgetResizable(true);
        area->setFocusPolicy(Qt::NoFocus);
        delete layout()->replaceWidget(fields, area);
        area->setWidget(fields);
        static_cast<QBoxLayout*>(layout())->setStretchFactor(area, 1);
        resize(std::max(minimumWidth(), fields->sizeHint().width() + 3 * fontMetrics().height()), room);
    }
    return QDialog::exec();
}

int FormDialog::execUntil(const std::function<void()>& commit)
{
    m_commit = commit;
    const int answer = exec();
    // The application may have quit while background work still refers to the caller's variables.
    m_background.waitForDone();
    return answer;
}

void FormDialog::accept()
{
    if (m_slowWork)
        return;
    try {
        if (m_commit)
            m_commit();
        m_slowWork ? runSlowWork() : QDialog::accept();
    } catch (const Error& error) {
        m_error->setLines({error.message()});
    }
}

void FormDialog::runSlowWork()
{
    setCursor(Qt::BusyCursor);
    m_background.start([this, work = m_slowWork] {
        QStringList errors;
        try {
            work();
        } catch (const Error& error) {
            errors << error.message();
        }
        QMetaObject::invokeMethod(this, [this, errors] {
            m_slowWork = {};
            unsetCursor();
            m_error->setLines(errors);
            if (errors.isEmpty())
                QDialog::accept();
        });
    });
}

void FormDialog::done(int result)
{
    if (!m_slowWork)
        QDialog::done(result);
}

void FormDialog::offerRemoval(const QString& text)
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::DestructiveRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this] { done(removed); });
}

void FormDialog::offerAction(const QString& text, const std::function<void()>& action)
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ResetRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, action] {
        try {
            action();
            m_error->setLines({});
        } catch (const Error& error) {
            m_error->setLines({error.message()});
        }
    });
}

void FormDialog::updateOk()
{
    const auto isBlank = [](const QLineEdit* edit) { return edit->text().trimmed().isEmpty(); };
    m_buttons->button(QDialogButtonBox::Ok)
        ->setEnabled(m_problem->text().isEmpty() && std::ranges::none_of(m_required, isBlank));
}

} // namespace portside
