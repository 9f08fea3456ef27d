// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/session/preparedpatch.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QStandardItemModel;
class QTabWidget;

namespace portside {

class Notice;
class Session;

/// Shows a patch's files, size and description, before it is saved.
class PatchDialog : public QDialog {
    Q_OBJECT

public:
    PatchDialog(Session& session, QWidget* parent);

    /// Closes the dialog. The session reports whether the write succeeded.
    void save(const QString& path);

private:
    void prepare();
    void showPatch();
    void askForPath();

    Session& m_session;
    PreparedPatch m_patch;
    QComboBox* m_form;
    QLabel* m_summary;
    Notice* m_problem;
    QStandardItemModel* m_files;
    QPlainTextEdit* m_notes;
    QPlainTextEdit* m_description;
    QTabWidget* m_tabs;
    QPushButton* m_save = nullptr;
};

} // namespace portside
