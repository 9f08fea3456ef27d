// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QWidget;

namespace portside {

/// Shows the dialog, and saves what is accepted.
void editPreferences(QWidget* parent);

} // namespace portside
