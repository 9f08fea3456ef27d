// SPDX-License-Identifier: GPL-3.0-or-later
#include "alerts.h"

#include <QApplication>
#include <QMessageBox>
#include <QStatusBar>

namespace portside {

void showStatus(const QString& message)
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* bar = window->findChild<QStatusBar*>(QString(), Qt::FindDirectChildrenOnly))
            bar->showMessage(message);
    }
}

void showError(QWidget* parent, const QString& message)
{
    auto* box =
        new QMessageBox(QMessageBox::Warning, QApplication::applicationDisplayName(), message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace portside
