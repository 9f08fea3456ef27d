// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

class QWidget;

namespace portside {

void showError(QWidget* parent, const QString& message);

/// In the status bar of the main window.
void showStatus(const QString& message);

} // namespace portside
