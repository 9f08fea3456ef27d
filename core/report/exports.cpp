// SPDX-License-Identifier: GPL-3.0-or-later
#include "exports.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/sheet/inventoryrow.h"

#include <QFileInfo>

namespace portside {

QByteArray csvExport(const Snapshot& project)
{

    ScanResult passing = project.scan;
    passing.findings = mapped(project.findings(), [](const ListedFinding& entry) { return *entry.finding; });
    const InEnglish inEnglish;
    return inventoryCsv(passing, project.log, project.filter);
}

const QList<ExportFormat>& exportFormats()
{
    static const QList<ExportFormat> formats{{"csv", Message::tr("Inventory CSV"), csvExport},
                                             {"json", Message::tr("JSON"), jsonExport},
                                             {"sarif", Message::tr("SARIF"), sarifExport}};
    return formats;
}

void writeExport(const QString& path, const QByteArray& bytes)
{
    const QByteArray sqliteSignature = "SQLite format 3";
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
                          file.read(sqliteSignature.size()) == sqliteSignature)
        throw Error(Message::tr("Cannot export to %1: it is a project or another database.").with(path));
    writeAtomically(path, bytes);
}

} // namespace portside
