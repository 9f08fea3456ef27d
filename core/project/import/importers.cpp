// SPDX-License-Identifier: GPL-3.0-or-later
#include "importers.h"

#include "benchmarks.h"
#include "core/base/model/target.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/porting/translate/hipifystats.h"
#include "core/review/evidence/fileorigin.h"
#include "core/review/spreadsheet/sheetimport.h"
#include "core/source/catalog/catalog.h"
#include "core/source/catalog/hipifytables.h"
#include "core/source/catalog/rocminfo.h"
#include "tablechanges.h"
#include "teamnames.h"
#include "tests.h"
#include "wrongkind.h"

namespace portside {
namespace {

Import importRocminfo(const ImportRequest& request, const ImportTarget& project)
{
    for (const QString& path : request.paths)
        wrongKind::refuseLarge(path, "rocminfo");
    const RocmAgents agents = readRocminfo(request.paths);
    Import import{project.options};
    import.options->targets = withSameRocmVersion(agents.targets, project.options.targets);
    import.report << Message::tr("The project now targets %1.").with(targetLabels(import.options->targets));
    if (!agents.unknown.isEmpty())
        import.report
            << Message::tr("Skipped %1, for which Portside has no target data.").with(agents.unknown.join(", "));
    return import;
}

Import importTables(const ImportRequest& request, const ImportTarget& project)
{
    for (const QString& path : request.paths)
        wrongKind::refuseLarge(path, "hipify-tables");
    const NameTable current = Catalog::tableOf(project.options);
    const NameTable imported{
        request.tool.isEmpty() ? "HIPIFY tables from " + fileNameOf(realPath(request.paths.value(0))) : request.tool,
        importHipifyTables(request.paths)};
    Import import{project.options};
    import.options->hipifyTables = QString::fromUtf8(replaceLibraries(current, imported).toCsv());
    import.report << Message::tr("The catalog is now %1 instead of %2.").with(imported.origin, current.origin)
                  << describeChanges(current, imported, project.scan.libraryUses);
    return import;
}

Import importNames(const ImportRequest& request, const ImportTarget& project)
{
    for (const QString& path : request.paths)
        wrongKind::refuseLarge(path, "names");
    const QMap<QString, QString> mappings = readTeamNames(request.paths);
    const Catalog before = Catalog::of(project.options);
    Import import{project.options};
    import.options->teamNames.insert(mappings);
    import.report << Message::tr("Read %n custom mapping(s). The project now has %1.", nullptr, mappings.size())
                         .with(import.options->teamNames.size());
    for (auto mapping = mappings.begin(); mapping != mappings.end(); ++mapping) {
        const CatalogEntry* known = before.find(mapping.key());
        if (known && !known->hip.name.isEmpty() && known->hip.name != mapping.value())
            import.report << Message::tr("%1 now maps to %2 instead of %3.")
                                 .with(mapping.key(), mapping.value(), known->hip.name);
    }
    return import;
}

Import importStatistics(const ImportRequest& request, const ImportTarget& project)
{
    for (const QString& path : request.paths)
        wrongKind::refuseUnlessHipifyStatistics(path);
    TranslatorRun run = readHipifyStatistics(request.paths);
    run.origin = originOf(request.paths.value(0));
    QList<TranslatorRun> others = TranslatorRun::allIn(project.log);
    others.removeIf([&](const TranslatorRun& each) { return each.origin.isEmpty() || each.origin == run.origin; });
    run.name = request.run.isEmpty() ? distinctNameOf(request.paths.value(0), mapped(others, &TranslatorRun::name))
                                     : request.run;
    run.tool = request.tool.isEmpty() ? run.tool : request.tool;
    run.exitCode = request.exitCode;
    const QList<ReconciledFile> files = reconcile(run, project.scan);
    Import import{.changes = {run.record()}, .report = {summaryOf(run, files)}};
    for (const ReconciledFile& file : files) {
        if (!file.note.isEmpty())
            import.report << Message::tr("%1: %2").with(file.file, file.note.text());
    }
    return import;
}

Import importInventory(const ImportRequest& request, const ImportTarget& project)
{
    const SheetImport sheet = planSheetImport(request.paths, project.options.repository, project.scan, project.log);
    return {.report = sheet.notes, .edits = sheet.edits, .reformatted = sheet.reformatted};
}

Import importBenchmarkFiles(const ImportRequest& request, const ImportTarget& project)
{
    for (const QString& path : request.paths)
        wrongKind::refuseUnlessBenchmarks(path, request.columns);
    return importBenchmarks(request, project);
}

Import importTestFiles(const ImportRequest& request, const ImportTarget& project)
{
    for (const QString& path : request.paths)
        wrongKind::refuseUnlessTestResults(path);
    return importTests(request, project);
}

} // namespace

QList<Change> Import::allChanges(bool withClashes) const
{
    QList<Change> all = changes;
    for (const SheetEdit& edit : edits)
        all += withClashes || edit.clash.isEmpty() ? edit.changes : QList<Change>();
    return all;
}

void Import::takeReformatted()
{
    edits += mapped(std::exchange(reformatted, {}), &ReformattedCell::edit);
}

QList<SheetEdit> Import::clashes() const
{
    QList<SheetEdit> clashing = edits;
    clashing.removeIf([](const SheetEdit& edit) { return edit.clash.isEmpty(); });
    return clashing;
}

const QList<Importer>& importers()
{
    static const QList<Importer> all{{"inventory", Message::tr("Edited inventory (CSV)"), importInventory},
                                     {"benchmark", Message::tr("Benchmark and profiler results"), importBenchmarkFiles,
                                      false, true, valuesOf<RunField>()},
                                     {"tests",
                                      Message::tr("Test results (JUnit XML)"),
                                      importTestFiles,
                                      false,
                                      true,
                                      {RunField::Gpu, RunField::Vendor, RunField::Commit}},
                                     {"rocminfo", Message::tr("Output of rocminfo"), importRocminfo},
                                     {"hipify-tables", Message::tr("HIPIFY tables"), importTables, true},
                                     {"hipify-stats", Message::tr("HIPIFY statistics"), importStatistics, true, true},
                                     {"names", Message::tr("Custom name mappings"), importNames}};
    return all;
}

const Importer& importerOf(const QString& kind)
{
    return *std::ranges::find(importers(), kind, &Importer::kind);
}

} // namespace portside
