// SPDX-License-Identifier: GPL-3.0-or-later
#include "scanchangesdialog.h"

#include "core/base/util/files.h"
#include "core/review/decisions/reviewedscan.h"
#include "views/common/formdialog.h"
#include "views/common/richtext.h"
#include "views/common/tables.h"

#include "core/base/model/target.h"
#include <QFormLayout>
#include <QLabel>
#include <QStandardItemModel>
#include <QTreeView>

namespace portside {

ScanChangesDialog::ScanChangesDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_from(new QComboBox), m_to(new QComboBox), m_tally(plainLabel()),
      m_model(new QStandardItemModel(this))
{
    setWindowTitle(tr("Compare Scans"));
    m_tally->setObjectName("tally");
    m_model->setHorizontalHeaderLabels({tr("Change"), tr("Rule"), tr("Finding"), tr("Location")});
    QTreeView* view = sortedView(m_model, tr("Changes"), {7, 11, 28});
    auto* choices = new QWidget;
    auto* form = new QFormLayout(choices);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow(tr("&From"), m_from);
    form->addRow(tr("&To"), m_to);
    layOutWithClose(*this, {choices, m_tally, view});
    view->setFocus();

    for (QComboBox* box : {m_from, m_to})
        connect(box, &QComboBox::activated, this, &ScanChangesDialog::compare);
    connect(view, &QTreeView::activated, this, [this](const QModelIndex& index) {
        const QString subject = index.siblingAtColumn(0).data(Qt::UserRole).toString();
        if (const Finding* finding = findingKnownAs(subject, *m_session.scan(), m_session.log())) {
            accept();
            Q_EMIT findingChosen(finding->id);
        }
    });
    session.read([](Project& project) { return project.scans(); }, this,
                 [this](const QList<ScanInfo>& scans) { offer(scans); });
}

void ScanChangesDialog::offer(const QList<ScanInfo>& scans)
{
    for (const ScanInfo& scan : scans) {
        QStringList parts{tr("Scan %1").arg(scan.number),
                          QLocale().toString(scan.time.toLocalTime(), QLocale::ShortFormat),
                          targetLabels(scan.targets)};
        if (!scan.commit.isEmpty())
            parts << (scan.dirty ? tr("%1 with local changes") : QString("%1")).arg(scan.commit.left(10));
        for (QComboBox* box : {m_from, m_to})
            box->addItem(parts.join(" · "), scan.number);
    }
    m_from->setCurrentIndex(int(scans.size()) - 2);
    m_to->setCurrentIndex(int(scans.size()) - 1);
    compare();
}

void ScanChangesDialog::compare()
{
    if (m_from->count() < 2)
        return m_tally->setText(
            tr("There is nothing to compare yet. Press F5 to scan again once the code has changed."));
    const auto read = [from = m_from->currentData().toInt(), to = m_to->currentData().toInt()](Project& project) {
        return project.changesBetween(from, to);
    };
    m_session.read(read, this, [this](const QList<FindingInScan>& changes) { showChanges(changes); });
}

void ScanChangesDialog::showChanges(const QList<FindingInScan>& changes)
{
    m_model->setRowCount(0);
    for (const FindingInScan& change : changes) {
        const QList<QStandardItem*> row = rowOf(
            {labelOf(change.detection), change.rule, change.title.text(), locationText(change.file, change.line)});
        row.first()->setData(change.finding, Qt::UserRole);
        m_model->appendRow(row);
    }
    QStringList counts;
    for (const Detection each : {Detection::New, Detection::Changed, Detection::Gone, Detection::NotExamined})
        counts << QString("%1 %2").arg(std::ranges::count(changes, each, &FindingInScan::detection)).arg(labelOf(each));
    m_tally->setText(counts.join(" · "));
}

} // namespace portside
