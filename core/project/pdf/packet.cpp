// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "core/project/status/simulationstatus.h"

#include "core/base/model/target.h"
#include "core/project/export/summary.h"
#include "core/project/status/dependencies.h"
#include "core/results/validation/evidencetables.h"
#include "core/review/decisions/dependencyrecord.h"
#include "core/review/decisions/testrun.h"
#include "document.h"

namespace portside {

namespace {

Cell countCell(qsizetype count)
{
    return {QString::number(count), count};
}

class PacketWriter {
public:
    explicit PacketWriter(const Snapshot& project)
        : m_project(project), m_overview(project), m_document(Message::tr("CUDA to ROCm: procurement packet"), project)
    {
    }

    Document write()
    {
        addFirstPage(m_document, m_project, m_overview, false);
        m_document.blocks << Contents();
        addVerdict();
        addScopeBoundary();
        addBlockerRegister();
        addDependencyMap();
        addBuildRecord();
        part(Message::tr("Support matrix"), {"part:support"});
        addRecords("amd-stack");
        addRecords("nvidia-stack");
        addCorrectnessRecord();
        part(Message::tr("Performance record"), {"page:benchmarks"});
        addPerformanceRecord(m_document, m_project);
        part(Message::tr("Operating plan"));
        addRecords("operations", false);
        m_document.heading(Message::tr("Vendors' answers"));
        if (!addRecords("vendor"))
            m_document.say(Message::tr("No evidence: no vendor has answered on package support, operational boundary "
                                       "or acceptance responsibility."),
                           Tone::Doubtful);
        addCountingRules();
        addAnalysersNotes(m_document, m_project);
        return m_document.masked();
    }

private:
    void part(const Message& title, const QStringList& anchors = {})
    {
        m_document.heading(Message::tr("%1. %2").with(++m_parts, title.text()), 1, anchors);
    }

    /// Returns false if there is no record with this name.
    bool addRecords(const QString& name, bool hasHeading = true)
    {
        QList<Record> records = Record::allIn(m_project.log);
        records.removeIf([&](const Record& each) { return each.name != name; });
        for (const Record& record : std::as_const(records)) {
            if (hasHeading)
                m_document.heading(Message::verbatim(record.title), 2);
            const QList<RecordEntry> entries = record.entriesIn(m_project.log);
            if (std::ranges::all_of(entries, [](const RecordEntry& entry) { return entry.event.value.isEmpty(); }))
                m_document.say(Message::tr("No evidence: none of these is recorded: %1.")
                                   .with(mapped(record.items, &RecordItem::label).join(", ")),
                               Tone::Doubtful);
            else
                m_document.table(entriesListing(record, m_project.log));
        }
        return !records.isEmpty();
    }

    void addFindings(const Message& title, const QString& filter, const Message& lastColumn,
                     const std::function<QString(const ListedFinding&)>& lastCell)
    {
        Listing listing{columnTitles(Message::tr("Finding|Owner|Criticality")) << lastColumn.text()};
        QStringList anchors{"findings:" + filter, "findings:" + filter + filters::mayBeBuilt};
        for (const ListedFinding& entry : m_project.findings(filter)) {
            anchors << "findings:cause:" + entry.finding->causeId() << "findings:" + entry.finding->id;
            const QString location = entry.finding->built == Built::No
                                         ? Message::tr("%1, not built").with(locationText(*entry.finding)).text()
                                         : locationText(*entry.finding);
            listing.rows.append({{{(entry.finding->title.text() + '\n' + location).trimmed()},
                                  ownerCell(entry.decision),
                                  {labelOf(entry.decision.criticality)},
                                  {lastCell(entry)}}});
        }
        m_document.heading(Message::tr("%1 (%2)").with(title.text(), listing.rows.size()), 2, anchors);
        m_document.table(listing, m_project.filter.isEmpty() ? Message::tr("None in what was examined.")
                                                             : Message::tr("No finding matches the filter."));
    }

