// SPDX-License-Identifier: GPL-3.0-or-later
#include "decisionform.h"

#include "core/base/util/lists.h"
#include "core/review/decisions/wording.h"
#include "views/common/badges.h"
#include "views/common/icons.h"
#include "views/common/notice.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDesktopServices>
#include <QFileDialog>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QStringListModel>

namespace portside {
namespace {

using Entries = QList<const ListedFinding*>;

template <typename T>
std::optional<T> commonValue(const Entries& entries, T Decision::* member)
{
    const T first = entries.isEmpty() ? T() : entries.first()->decision.*member;
    const auto isSame = [&](const ListedFinding* entry) { return entry->decision.*member == first; };
    return std::ranges::all_of(entries, isSame) ? std::optional(first) : std::nullopt;
}

template <typename Enum>
void showChoice(QComboBox* box, std::optional<Enum> value)
{
    box->setCurrentIndex(value ? int(*value) : -1);
}

// A refresh, as at the end of a scan, must not overwrite what the user is typing.
void showText(QLineEdit* edit, const std::optional<QString>& value, const QString& hint)
{
    if (!edit->isModified())
        edit->setText(value.value_or(QString()));
    edit->setPlaceholderText(value ? hint : DecisionForm::tr("mixed"));
}

} // namespace

DecisionForm::DecisionForm()
    : m_form(new QFormLayout), m_notice(new Notice), m_settle(new QPushButton(tr("Settle… (Ctrl+J)"))),
      m_suggestion(new QPushButton), m_suggestedOwners(new Notice(Hue::Blue)),
      m_acceptancePath(new QCheckBox(tr("Runs in an acceptance workload"))), m_owners(new QStringListModel(this))
{
    // Qt 6.4's form layout overlaps its rows when one that spans both columns is hidden.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(4);
    for (QWidget* widget : QList<QWidget*>{m_notice, m_settle, m_suggestedOwners, m_suggestion})
        column->addWidget(widget);
    column->addLayout(m_form);
    column->addWidget(m_acceptancePath);
    m_form->setVerticalSpacing(4);

    connect(m_settle, &QPushButton::clicked, this, &DecisionForm::settlingWanted);

    m_suggestion->setObjectName("suggestion");
    m_suggestion->setToolTip(tr("Set the class that the rule suggests (Enter)"));
    m_suggestion->setFocusPolicy(Qt::TabFocus);
    m_suggestion->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_suggestion, &QPushButton::clicked, this, &DecisionForm::suggestionAccepted);

    m_class = addChoice<RemediationClass>(field::remediationClass);
    for (const RemediationClass value : valuesOf<RemediationClass>())
        m_class->setItemIcon(int(value), classBadge(value));
    m_revisitWhen = addText(field::revisitWhen, field::labelOf(field::revisitWhen), {});
    m_status = addChoice<Status>(field::status);
    m_reason = addText(field::reason, field::labelOf(field::reason), {});
    m_criticality = addChoice<Criticality>(field::criticality);
    m_owner = addText(field::owner, field::labelOf(field::owner), {});
    m_owner->setCompleter(new QCompleter(m_owners, this));
    m_owner->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    m_owner->installEventFilter(this);

    m_ticket = addText(field::ticket, field::labelOf(field::ticket), {});
    m_openTicket = m_ticket->addAction(lineIcon("link"), QLineEdit::TrailingPosition);
    m_openTicket->setToolTip(tr("Open the ticket in your browser"));
    connect(m_openTicket, &QAction::triggered, this, [this] {
        // A colleague's sync file may hold any text.
        if (const QUrl link(m_ticket->text()); link.scheme() == "https" || link.scheme() == "http")
            QDesktopServices::openUrl(link);
    });

    QLineEdit* evidence = addText(field::evidence, field::labelOf(field::evidence), tr("Add a test, link or file"));
    QAction* browse = evidence->addAction(lineIcon("attach"), QLineEdit::TrailingPosition);
    browse->setToolTip(tr("Choose a file. The project keeps a copy, with its hash."));
    connect(browse, &QAction::triggered, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Evidence")); !path.isEmpty())
            Q_EMIT edited(field::evidence, path);
    });
    addText(field::comment, field::labelOf(field::comment), tr("Add a comment"));

    m_acceptancePath->setObjectName(field::acceptancePath);

    connect(m_acceptancePath, &QCheckBox::clicked, this,
            [this](bool checked) { Q_EMIT edited(field::acceptancePath, checked ? "yes" : "no"); });
}

template <typename Enum>
QComboBox* DecisionForm::addChoice(const QString& name)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(mapped(valuesOf<Enum>(), labelOf<Enum>));
    box->setPlaceholderText(tr("mixed"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_form->addRow(field::labelOf(name), box);
    connect(box, &QComboBox::activated, this, [this, name](int index) {
        if constexpr (std::is_same_v<Enum, RemediationClass>)
            Q_EMIT classChosen(Enum(index));
        else if constexpr (std::is_same_v<Enum, Status>)
            Q_EMIT statusChosen(Enum(index));
        else
            Q_EMIT edited(name, nameOf(Enum(index)));
    });
    return box;
}

QLineEdit* DecisionForm::addText(const QString& name, const QString& label, const QString& placeholder)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    m_form->addRow(label, edit);
    const bool isList = name == field::evidence || name == field::comment;
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, name, isList] {
        if (!edit->isModified())
            return;
        const QString value = edit->text().trimmed();
        edit->setText(isList ? QString() : value);
        Q_EMIT edited(isList ? field::newItemOf(name) : name, value);
    });
    connect(edit, &QLineEdit::returnPressed, this, &DecisionForm::editingDone, Qt::QueuedConnection);
    const auto abandon = [this, edit] {
        while (edit->isUndoAvailable())
            edit->undo();
        edit->setModified(false);
        Q_EMIT editingDone();
    };
    new QShortcut(Qt::Key_Escape, edit, edit, abandon, Qt::WidgetShortcut);
    return edit;
}

