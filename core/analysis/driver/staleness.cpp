// SPDX-License-Identifier: GPL-3.0-or-later
#include "staleness.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/compilationdatabase.h"
#include "core/source/pytorch/torchunits.h"
#include "core/source/scripts/survey.h"
#include "recordedinputs.h"

#include <QFileInfo>

namespace portside {
namespace {

class ChangeFinder {
public:
    ChangeFinder(const ScanResult& scan, const ScanOptions& options)
        : m_scan(scan), m_inputs(scan.inputs), m_options(options), m_catalog(Catalog::of(options)),
          m_tree(options.repository)
    {
    }

    QList<Message> run()
    {
        const QString database = presentDatabase();
        if (hasInputs())
            compareRecordedInputs(database);
        const std::optional<ScanPlan> plan = planWith(database);
        compareFiles(plan.value_or(ScanPlan()));
        compareHiddenPaths();
        if (plan)
            compareToolkits(*plan);
        compareTorch();
        if (plan && !hasInputs() && m_changes.isEmpty())
            compareCommands(*plan);
        QList<Message> changes = m_changes.values();
        if (m_scan.info.targets != mapped(mapped(m_options.targets, Target::parse), &Target::name) ||
            (hasInputs() && m_inputs.settings != hashOfSettings(m_options)))
            changes.append(Message::tr(
                "The project's targets, extra options, Python, HIPIFY tables or custom mappings have changed."));
        return changes;
    }

private:
    bool hasInputs() const { return !m_inputs.settings.isEmpty(); }
    bool isExcluded(const QString& path) const { return !exclusionOf(path, m_options).isEmpty(); }

    /// Only the first message about a path is kept.
    void report(const QString& path, const Message& change)
    {
        if (!m_changes.contains(path))
            m_changes.insert(path, change);
    }

    void reportAdded(const QString& path) { report(path, Message::tr("%1 was added after the scan.").with(path)); }

    void compare(const QString& path, const QString& before, const QString& now)
    {
        if (before == now)
            return;
        if (before.isEmpty())
            report(path, Message::tr("%1 was missing or unreadable during the scan.").with(path));
        else if (!QFileInfo::exists(m_tree.absolutePath(path)))
            report(path, Message::tr("%1 was deleted or moved after the scan.").with(path));
        else
            report(path, Message::tr("%1 has changed since the scan.").with(path));
    }

    // A scan takes the newer of two databases, but touching the one that it did not use must not make the scan stale.
    QString presentDatabase() const
    {
        if (!m_options.database.isEmpty())
            return inputPath(m_tree, QFileInfo(databaseAt(m_options.database)).absoluteFilePath());
        const QStringList found = databasesIn(m_tree);
        const bool wasChosen = m_inputs.databases.contains(m_inputs.database) &&
                               (found.isEmpty() || m_inputs.databases.contains(found.first()));
        return wasChosen ? m_inputs.database : found.value(0);
    }

    void compareRecordedInputs(const QString& database)
    {
        if (database.isEmpty() && !m_inputs.database.isEmpty())
            report(m_inputs.database, Message::tr("%1 is no longer the project's database.").with(m_inputs.database));
        else if (const QString hash = hashOfInput(m_tree, database); database == m_inputs.database)
            compare(database, m_inputs.databaseHash, hash);
        else if (hash != m_inputs.databaseHash)
            report(database, Message::tr("A scan would now use the database %1.").with(database));
        for (const auto& [path, hash] : m_inputs.hashes.asKeyValueRange()) {
            if (path != cudaToolkitInput && path != rocmInput && path != torchMappingInput && !path.endsWith('/'))
                compare(path, hash, hashOfInput(m_tree, path));
        }
        for (auto header = m_inputs.missingHeaders.begin(); header != m_inputs.missingHeaders.end(); ++header) {
            for (const QString& path : m_tree.pathsEndingIn(header.key())) {
                if (!header->contains(path) && !m_tree.isInBuildFolder(path))
                    reportAdded(path);
            }
        }
    }

