// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/owners/ownersuggester.h"
#include "core/review/query/query.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QStringListModel;

namespace portside {

class Notice;

/// The decision fields for one or many findings. The form only emits signals, and the page makes the changes.
class DecisionForm : public QWidget {
    Q_OBJECT

public:
    DecisionForm();

    /// A field in which the entries differ shows as mixed.
    void setEntries(const QList<const ListedFinding*>& entries);
    void setKnownOwners(const QStringList& owners);

    void setOwnerSuggestions(const QList<OwnerSuggestion>& suggestions);
    /// Focuses the named text field and selects its text.
    void editField(const QString& name);
    /// Reports what has been typed and not yet confirmed, before the form moves on to other findings.
    void commit();

Q_SIGNALS:
    void edited(const QString& field, const QString& value);
    void classChosen(portside::RemediationClass remediationClass);
    void statusChosen(portside::Status status);
    void suggestionAccepted();
    /// The owner field has received the focus.
    void ownerWanted();
    void settlingWanted();
    /// The user pressed Enter or Escape in a text field, so the focus should return to the list.
    void editingDone();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    template <typename Enum>
    QComboBox* addChoice(const QString& name);
    QLineEdit* addText(const QString& name, const QString& label, const QString& placeholder);
    void showNotices(const QList<const ListedFinding*>& entries);

    QFormLayout* m_form;
    Notice* m_notice;
    QPushButton* m_settle;
    QPushButton* m_suggestion;
    QComboBox* m_class = nullptr;
    QLineEdit* m_revisitWhen = nullptr;
    QComboBox* m_status = nullptr;
    QComboBox* m_criticality = nullptr;
    QLineEdit* m_reason = nullptr;
    QLineEdit* m_owner = nullptr;
    QLineEdit* m_ticket = nullptr;
    QAction* m_openTicket = nullptr;
    Notice* m_suggestedOwners;
    /// The suggested owners, which Down and Up step through.
    QStringList m_ownerChoices;
    QCheckBox* m_acceptancePath;
    QStringListModel* m_owners;
};

} // namespace portside
