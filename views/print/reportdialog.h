// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/session/session.h"
#include "page.h"

#include <QDialog>
#include <QThreadPool>
#include <future>

class QComboBox;
class QLabel;
class QPushButton;

namespace portside {

class Notice;

/// Shows a report page by page, and saves it as a PDF or as the packet's folder.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    /// `filter` is the Review page's current filter, which the dialog offers as a choice.
    ReportDialog(Session& session, Snapshot project, const QString& filter, QWidget* parent);
    ~ReportDialog() override;

    /// Blocks until the pages are typeset.
    const Pages& pages();
    /// These two close the dialog. The session reports whether the write succeeded.
    void savePdf(const QString& path);
    void savePacket(const QString& folder);

Q_SIGNALS:
    /// The receiver applies the changes to the session.
    void coverEdited(const QList<portside::Change>& changes);

private:
    class Preview;

    void offerOwners();
    void typesetAgain();
    void showPages();
    QByteArray pdf();
    QString suggestedPath(const QString& ending) const;

    Session& m_session;
    Snapshot m_project;
    Pages m_pages;
    QComboBox* m_kind;
    QComboBox* m_paper;
    QComboBox* m_filter;
    QLabel* m_count;
    Notice* m_problem;
    Preview* m_preview;
    QPushButton* m_savePdf = nullptr;
    QPushButton* m_savePacket = nullptr;
    /// This future is valid until its pages have been shown.
    std::future<Pages> m_typesetting;
    QThreadPool m_background;
};

} // namespace portside
