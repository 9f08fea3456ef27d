// SPDX-License-Identifier: GPL-3.0-or-later
#include "exports.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/inventory/sourcetree.h"
#include "core/sheet/inventoryrow.h"
#include "core/survey/filekind.h"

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
    QFile file(path);
    if (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)) {
        const QByteArray head = file.read(headSize);
        if (head.startsWith("SQLite format 3"))
            throw Error(Message::tr("Cannot export to %1: it is a project or another database.").with(path));
        if (isSourceOrHeader(realPath(path)) || kindOfFile(realPath(path), head))
            throw Error(Message::tr("Cannot export to %1: it would replace a source, script or binary.").with(path));
    }
    writeAtomically(path, bytes);
}

} // namespace portside