    void addVerdict()
    {
        m_document.heading(Message::tr("Verdict"));
        m_document.heading(Message::verbatim(m_overview.verdict), 2);
        Listing checklist = m_overview.checklist;
        for (qsizetype index = 0; index < checklist.rows.size(); ++index) {
            if (const ChecklistItem& each = m_overview.conditions[index]; each.page == "evidence" && !each.needsGpu)
                checklist.rows[index].cells[0].link = "part:support";
        }
        m_document.table(checklist);
        if (!m_overview.obstacles.rows.isEmpty())
            m_document.heading(Message::tr("What stands in the way"), 2);
        m_document.table(m_overview.obstacles);
        m_document.heading(Message::tr("By class and by layer"), 2);
        m_document.say(Message::verbatim(m_overview.counts));
        m_document.table(m_overview.classes);
        m_document.table(m_overview.layers);
        if (m_overview.trend.x.categories.size() > 2) {
            m_document.heading(Message::verbatim(m_overview.trend.title), 2);
            m_document.blocks << m_overview.trend;
        }
    }

    void addScopeBoundary()
    {
        const ScanResult& scan = m_project.scan;
        part(Message::tr("Scope boundary"), {"units:", "action:settings"});
        m_document.say(
            Message::tr("%1. Portside reads and compiles the code and can simulate its kernels, but never runs it on a "
                        "GPU. A unit that was not examined may have problems that this packet does not list.")
                .with(coverageText(scan)));
        m_document.table(m_overview.coverage);
        m_document.blocks << Paragraph{Message::tr("The appendix lists what was not examined, and why.").text(),
                                       Tone::Plain, "part:notes"};
    }

    void addBlockerRegister()
    {
        part(Message::tr("Blocker register"), {"part:blockers"});
        addFindings(Message::tr("Blocked since; when to revisit"), filters::blockers,
                    Message::tr("Since, and when to look again"), [](const ListedFinding& entry) {
                        const Decision& decision = entry.decision;
                        if (!decision.blockedSince.isValid())
                            return Message::tr("Suggested, not yet decided").text();
                        return decision.blockedSince.toLocalTime().date().toString(Qt::ISODate) + ". " +
                               (decision.revisitWhen.isEmpty()
                                    ? Message::tr("No condition for revisiting is set.").text()
                                    : decision.revisitWhen);
                    });
        addFindings(Message::tr("Silently wrong and open"), filters::silentlyWrong + filters::unhandled,
                    Message::tr("Class"), classText);
        addFindings(Message::tr("Failing at run time, and open"),
                    filters::open + filters::unhandled + termFor("fails", Failure::FailsAtRunTime),
                    Message::tr("Class"), classText);
        const QString forPeople = filters::open + filters::forPeople;
        addFindings(Message::tr("Stopping the build, and open"), forPeople + termFor("fails", Failure::DoesNotBuild),
                    Message::tr("Class"), classText);
        addFindings(Message::tr("To be confirmed, and open"), forPeople + termFor("fails", Failure::NeedsConfirming),
                    Message::tr("Class"), classText);
        addFindings(Message::tr("Critical and open"), filters::critical, Message::tr("Class"), classText);
        addFindings(Message::tr("Handled by the translation, and open until evidence closes them"), filters::handled,
                    Message::tr("With plain renaming"),
                    [](const ListedFinding& entry) { return labelOf(entry.finding->failsAs); });
        addFindings(Message::tr("Accepted risks"), "-detection:gone" + termFor("status", Status::AcceptedRisk),
                    Message::tr("Reason"), [](const ListedFinding& entry) { return entry.decision.reason; });
    }

