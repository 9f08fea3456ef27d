// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findingsmodel.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QStringListModel;

namespace portside {

class Notice;

/// The fields that people decide, for one finding or many. It only asks for changes; the page makes them.
class DecisionForm : public QWidget {
    Q_OBJECT

public:
    DecisionForm();

    /// A field in which the entries differ shows as mixed.
    void setEntries(const QList<FindingsModel::Entry>& entries);
    void setKnownOwners(const QStringList& owners);

    void editOwner();
    /// Reports what has been typed and not yet confirmed, before the form moves on to other findings.
    void commit();

Q_SIGNALS:
    void edited(const QString& field, const QString& value);
    void classChosen(portside::RemediationClass remediationClass);
    void suggestionAccepted();
    /// Enter or Escape was pressed in a text field, so the keys belong to the list again.
    void editingDone();

private:
    template <typename Enum>
    QComboBox* addChoice(const QString& name);
    QLineEdit* addText(const QString& name, const QString& label, const QString& placeholder);
    void showNotices(const QList<FindingsModel::Entry>& entries);

    QFormLayout* m_form;
    Notice* m_notice;
    QPushButton* m_suggestion;
    QComboBox* m_class = nullptr;
    QLineEdit* m_revisitWhen = nullptr;
    QComboBox* m_status = nullptr;
    QComboBox* m_criticality = nullptr;
    QLineEdit* m_owner = nullptr;
    QCheckBox* m_acceptancePath;
    QStringListModel* m_owners;
};

} // namespace portside
