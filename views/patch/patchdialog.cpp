// SPDX-License-Identifier: GPL-3.0-or-later
#include "patchdialog.h"

#include "core/project/session/session.h"
#include "views/common/formdialog.h"
#include "views/common/notice.h"
#include "views/common/richtext.h"
#include "views/common/tables.h"

#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTabWidget>
#include <QTreeView>

namespace portside {

PatchDialog::PatchDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_form(new QComboBox), m_summary(plainLabel()),
      m_problem(new Notice(Hue::Red)), m_files(new QStandardItemModel(this)), m_notes(new QPlainTextEdit),
      m_description(new QPlainTextEdit), m_tabs(new QTabWidget)
{
    setWindowTitle(tr("Export a Patch"));
    m_form->setAccessibleName(tr("The form of the patch"));
    m_form->addItem(tr("Dual build: the CUDA sources stay, and build for both vendors"), true);
    m_form->addItem(tr("HIP in place: the sources become HIP, and the NVIDIA build ends"), false);
    m_summary->setObjectName("patchSize");
    m_summary->setWordWrap(true);
    m_files->setHorizontalHeaderLabels({tr("File"), tr("Lines added"), tr("Lines removed"), tr("Change")});
    m_tabs->addTab(sortedView(m_files, tr("Files"), {26, 6, 6}), tr("&Files"));
    for (const auto& [text, title] : {std::pair(m_notes, tr("Left Out")), {m_description, tr("Pull Request")}}) {
        text->setReadOnly(true);
        text->setAccessibleName(title);
        m_tabs->addTab(text, title);
    }

    QDialogButtonBox* buttons = layOutWithClose(*this, {m_form, m_summary, m_problem, m_tabs});
    resize(50 * fontMetrics().height(), 32 * fontMetrics().height());
    m_save = buttons->addButton(tr("&Save Patch…"), QDialogButtonBox::ActionRole);
    m_save->setDefault(true);
    connect(m_save, &QPushButton::clicked, this, &PatchDialog::askForPath);
    connect(m_form, &QComboBox::currentIndexChanged, this, &PatchDialog::prepare);
    prepare();
}

void PatchDialog::prepare()
{
    m_patch = {.isDualBuild = m_form->currentData().toBool()};
    showPatch();
    m_summary->setText(tr("Making the patch…"));
    m_session.preparePatch(m_patch.isDualBuild, this, [this](const PreparedPatch& patch) {
        // The other form may have been chosen meanwhile.
        if (patch.isDualBuild != m_patch.isDualBuild)
            return;
        m_patch = patch;
        showPatch();
    });
}

void PatchDialog::showPatch()
{
    m_files->setRowCount(0);
    QList<PatchSize::File> files = m_patch.size.files;
    std::ranges::stable_partition(files, std::not_fn(&PatchSize::File::isNew));
    for (const PatchSize::File& file : std::as_const(files))
        m_files->appendRow(rowOf({file.path, file.added, file.removed, file.isNew ? tr("new") : tr("edited")}));
    m_summary->setText(m_patch.error.isEmpty() ? summaryOf(m_patch.tree, m_patch.size).text() : QString());
    m_problem->setLines(m_patch.error.isEmpty() ? QStringList() : QStringList{m_patch.error});
    m_notes->setPlainText(mapped(m_patch.tree.notes, &Message::text).join("\n\n"));
    m_tabs->setTabVisible(m_tabs->indexOf(m_notes), !m_patch.tree.notes.isEmpty());
    m_description->setPlainText(QString::fromUtf8(m_patch.description));
    m_tabs->setTabVisible(m_tabs->indexOf(m_description), m_patch.isDualBuild);
    m_save->setEnabled(!files.isEmpty());
}

void PatchDialog::askForPath()
{
    const QFileInfo project(m_session.path());
    QFileDialog dialog(this, tr("Save Patch"), project.absolutePath(), tr("Patch (*.patch)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("patch");
    dialog.selectFile(project.completeBaseName() + ".patch");
    if (dialog.exec() == QDialog::Accepted)
        save(dialog.selectedFiles().first());
}

void PatchDialog::save(const QString& path)
{
    m_session.exportPatch(m_patch, path);
    accept();
}

} // namespace portside