void DecisionForm::setEntries(const Entries& entries)
{
    setEnabled(!entries.isEmpty());
    const std::optional<RemediationClass> remediationClass = commonValue(entries, &Decision::remediationClass);
    showChoice(m_class, remediationClass);
    const std::optional<Status> status = commonValue(entries, &Decision::status);
    showChoice(m_status, status);
    showText(m_reason, commonValue(entries, &Decision::reason), {});
    m_form->setRowVisible(m_reason, status && needsReason(*status));
    showChoice(m_criticality, commonValue(entries, &Decision::criticality));
    showText(m_owner, commonValue(entries, &Decision::owner), tr("Nobody (O)"));
    showText(m_ticket, commonValue(entries, &Decision::ticket), tr("Paste a link (T)"));
    m_openTicket->setVisible(!m_ticket->text().isEmpty());
    showText(m_revisitWhen, commonValue(entries, &Decision::revisitWhen), tr("What would unblock it"));
    m_form->setRowVisible(m_revisitWhen, remediationClass == RemediationClass::Blocked);

    const std::optional<bool> inPath = commonValue(entries, &Decision::inAcceptancePath);
    m_acceptancePath->setCheckState(inPath ? (*inPath ? Qt::Checked : Qt::Unchecked) : Qt::PartiallyChecked);
    m_acceptancePath->setTristate(false);

    QList<RemediationClass> suggested;
    for (const ListedFinding* entry : entries) {
        if (!suggested.contains(entry->finding->suggestedClass))
            suggested << entry->finding->suggestedClass;
    }
    m_suggestion->setIcon(suggested.size() == 1 ? classBadge(suggested.first(), false) : QIcon());
    m_suggestion->setText(suggested.size() == 1 ? tr("Accept: %1").arg(labelOf(suggested.first()))
                                                : tr("Accept the suggested classes"));
    m_suggestion->setEnabled(suggested.size() > 1 || remediationClass != suggested.value(0));
    showNotices(entries);
}

void DecisionForm::showNotices(const Entries& entries)
{
    m_settle->setVisible(entries.size() == 1 &&
                         (entries.first()->isInDoubt || !entries.first()->decision.conflicts.isEmpty()));
    if (entries.size() != 1) {
        m_notice->setLines(entries.isEmpty() ? QStringList()
                                             : QStringList{tr("Edits apply to the %n selected finding(s).", nullptr,
                                                              int(entries.size()))});
        return;
    }
    const Decision& decision = entries.first()->decision;
    QStringList lines;
    if (decision.blockedSince.isValid())
        lines << tr("Blocked since %1.").arg(decision.blockedSince.toLocalTime().date().toString(Qt::ISODate));
    if (!decision.reopenedBecause.isEmpty())
        lines << tr("Reopened. %1").arg(decision.reopenedBecause.text());
    for (const QList<Event>& conflicting : decision.conflicts)
        lines << tr("%1 is in conflict: %2.").arg(field::labelOf(conflicting.first().field), conflictText(conflicting));
    if (entries.first()->isInDoubt)
        lines << tr("This may be the same as an earlier finding that already has decisions.");
    m_notice->setLines(lines);
}

void DecisionForm::setKnownOwners(const QStringList& owners)
{
    m_owners->setStringList(owners);
}

void DecisionForm::setOwnerSuggestions(const QList<OwnerSuggestion>& suggestions)
{
    const QList<OwnerSuggestion> shown = m_owner->hasFocus() ? suggestions : QList<OwnerSuggestion>();
    m_ownerChoices = mapped(shown, &OwnerSuggestion::owner);
    m_ownerChoices.removeDuplicates();
    m_suggestedOwners->setLines(
        mapped(shown, [](const OwnerSuggestion& each) { return each.owner + " · " + each.source.text(); }) +
        (shown.isEmpty() ? QStringList() : QStringList{tr("Press Down to choose a suggested owner.")}));
}

bool DecisionForm::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        Q_EMIT ownerWanted();
    if (event->type() == QEvent::FocusOut && !m_owner->hasFocus())
        setOwnerSuggestions({});
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (m_ownerChoices.isEmpty() || (key != Qt::Key_Down && key != Qt::Key_Up))
        return QWidget::eventFilter(watched, event);
    const qsizetype count = m_ownerChoices.size();
    const qsizetype shown = m_ownerChoices.indexOf(m_owner->text());
    const QSignalBlocker noCompletion(m_owner->completer());
    m_owner->selectAll();
    m_owner->insert(m_ownerChoices[key == Qt::Key_Down ? (shown + 1) % count
                                                       : (std::max<qsizetype>(shown, 0) + count - 1) % count]);
    return true;
}

void DecisionForm::editField(const QString& name)
{
    auto* edit = findChild<QLineEdit*>(name);
    edit->setFocus();
    edit->selectAll();
}

void DecisionForm::commit()
{
    for (QLineEdit* edit : findChildren<QLineEdit*>())
        Q_EMIT edit->editingFinished();
}

} // namespace portside
