// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QWidget;

namespace portside {

/// Brings back where the user left the splitters and columns inside `page`, and remembers each later drag.
/// What was never dragged follows the font and the language.
void rememberLayoutOf(QWidget& page);

/// Forgets every drag, and puts back what is inside `window`.
void resetLayout(QWidget& window);

} // namespace portside
