// SPDX-License-Identifier: GPL-3.0-or-later
#include "scanner.h"

#include "builtcode.h"
#include "core/analysis/rules/analyse.h"
#include "core/base/util/allocation.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/base/util/programs.h"
#include "core/source/compiledb/installedheaders.h"
#include "core/source/compiledb/repositoryidentity.h"
#include "core/source/lexer/chevrons.h"
#include "core/source/pytorch/torchunits.h"
#include "forcedbranches.h"
#include "jobrunner.h"
#include "recordedinputs.h"
#include "resultcache.h"
#include "sideunits.h"

#include "core/analysis/rules/sharedcauses.h"
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QScopeGuard>
#include <QTemporaryFile>

#include <future>

namespace portside {
namespace {

// Maps a location in a source string to the file that contains the string.
Diagnostic onDisk(const Diagnostic& diagnostic, const SourceFile& source)
{
    if (!source.host || diagnostic.file != source.path || diagnostic.line > source.text.lines().lineCount())
        return diagnostic;
    const int offset = source.text.lines().rangeOf(diagnostic.line).begin + diagnostic.column - 1;
    const LineIndex& lines = source.host->text.lines();
    return {source.host->path, lines.lineOf(offset), lines.columnOf(offset), diagnostic.text};
}

class Scanner {
public:
    Scanner(const ScanOptions& options, const ScanControl& control)
        : m_options(options), m_control(control), m_catalog(Catalog::of(options)), m_tree(options.repository),
          m_checkout(std::async(workerCount(control.workers) > 1 ? std::launch::async : std::launch::deferred,
                                &Scanner::readCheckout, this)),
          m_plan(planScan(m_tree, m_catalog, options)), m_command(m_plan, m_tree.root()),
          m_runner(control, m_tree, m_command)
    {
        describeScan();
    }

    std::optional<ScanResult> run()
    {
        // Taken first, so that a file that changes during the scan makes the scan stale.
        ScanInputs inputs = inputsOfPlan(m_tree, m_plan, m_options);
        std::optional<ScanResult> result = findOrExamine();
        if (result) {
            addMissingHeaders(inputs, m_tree, m_plan, result->units);
            result->inputs = inputs;
            result->identity = m_checkout.get().identity;
        }
        return result;
    }

    QList<Unit> run(Shard shard)
    {
        m_plan.units.removeIf(std::not_fn(&PlannedUnit::needsParsing));
        m_plan.units = shard.shareOf(m_plan.units);
        parseUnits(m_plan.units);
        m_runner.cache().shrink();
        return mapped(m_plan.units, &PlannedUnit::unit);
    }

private:
    struct CheckoutFacts {
        ScanInfo info;
        Survey survey;
        RepositoryIdentity identity;
    };

    // This runs beside the planner, so it reads only what the walk found, and no file through the tree.
    CheckoutFacts readCheckout() const
    {
        CheckoutFacts checkout{.survey = surveyRepository(m_tree, m_catalog, m_options, m_control.stopToken),
                               .identity = identityOf(m_tree)};
        describeCheckout(m_tree, m_options, checkout.info);
        return checkout;
    }

    const Survey& survey() const { return m_checkout.get().survey; }

    std::optional<ScanResult> findOrExamine()
    {
        ResultCache results(m_control.cacheFolder, m_tree.root(), m_command.scratchFolder());
        const QStringList key = m_runner.cache().entries().isEnabled() ? keyOfResult() : QStringList();
        std::optional<ScanResult> result = m_control.stopToken.stop_requested() ? std::nullopt : results.find(key);
        if (result) {
            result->info.time = m_info.time;
            result->info.commit = m_info.commit;
            result->info.dirty = m_info.dirty;
            return result;
        }
        result = examine();
        m_facts = {};
        returnFreedMemory();
        if (result && m_runner.isRepeatable() && !key.isEmpty())
            results.store(key, *result, m_runner.cache().entries());
        return result;
    }

    std::optional<ScanResult> examine()
    {
        parseUnits(m_plan.units);
        m_sideUnits = planSideUnits(programSoFar(UnreachedFiles::Include), m_tree, m_options);
        for (PlannedUnit& planned : m_sideUnits)
            addPythonOptions(planned, m_plan, m_tree);
        parseUnits(m_sideUnits);
        parseForcedBranches(planForcedBranchParses(programSoFar(UnreachedFiles::Omit)));
        m_runner.cache().shrink();
        if (m_control.stopToken.stop_requested())
            return std::nullopt;
        return resultSoFar(UnreachedFiles::Include);
    }

    QStringList keyOfResult()
    {
        QStringList key = ResultCache::keyOf(m_tree, m_plan, survey(), m_options);
        key += mapped(m_info.notes, &Message::english);
        if (m_plan.usesTorch())
            key << m_plan.python.torch.version << hashOfBytes(bytesOrNothing(m_plan.python.torch.mappingFile));
        for (const PlannedUnit& planned : std::as_const(m_plan.units))
            key += planned.needsParsing() ? m_runner.cache().keyOf(jobFor(planned)) : QStringList();
        return key;
    }