    // Which files a unit includes does not depend on the toolkit, and this machine may have none.
    std::optional<ScanPlan> planWith(const QString& database)
    {
        ScanOptions options = m_options;
        options.cudaPath = options.rocmPath = options.python = ScanOptions::noToolkit;
        options.database = database.isEmpty() ? QString() : m_tree.absolutePath(database);
        try {
            return planScan(m_tree, m_catalog, options);
        } catch (const Error& error) {
            report(database, error.reasonWith(m_tree.absolutePath(database), database));
            return std::nullopt;
        }
    }

    void compareFiles(const ScanPlan& plan)
    {
        QHash<QString, QString> surveyed;
        for (const SurveyedFile& file : surveyRepository(m_tree, m_catalog, m_options, {}))
            surveyed.insert(file.source.path, file.source.hash);

        // A build writes sources of its own, which count once the database builds them or a unit includes them.
        QStringList wanted = m_tree.paths();
        wanted.removeIf(
            [this](const QString& path) { return !isSourceOrHeader(path) || m_tree.isInBuildFolder(path); });
        for (const PlannedUnit& planned : plan.units) {
            if (!planned.unit.command.isEmpty() || !m_tree.isInBuildFolder(planned.unit.file))
                wanted += planned.closure.files;
        }
        for (const QString& path : sortedUnique(wanted + surveyed.keys())) {
            const auto record = m_scan.files.constFind(path);
            if (record == m_scan.files.constEnd() && !isExcluded(path))
                reportAdded(path);
            else if (record != m_scan.files.constEnd() && record->state == UnitState::Excluded && !isExcluded(path))
                report(path, Message::tr("%1 is no longer excluded.").with(path));
        }

        QSet<QString> knownAsIgnored;
        for (const SpecialPath& special : m_scan.specialPaths) {
            if (special.kind == SpecialPathKind::Generated || special.kind == SpecialPathKind::Unreadable)
                knownAsIgnored.insert(special.path);
        }
        for (const FileRecord& file : m_scan.files) {
            // A generated file may hold the checkout's path. Its template and the build files are compared instead.
            if (file.state == UnitState::Excluded || m_tree.generatedFiles().contains(m_tree.absolutePath(file.path)))
                continue;
            const bool isWalked = std::ranges::binary_search(m_tree.paths(), file.path);
            if (isExcluded(file.path) ||
                (!isWalked && !knownAsIgnored.contains(file.path) && QFileInfo::exists(m_tree.absolutePath(file.path))))
                report(file.path, Message::tr("%1 is now ignored or excluded.").with(file.path));
            else
                compare(file.path, file.hash,
                        file.kind == FileKind::Source ? m_tree.file(file.path).hash : surveyed.value(file.path));
        }
    }

    void compareToolkits(const ScanPlan& plan)
    {
        const QStringList compilers =
            sortedUnique(mapped(plan.units, [](const PlannedUnit& each) { return each.flags.compiler; }));
        compareToolkit(
            cudaToolkitInput, m_options.cudaPath, [&] { return findCudaToolkit(m_options.cudaPath, compilers); },
            Message::tr("The CUDA toolkit has changed since the scan."));
        compareToolkit(
            rocmInput, m_options.rocmPath, [&] { return findRocm(m_options.rocmPath); },
            Message::tr("ROCm's headers have changed since the scan."));
    }

