// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "core/porting/translate/translation.h"
#include "core/project/session/preparedpatch.h"
#include "core/review/query/findingtable.h"
#include "views/code/diffview.h"

namespace portside {

/// Returns the version `hash` of a repository file, beside what the right pane shows of it.
DiffContents contentsOf(const QString& path, const QString& hash, const ScanResult& scan,
                        const Translation& translation, DiffView::RightPane rightPane, const PreparedPatch* dualBuild);
QList<Mark> marksIn(const QString& path, const QString& hash, const FindingTable& table, const LineIndex& lines);
/// Returns marks for the findings that are still present in the port's file, and for those that only the port has.
QList<Mark> marksInPort(const QString& path, const ScanResult& scan, const LineIndex& lines);

} // namespace portside
