// SPDX-License-Identifier: GPL-3.0-or-later
#include "pairtable.h"

#include "views/common/formdialog.h"
#include "views/common/richtext.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace portside {

PairTable::PairTable(const Wording& wording) : m_wording(wording), m_table(new QTreeWidget)
{
    m_table->setAccessibleName(wording.title);
    m_table->setHeaderLabels({wording.labels.first, wording.labels.second});
    m_table->setRootIsDecorated(false);
    m_table->header()->resizeSection(0, 20 * fontMetrics().height());
    QLabel* note = plainLabel(wording.note);
    note->setWordWrap(true);
    auto* grid = new QGridLayout(this);
    grid->addWidget(note, 0, 0, 1, 2);
    grid->addWidget(m_table, 1, 0, 4, 1);
    grid->setRowStretch(4, 1);

    const auto editCurrent = [this] {
        if (const QTreeWidgetItem* row = m_table->currentItem())
            edit({row->text(0), row->text(1)});
    };
    const auto removeCurrent = [this] {
        if (const QTreeWidgetItem* row = m_table->currentItem())
            Q_EMIT edited(row->text(0), {}, {});
    };
    int position = 1;
    for (const auto& [text, run] : {std::pair<QString, std::function<void()>>{tr("&Add…"), [this] { edit({}); }},
                                    {tr("&Edit…"), editCurrent},
                                    {tr("&Remove"), removeCurrent}}) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        grid->addWidget(button, position++, 1);
        connect(button, &QPushButton::clicked, this, run);
    }
    connect(m_table, &QTreeWidget::itemActivated, this, editCurrent);
}

void PairTable::setPairs(const QList<Pair>& pairs)
{
    m_table->clear();
    for (const auto& [name, value] : pairs)
        m_table->addTopLevelItem(new QTreeWidgetItem({name, value}));
}

void PairTable::edit(const Pair& pair)
{
    FormDialog dialog(m_wording.title, this);
    QLineEdit* name = dialog.addText(m_wording.labels.first, pair.first, m_wording.examples.first);
    QLineEdit* value = dialog.addText(m_wording.labels.second, pair.second, m_wording.examples.second);
    dialog.require(name);
    if (m_wording.needsValue)
        dialog.require(value);
    if (dialog.exec() == QDialog::Accepted)
        Q_EMIT edited(pair.first, name->text().simplified(), value->text());
}

} // namespace portside