    void addDependencyMap()
    {
        part(Message::tr("Dependency map"));
        Listing map{columnTitles(Message::tr("Dependency|Kind|Candidate|Names used|Gaps|Release and licence"))};
        Listing gaps{columnTitles(Message::tr("Dependency|Names with no HIP equivalent"))};
        for (const Dependency& dependency : dependenciesOf(m_project.scan)) {
            const DependencyRecord record = DependencyRecord::of(dependency.name, m_project.log);
            QStringList facts;
            for (const DependencyRecord::Field& field : DependencyRecord::fields()) {
                if (!(record.*field.member).isEmpty())
                    facts << field.label.text() + ": " + record.*field.member;
            }
            map.rows.append({{{dependency.label()},
                              {dependency.sort.text()},
                              {dependency.candidate},
                              countCell(dependency.uses.size()),
                              countCell(dependency.gapCount()),
                              recorded(facts.join('\n'))}});
            if (dependency.gapCount() > 0)
                gaps.rows.append(
                    {{{dependency.label()},
                      {mapped(dependency.uses.mid(0, dependency.gapCount()), &LibraryUse::name).join(", ")}}});
        }
        m_document.say(
            Message::tr("A candidate is a replacement to evaluate. It may not give the same results or speed."));
        m_document.table(map, Message::tr("No dependency was found in what was examined."));
        m_document.table(gaps);
    }

    void addBuildRecord()
    {
        part(Message::tr("Build record"), {"page:coverage", m_overview.progress.path().bars[2].link});
        addRecords("build", false);
        m_document.heading(Message::tr("Compile check for each target"), 2);
        m_document.table(m_overview.checks);
        const CurrentChecks checks(m_project.scan, m_project.log);
        addFailedChecks(checks);
        QStringList setups;
        for (const UnitCheck& check : checks.all()) {
            if (!check.compiler.isEmpty())
                setups << Message::tr("Compiled with %1 and the HIP %2 headers. Fixes applied: %3.")
                              .with(check.compiler, check.rocm, labelOf(check.fixes))
                              .text();
        }
        m_document.say(setups.isEmpty()
                           ? Message::tr("No evidence: the translation was not compiled.")
                           : Message::tr("%1 Nothing was linked or run.").with(sortedUnique(setups).join(' ')),
                       setups.isEmpty() ? Tone::Doubtful : Tone::Plain);
    }

    void addFailedChecks(const CurrentChecks& checks)
    {
        constexpr qsizetype mostShown = 20;
        Listing failed{columnTitles(Message::tr("Failed unit|Target|First error"))};
        for (const Unit& unit : m_project.scan.units) {
            for (const QString& target : m_project.scan.info.targets) {
                if (const UnitCheck check = checks.of(unit.id, target); check.state == CheckState::Failed)
                    failed.rows.append(
                        {{{unit.file},
                          {targetLabel(target)},
                          {check.errors.isEmpty() ? check.reason.text()
                                                  : m_document.masker.text(check.errors.first().text).left(200)}}});
            }
        }
        m_document.table({failed.columns, failed.rows.mid(0, mostShown)});
        if (failed.rows.size() > mostShown)
            m_document.say(Message::tr("And %1 more.").with(failed.rows.size() - mostShown));
        // A later note quotes an error, which Coverage shows.
        QList<Message> notes;
        for (const UnitCheck& check : checks.all()) {
            if (!check.notes.isEmpty() && !notes.contains(check.notes.first()))
                m_document.say(notes.emplace_back(check.notes.first()));
        }
    }

    void addCorrectnessRecord()
    {
        const DecisionLog& log = m_project.log;
        part(Message::tr("Correctness record"), {"page:evidence"});
        if (Workload::allIn(log).isEmpty())
            m_document.say(Message::tr("No evidence: no workload is validated."), Tone::Doubtful);
        for (const Workload& workload : Workload::allIn(log)) {
            m_document.heading(Message::tr("Workload: %1").with(workload.name), 2);
            m_document.table(justificationListing(workload, EvidenceScope::of(m_project.scan), log));
        }
        m_document.heading(Message::tr("Test runs"), 2);
        m_document.table(columnsOf(testRunsListing(log), {1, 2, 4, 5, 7}),
                         Message::tr("No evidence: no test results were imported."), Tone::Doubtful);
        if (!TestResults::of(log).runs().isEmpty() &&
            std::ranges::none_of(TestResults::of(log).runs(),
                                 [](const TestRun& run) { return run.vendor == Vendor::Amd; }))
            m_document.say(Message::tr("No evidence: none of them ran on an AMD GPU."), Tone::Doubtful);
        Listing tests = columnsOf(testsListing(m_project.scan, log), {0, 1, 2, 5});
        const auto isFine = [](const Cell& outcome) {
            return outcome.tone == Tone::Good || outcome.tone == Tone::Faint;
        };
        tests.rows.removeIf([&](const Listing::Row& row) { return isFine(row.cells[1]) && isFine(row.cells[2]); });
        m_document.table(tests);
        addSimulations();
        addFindings(Message::tr("Closed numerical findings"),
                    "status:closed -detection:gone" + termFor("layer", Layer::Numerical), Message::tr("Evidence"),
                    [](const ListedFinding& entry) { return entry.decision.evidenceTexts().join('\n'); });
    }

