// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

namespace portside {

/// Every key of the menus. It reads the menus themselves, so it is never behind them.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(const QList<QAction*>& menus, QWidget* parent);
};

} // namespace portside
