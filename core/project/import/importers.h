// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanoptions.h"
#include "core/base/model/scanresult.h"
#include "core/review/spreadsheet/sheetedit.h"

namespace portside {

struct ImportRequest {
    QStringList paths;
    /// These are optional. A missing value is read from the files if possible, and otherwise stays unknown.
    QString run;
    QString tool;
    std::optional<int> exitCode;
    QMap<RunField, QString> fields;
    /// Maps the table's column titles to those of Portside's plain CSV format.
    QMap<QString, QString> columns;
};

/// What an import would do to a project. Reading the files changes nothing.
struct Import {
    /// If set, the project must be scanned again with these options.
    std::optional<ScanOptions> options;
    QList<Change> changes;
    QList<Message> report;
    /// The edits found in an inventory, for a person to review.
    QList<SheetEdit> edits;
    /// The names of the benchmark runs that it adds to.
    QStringList runs;
    /// These are not among `edits` until `takeReformatted` is called.
    QList<ReformattedCell> reformatted;

    /// Returns `changes` together with the changes of `edits`.
    QList<Change> allChanges(bool withClashes) const;
    QList<SheetEdit> clashes() const;
    void takeReformatted();
};

/// The project as an importer sees it.
struct ImportTarget {
    ScanOptions options;
    const ScanResult& scan;
    const DecisionLog& log;
};

struct Importer {
    /// The name that `portside import` takes.
    QString kind;
    Message description;
    Import (*read)(const ImportRequest& request, const ImportTarget& project);
    /// Which parts of a request the importer uses, apart from the paths.
    bool takesTool = false;
    bool takesRun = false;
    QList<RunField> fields;
};

const QList<Importer>& importers();
/// `kind` must be the kind of one of the importers.
const Importer& importerOf(const QString& kind);

} // namespace portside
