// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace portside {

/// Whether a spreadsheet that opens a cell holding `exported` may save it as `saved`, with nobody touching it. It takes
/// 12.10 for a number, 1.2.3 and 3-4 for dates and true for a truth value, and writes each in its own way.
bool isSpreadsheetRewrite(const QString& exported, const QString& saved);

/// Whether the cell holds an error such as #NAME? in place of its text.
bool isSpreadsheetError(const QString& cell);

} // namespace portside