    void addSimulations()
    {
        constexpr qsizetype mostShown = 40;
        const SimulationStatus status(m_project.scan, m_project.log);
        m_document.heading(Message::tr("Simulated kernels"), 2, {"page:kernels", "action:simulate"});
        m_document.say(
            status.hasAny()
                ? Message::tr("Each kernel was interpreted on the CPU, as CUDA and as HIP, on the same inputs. No GPU "
                              "ran it. Each instantiation of a template counts as one kernel.")
                : Message::tr("No evidence: no kernel has a current simulation."),
            status.hasAny() ? Tone::Plain : Tone::Doubtful);
        m_document.table(m_overview.simulations);
        m_document.table(m_overview.counterexamples);

        const Listing& notRun = m_overview.notSimulated;
        m_document.table({notRun.columns, notRun.rows.mid(0, mostShown)});
        if (notRun.rows.size() > mostShown)
            m_document.say(Message::tr("And %1 more.").with(notRun.rows.size() - mostShown));
    }

    void addCountingRules()
    {
        Listing rules{columnTitles(Message::tr("Term|Meaning"))};
        for (const Message& rule :
             {Message::tr("Unit|A translation unit: one file with one compile command. The required units are the "
                          "compilation database's entries inside the repository, plus the CUDA sources that it omits."),
              Message::tr("Examined|Parsed by Clang without errors, using its real compile command. A partial unit had "
                          "errors, guessed options or no CUDA toolkit."),
              Message::tr("Finding|One dependency or behaviour that needs one decision, however many locations share "
                          "it. The number of findings does not measure the work."),
              Message::tr("Open|Neither resolved nor gone. This includes findings in progress, and those whose code, "
                          "compiler options or pinned versions changed after they were resolved."),
              Message::tr(
                  "Resolved|Closed with evidence, or marked as an accepted risk or a false positive with a reason."),
              Message::tr("Gone|Its code was deleted, or a scan that was at least as thorough no longer reports it. "
                          "Gone findings are not in the tables."),
              Message::tr("Blocker|An open finding whose class is \"currently blocked\". For an unclassified finding, "
                          "the suggested class counts."),
              Message::tr(
                  "Silently wrong|The code compiles for the target, but can give different results without any error."),
              Message::tr("Simulated|Interpreted on the CPU, as CUDA and as HIP. \"Same\" means that both agreed on "
                          "the inputs that were tried. It can close a finding about wavefronts, but it meets no "
                          "condition that needs a GPU."),
              Message::tr(
                  "Suggested|The class that Portside's rule proposes. It is never counted as a person's decision."),
              Message::tr(
                  "No evidence|Nothing in the project shows whether the condition holds. It is never counted as met.")})
            rules.rows.append({mapped(columnTitles(rule), [](const QString& text) { return Cell{text}; })});
        m_document.heading(Message::tr("Counting rules"));
        m_document.say(Message::tr(
            "This packet gives counts with their denominators. It gives no score and no estimate of work."));
        m_document.table(rules);
    }

    const Snapshot& m_project;
    Overview m_overview;
    Document m_document;
    int m_parts = 0;
};

} // namespace

Document packetReport(const Snapshot& project)
{
    return PacketWriter(project).write();
}

} // namespace portside
