// SPDX-License-Identifier: GPL-3.0-or-later
#include "menucommands.h"

#include <QMenu>
#include <QRegularExpression>

namespace portside {

QList<MenuCommand> commandsIn(const QList<QAction*>& menus)
{
    QList<MenuCommand> commands;
    for (QAction* action : menus) {
        const QString name = plainNameOf(*action);
        if (action->menu()) {
            for (MenuCommand inner : commandsIn(action->menu()->actions())) {
                inner.menu = inner.menu.isEmpty() ? name : name + " › " + inner.menu;
                inner.isEnabled = inner.isEnabled && action->isEnabled();
                commands << inner;
            }
        } else if (!action->isSeparator()) {
            commands.append(
                {action, name, {}, action->shortcut().toString(QKeySequence::NativeText), action->isEnabled()});
        }
    }
    return commands;
}

QString plainNameOf(const QAction& action)
{
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    return action.text().replace(mnemonic, R"(\1)");
}

} // namespace portside
