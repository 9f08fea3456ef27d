// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QApplication>
#include <QEvent>

namespace portside {

/// While one lives, an open menu or list gets the keys. The findings keep the focus behind it, so a letter meant for
/// the menu would otherwise decide on a finding.
class PopupKeys : public QObject {
public:
    explicit PopupKeys(QObject* parent) : QObject(parent) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget())
            event->accept();
        return false;
    }
};

} // namespace portside