    void describeScan()
    {
        const ScanInfo& ofCheckout = m_checkout.get().info;
        m_info = {.time = QDateTime::currentDateTimeUtc(),
                  .commit = ofCheckout.commit,
                  .dirty = ofCheckout.dirty,
                  .targets = mapped(mapped(m_options.targets, Target::parse), &Target::name),
                  .tools = {{"Portside", PORTSIDE_VERSION}, {"Catalog", m_catalog.origin()}},
                  .notes = m_plan.notes + ofCheckout.notes,
                  .hasDualBuild = !m_tree.dualBuildFiles().isEmpty()};
        if (!m_options.teamNames.isEmpty())
            m_info.tools.insert("Own mappings", QString::number(m_options.teamNames.size()));
        if (m_plan.cuda.isFound())
            m_info.tools.insert("CUDA toolkit", m_plan.cuda.version);
        if (m_plan.rocm.isFound())
            m_info.tools.insert("HIP headers", m_plan.rocm.version);
        if (m_plan.usesTorch())
            m_info.tools.insert("PyTorch", m_plan.python.torch.version);
    }

    void parseUnits(QList<PlannedUnit>& units)
    {
        QList<PlannedUnit*> pending;
        for (PlannedUnit& planned : units) {
            if (planned.needsParsing())
                pending.append(&planned);
            else
                m_finished.append(&planned);
        }
        const QList<ParseJob> jobs = mapped(pending, [this](const PlannedUnit* planned) { return jobFor(*planned); });
        m_runner.run(jobs, [&](int index, const UnitFacts& facts) {
            pending[index]->unit.arguments = m_command.forDisplay(jobs[index].request.arguments);
            record(*pending[index], facts);
            if (m_control.onUnit)
                m_control.onUnit(int(m_finished.size()), int(m_plan.units.size() + m_sideUnits.size()),
                                 pending[index]->unit);
            publishInterimResult();
        });
    }

    void parseForcedBranches(const QList<ForcedBranchParse>& parses)
    {
        const auto jobOf = [this](const ForcedBranchParse& parse) {
            ParseJob job = jobFor(*parse.unit);
            job.confirmErrors = false;
            for (auto text = parse.texts.begin(); text != parse.texts.end(); ++text)
                job.request.overlays.insert(m_tree.absolutePath(text.key()), text.value());
            return job;
        };
        m_runner.run(mapped(parses, jobOf), [&](int index, const UnitFacts& facts) {
            m_facts.addForcedBranchParse(parses[index].unit->unit.id, index + 1, facts);
        });
    }

    /// The files that Clang accepts only once `<< <` is joined to `<<<`, keyed by absolute path.
    QMap<QString, QByteArray> joinedTextsOf(const PlannedUnit& planned)
    {
        QMap<QString, QByteArray> texts;
        for (const QString& path : planned.closure.files) {
            if (!m_joinedTexts.contains(path)) {
                const SourceText& text = m_tree.file(path).text;
                const QByteArray joined = withChevronsJoined(text);
                m_joinedTexts.insert(path, joined == text.bytes() ? QByteArray() : joined);
            }
            if (!m_joinedTexts[path].isEmpty())
                texts.insert(m_tree.absolutePath(path), m_joinedTexts[path]);
        }
        return texts;
    }

    ParseJob jobFor(const PlannedUnit& planned)
    {
        ParseRequest request = m_command.requestFor(m_tree.absolutePath(planned.unit.file), planned.flags);
        request.wantsBodies = planned.unit.hasDeviceCode() || planned.closure.reachesToolkit;
        if (const SourceFile& source = m_tree.file(planned.unit.file); source.host)
            request.overlays.insert(request.file, source.text.bytes());
        request.overlays.insert(joinedTextsOf(planned));
        const auto identityOf = [this](const QString& path) { return path + m_tree.file(path).hash; };
        return {.unit = &planned,
                .request = request,
                .confirmErrors = planned.unit.reasons.isEmpty(),
                .sourcesHash = hashOfParts(mapped(planned.closure.files, identityOf)),
                .searchFolders = m_command.searchFolders(planned.flags)};
    }

