// SPDX-License-Identifier: GPL-3.0-or-later
#include "pathedit.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace portside {

PathEdit::PathEdit(const QString& name, Kind kind, const QString& nameFilter) : m_edit(new QLineEdit)
{
    m_edit->setObjectName(name);
    auto* browse = new QToolButton;
    browse->setText(tr("Browse…"));
    browse->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_edit);
    layout->addWidget(browse);
    setFocusProxy(m_edit);

    connect(m_edit, &QLineEdit::textChanged, this, &PathEdit::changed);
    connect(browse, &QToolButton::clicked, this, [this, kind, nameFilter] {
        QFileDialog dialog(this, {}, path(), nameFilter);
        dialog.setFileMode(
            std::array{QFileDialog::Directory, QFileDialog::ExistingFile, QFileDialog::AnyFile}[size_t(kind)]);
        if (dialog.exec() == QDialog::Accepted)
            setPath(dialog.selectedFiles().value(0));
    });
}

QString PathEdit::path() const
{
    const QString text = m_edit->text().trimmed();
    return text == "~" || text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text;
}

void PathEdit::setPath(const QString& path)
{
    m_edit->setText(path);
}

} // namespace portside
