// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>
#include <QString>

class QAction;

namespace portside {

struct MenuCommand {
    QAction* action = nullptr;
    /// These three are for reading: no mnemonics, and the menus as a path.
    QString name;
    QString menu;
    QString key;
    /// It and every menu above it.
    bool isEnabled = true;
};

/// Those of submenus too.
QList<MenuCommand> commandsIn(const QList<QAction*>& menus);

/// Without its mnemonic, which in Chinese is a letter in brackets.
QString plainNameOf(const QAction& action);

} // namespace portside