    // As with a toolkit, a machine that has no PyTorch has nothing to compare with.
    void compareTorch()
    {
        const QString scanned = torchAsScanned(m_inputs, m_tree.root());
        if (scanned.isEmpty() && std::ranges::count(m_scan.units, TorchHeaders::StandIn, &Unit::torch) == 0)
            return;
        TorchInstallation torch = TorchInstallation::at(scanned);
        if (!torch.isFound() && (m_options.python.isEmpty() || QFileInfo::exists(m_options.python)))
            torch = findPython(m_options.python).torch;
        if (!torch.isFound())
            return;
        if (scanned.isEmpty())
            report(torchMappingInput,
                   Message::tr("PyTorch is now installed, and the scan used a stand-in for its headers."));
        else if (hashOfTorchHeaders(torch.includeFolder) != m_inputs.hashes[inputPath(m_tree, scanned) + '/'] ||
                 hashOfInput(m_tree, torch.mappingFile) != m_inputs.hashes[torchMappingInput])
            report(torchMappingInput, Message::tr("PyTorch has changed since the scan."));
    }

    // A machine that lacks the toolkit, as the one that runs the gate may, has nothing to compare with.
    void compareToolkit(const QString& key, const QString& requested, const std::function<Toolkit()>& find,
                        const Message& change)
    {
        const bool isNone = requested == ScanOptions::noToolkit;
        if (!m_inputs.hashes.contains(key) || (!isNone && !requested.isEmpty() && !QFileInfo::exists(requested)))
            return;
        if (const Toolkit now = find(); (isNone || now.isFound()) && hashOfToolkit(now) != m_inputs.hashes[key])
            report(key, change);
    }

    void compareHiddenPaths()
    {
        const QStringList known = mapped(m_inputs.outOfView, &HiddenPath::path);
        for (const HiddenPath& hidden : m_tree.outOfView()) {
            if (isNeeded(hidden, m_options) && !known.contains(hidden.path))
                report(hidden.path, Message::tr("%1: %2").with(hidden.path, hidden.reason));
        }
    }

    // A scan of format 1 has no hash of the database or of a response file, but it has the options that they gave.
    void compareCommands(const ScanPlan& plan)
    {
        const auto optionsByFile = [](const QList<Unit>& units) {
            QMap<QString, QStringList> options;
            for (const Unit& unit : units) {
                if (unit.optionsFrom == OptionsSource::Database)
                    options[unit.file] += unit.command + unit.options;
            }
            return options;
        };
        const auto before = optionsByFile(m_scan.units);
        const auto now = optionsByFile(mapped(plan.units, &PlannedUnit::unit));
        for (const QString& path : before.keys() + now.keys()) {
            if (before.value(path) != now.value(path))
                report(path, Message::tr("The options for %1 have changed in the compilation database.").with(path));
        }
        const QMap<QString, QString> others = inputsOfPlan(m_tree, plan, m_options).hashes;
        for (const QString& path : others.keys()) {
            if (path.startsWith('/') && isSourceOrHeader(path))
                report(path, Message::tr("The release that made the scan kept no record of %1.").with(path));
        }
    }

    const ScanResult& m_scan;
    const ScanInputs& m_inputs;
    const ScanOptions& m_options;
    const Catalog m_catalog;
    SourceTree m_tree;
    QMap<QString, Message> m_changes;
};

} // namespace

QList<Message> changesSinceScan(const ScanResult& scan, const ScanOptions& options)
{
    const QFileInfo folder(options.repository);
    if (!folder.isDir() || !folder.isReadable() || (isEmptyFolder(options.repository) && !scan.files.isEmpty())) {
        throw Error(Message::tr("Cannot read the sources: %1 is missing, empty or unreadable. Check them out there, or "
                                "scan them where they are now.")
                        .with(options.repository));
    }
    return ChangeFinder(scan, options).run();
}

void requireCurrentScan(const ScanResult& scan, const ScanOptions& options)
{
    constexpr int mostNamed = 5;
    const QList<Message> changes = changesSinceScan(scan, options);
    if (changes.isEmpty())
        return;
    QList<Message> named = changes.mid(0, mostNamed);
    if (changes.size() > mostNamed)
        named.append(Message::tr("The same goes for %n more file(s).", nullptr, changes.size() - mostNamed));
    throw Error(Message::tr("%1 Scan again first.").with(named));
}

} // namespace portside
