// SPDX-License-Identifier: GPL-3.0-or-later
#include "scanner.h"

#include "clangcommand.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/programs.h"
#include "core/inventory/gitrepository.h"
#include "headerplan.h"
#include "parsepool.h"
#include "scanresults.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QThread>

namespace portside {
namespace {

class Scanner {
public:
    Scanner(const ScanOptions& options, const ScanControl& control)
        : m_options(options), m_control(control), m_catalog(Catalog::bundled()), m_tree(options.repository),
          m_plan(planScan(m_tree, m_catalog, options)), m_command(m_plan, m_tree.root())
    {
        describeScan();
        for (PlannedUnit& planned : m_plan.units) {
            if (planned.needsParsing())
                m_pending.append(&planned);
            else
                m_finished.append(&planned);
        }
    }

    std::optional<ScanResult> run()
    {
        QList<ParseJob> jobs = mapped(m_pending, [&](PlannedUnit* planned) { return jobFor(*planned); });
        const QList<ParseRequest> precompilations =
            m_control.precompileHeaders ? sharePrecompiledHeaders(jobs) : QList<ParseRequest>();
        ParsePool pool(precompilations, jobs, workerSettings(),
                       m_control.workers > 0 ? m_control.workers : QThread::idealThreadCount());
        while (const auto result = pool.takeResult(m_control.stopToken)) {
            PlannedUnit& planned = *m_pending[result->first];
            record(planned, result->second);
            if (m_control.onUnit)
                m_control.onUnit(int(m_finished.size()), int(m_plan.units.size()), planned.unit);
            publishInterimResult();
        }
        if (m_control.stopToken.stop_requested())
            return std::nullopt;
        return resultSoFar(StrayFiles::Include);
    }

private:
    void describeScan()
    {
        const GitRepository git(m_tree.root());
        m_info = {.time = QDateTime::currentDateTimeUtc(),
                  .commit = git.headCommit(),
                  .dirty = git.isDirty(),
                  .targets = mapped(mapped(m_options.targets, Target::parse), &Target::name),
                  .tools = {{"Portside", PORTSIDE_VERSION}, {"Catalog", m_catalog.origin()}},
                  .notes = m_plan.notes};
        if (m_plan.cuda.isFound())
            m_info.tools.insert("CUDA toolkit", m_plan.cuda.version);
        if (m_plan.rocm.isFound())
            m_info.tools.insert("HIP headers", m_plan.rocm.version);
    }

    WorkerSettings workerSettings() const
    {
        WorkerSettings settings = m_control.workerSettings;
        if (settings.program.isEmpty())
            settings.program = helperProgram("portside-worker");
        if (!QFileInfo(settings.program).isExecutable())
            throw Error(
                Message::tr("Cannot scan: %1 is missing. Install Portside again.").with(settings.program).text());
        return settings;
    }

    ParseJob jobFor(PlannedUnit& planned) const
    {
        const ParseRequest request = m_command.requestFor(m_tree.absolutePath(planned.unit.file), planned.flags);
        planned.unit.arguments = m_command.forDisplay(request.arguments);
        return {.request = request, .confirmErrors = planned.unit.reasons.isEmpty()};
    }

    QList<ParseRequest> sharePrecompiledHeaders(QList<ParseJob>& jobs) const
    {
        QList<ParseRequest> requests;
        QHash<const PlannedUnit*, int> precompilationOf;
        for (const SharedHeaders& group : planSharedHeaders({m_pending.begin(), m_pending.end()}, m_tree.root())) {
            const QString path = m_command.scratchPath(QString("shared%1.h").arg(requests.size()));
            const auto includeLine = [](const QString& header) { return "#include <" + header + ">\n"; };
            writeAtomically(path, mapped(group.headers, includeLine).join(QString()).toUtf8());
            for (const PlannedUnit* unit : group.units)
                precompilationOf.insert(unit, int(requests.size()));
            requests.append(m_command.requestFor(path, group.flags));
            requests.last().precompileTo = path + ".ast";
        }
        for (qsizetype index = 0; index < jobs.size(); ++index)
            jobs[index].precompilation = precompilationOf.value(m_pending[index], -1);
        return requests;
    }

    // Offsets from other bytes than those that were tokenised would mark and edit the wrong text.
    Message fileThatChanged(const UnitFacts& facts)
    {
        for (const FileFacts& file : facts.files) {
            const QString hash = m_tree.file(file.path).hash;
            if (!file.hash.isEmpty() && !hash.isEmpty() && file.hash != hash)
                return Message::tr("%1 changed during the scan.").with(file.path);
        }
        return {};
    }

    void record(PlannedUnit& planned, const UnitFacts& facts)
    {
        Unit& unit = planned.unit;
        m_finished.append(&planned);
        if (const Message failure = facts.failure.isEmpty() ? fileThatChanged(facts) : facts.failure;
            !failure.isEmpty()) {
            unit.state = UnitState::Failed;
            unit.reasons = {failure, Message::tr("Only its tokens were examined.")};
            unit.tool = "Portside " PORTSIDE_VERSION;
            return;
        }
        if (facts.errorCount > 0) {
            unit.reasons.append(Message::tr("Errors from Clang: %1. The first is %2")
                                    .with(facts.errorCount, facts.diagnostics.first().toString()));
        }
        unit.state = unit.reasons.isEmpty() ? UnitState::Parsed : UnitState::Partial;
        unit.method = Method::Ast;
        unit.tool = facts.tool;
        unit.diagnostics = facts.diagnostics;
        m_info.tools.insert("Clang", facts.tool);
        m_facts.add(unit.id, unit.state, facts);
    }

    // At most a tenth of the time goes to results that will be replaced.
    void publishInterimResult()
    {
        if (!m_control.onInterimResult || !m_nextInterim.hasExpired() || m_finished.size() == m_plan.units.size())
            return;
        QElapsedTimer timer;
        timer.start();
        m_control.onInterimResult(resultSoFar(StrayFiles::Omit));
        m_nextInterim.setRemainingTime(std::max<qint64>(2000, 10 * timer.elapsed()));
    }

    ScanResult resultSoFar(StrayFiles strayFiles)
    {
        // They point into one list, so this restores the plan's order whichever worker was faster.
        std::ranges::sort(m_finished);
        ScanResult result = analyse(Program(m_tree, m_finished, m_facts, m_catalog, m_options, strayFiles));
        result.info = m_info;
        result.units = mapped(m_finished, &PlannedUnit::unit);
        for (auto excluded = m_plan.excluded.cbegin(); excluded != m_plan.excluded.cend(); ++excluded)
            result.files.insert(excluded.key(),
                                {.path = excluded.key(), .state = UnitState::Excluded, .reason = excluded.value()});
        return result;
    }

    const ScanOptions& m_options;
    const ScanControl& m_control;
    const Catalog& m_catalog;
    SourceTree m_tree;
    ScanPlan m_plan;
    ClangCommand m_command;
    ScanInfo m_info;
    QList<PlannedUnit*> m_pending;
    QList<const PlannedUnit*> m_finished;
    JoinedFacts m_facts;
    QDeadlineTimer m_nextInterim;
};

} // namespace

std::optional<ScanResult> scanRepository(const ScanOptions& options, const ScanControl& control)
{
    return Scanner(options, control).run();
}

} // namespace portside
