// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/status/snapshot.h"

namespace portside {

/// The open findings for an issue tracker, as docs/hand-off.md describes. Secrets and home folders are masked.
QByteArray markdownExport(const Snapshot& project);
QByteArray jiraExport(const Snapshot& project);
QByteArray codeQualityExport(const Snapshot& project);

/// The work items of these findings in Markdown, whatever their status.
QString markdownOf(const Snapshot& project, const QStringList& findings);

} // namespace portside