    void record(PlannedUnit& planned, const UnitFacts& facts)
    {
        Unit& unit = planned.unit;
        m_finished.append(&planned);
        if (const Message failure =
                facts.failure.isEmpty() ? fileThatChanged(m_tree, facts, joinedTextsOf(planned)) : facts.failure;
            !failure.isEmpty()) {
            unit.state = UnitState::Failed;
            unit.reasons = {failure, Message::tr("Only its tokens were examined.")};
            unit.tool = "Portside " PORTSIDE_VERSION;
            return;
        }
        unit.diagnostics =
            mapped(facts.diagnostics, [&](const Diagnostic& each) { return onDisk(each, m_tree.file(unit.file)); });
        unit.errorCount = facts.errorCount;
        unit.reasons += adviceForMissingHeaders(facts.missingHeaders, m_tree, planned.flags.includeFolders);
        // Its `#include` of PyTorch may be in an inactive `#if` branch.
        if (!facts.readsTorch)
            unit.torch = TorchHeaders::None;
        if (unit.torch == TorchHeaders::StandIn) {
            unit.reasons.append(
                facts.errorCount == 0
                    ? Message::tr("It was parsed against Portside's stand-in for PyTorch's headers.")
                    : Message::tr("It was parsed against Portside's stand-in for PyTorch's headers, so its errors may "
                                  "only show what the stand-in lacks."));
        }
        if (facts.errorCount > 0) {
            unit.reasons.append(Message::tr("Clang reported %n errors. The first is %1", nullptr, facts.errorCount)
                                    .with(unit.diagnostics.first().toString()));
        }
        unit.state = unit.reasons.isEmpty() ? UnitState::Parsed : UnitState::Partial;
        unit.method = Method::Ast;
        unit.tool = facts.tool;
        m_info.tools.insert("Clang", facts.tool);
        m_facts.add(unit.id, unit.state, facts);
    }

    // At most a tenth of the time goes to results that will be replaced.
    void publishInterimResult()
    {
        if (!m_control.onInterimResult || !m_nextInterim.hasExpired() || m_finished.size() >= m_plan.units.size())
            return;
        QElapsedTimer timer;
        timer.start();
        m_control.onInterimResult(resultSoFar(UnreachedFiles::Omit));
        m_nextInterim.setRemainingTime(std::max<qint64>(2000, 10 * timer.elapsed()));
    }

    Program programSoFar(UnreachedFiles unreachedFiles)
    {
        // This restores the plans' order, whichever worker was faster.
        std::ranges::sort(m_finished, {},
                          [](const PlannedUnit* planned) { return std::pair(!planned->unit.isRequired, planned); });
        return {m_tree, survey(), m_finished, m_facts, m_catalog, m_options, unreachedFiles};
    }

    ScanResult resultSoFar(UnreachedFiles unreachedFiles)
    {
        const Program program = programSoFar(unreachedFiles);
        ScanResult result = analyse(program, m_plan.python.torch, workerCount(m_control.workers));
        const ScanInfo found = std::exchange(result.info, m_info);
        result.info.notes += found.notes;
        result.info.counts = found.counts;
        result.units = mapped(m_finished, &PlannedUnit::unit);
        for (Unit& unit : result.units)
            unit.file = unit.isRequired ? unit.file : m_tree.file(unit.file).onDisk().path;
        if (const Message note = noteOnTorchStandIn(result.units, m_plan); !note.isEmpty())
            result.info.notes.append(note);
        for (auto excluded = m_plan.excluded.cbegin(); excluded != m_plan.excluded.cend(); ++excluded)
            result.files.insert(excluded.key(),
                                {.path = excluded.key(), .state = UnitState::Excluded, .reason = excluded.value()});
        markBuiltCode(result, m_plan, m_facts, program);
        assignCauses(result);
        // The check needs these, and the checkout does not have them.
        for (const auto& [path, bytes] : m_plan.generatedFiles.asKeyValueRange()) {
            if (result.files.contains(inputPath(m_tree, path)))
                result.texts.insert(hashOfBytes(bytes), bytes);
        }
        return result;
    }

    const ScanOptions& m_options;
    const ScanControl& m_control;
    const Catalog m_catalog;
    SourceTree m_tree;
    std::shared_future<CheckoutFacts> m_checkout;
    ScanPlan m_plan;
    ClangCommand m_command;
    JobRunner m_runner;
    ScanInfo m_info;
    QList<PlannedUnit> m_sideUnits;
    QList<const PlannedUnit*> m_finished;
    JoinedFacts m_facts;
    /// Empty for a file that needs no joining.
    QHash<QString, QByteArray> m_joinedTexts;
    QDeadlineTimer m_nextInterim;
};

} // namespace

std::optional<ScanResult> scanRepository(const ScanOptions& options, const ScanControl& control)
{
    const auto afterwards = qScopeGuard(returnFreedMemory);
    return Scanner(options, control).run();
}

QList<Unit> scanShard(const ScanOptions& options, const ScanControl& control, Shard shard)
{
    // A shard's only output is the cache, so a cache that cannot be written is an error here.
    if (control.cacheFolder.isEmpty() || !QDir().mkpath(control.cacheFolder) ||
        !QTemporaryFile(control.cacheFolder + "/XXXXXX").open())
        throw Error(Message::tr("A shard needs a writable cache folder, and \"%1\" is not one. Give one with --cache.")
                        .with(control.cacheFolder));
    return Scanner(options, control).run(shard);
}

} // namespace portside
