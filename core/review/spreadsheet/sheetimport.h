// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "sheetedit.h"

namespace portside {

struct SheetImport {
    QList<SheetEdit> edits;
    QList<ReformattedCell> reformatted;
    QList<Message> notes;
};

/// Works out what edited inventories would change, without changing it. Throws one `Error` that lists the invalid rows.
SheetImport planSheetImport(const QStringList& paths, const QString& repository, const ScanResult& scan,
                            const DecisionLog& log);

} // namespace portside
