// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

/// People's and sources' text as Markdown that shows it unchanged.
namespace portside::markdown {

/// On one line. GitHub and GitLab make no link, mention or reference of it.
QString text(const QString& plain);
/// As a code span that also fits into a table's cell.
QString code(const QString& plain);
/// As a fenced block, which nothing in the text can end.
QString block(const QString& plain, const QString& language);

} // namespace portside::markdown
