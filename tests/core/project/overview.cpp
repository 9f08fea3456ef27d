// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/project/status/overview.h"
#include "core/project/pdf/document.h"
#include "core/review/decisions/proof.h"

#include "core/results/benchmarks/criteria.h"
#include "core/results/validation/records.h"
#include "core/review/decisions/stack.h"
#include "tests/support/results.h"
#include "tests/support/triaged.h"

namespace portside::testing {
namespace {

QString statesOf(const Snapshot& project)
{
    return mapped(checklistOf(project, {project.scan, project.log}),
                  [](const ChecklistItem& item) { return nameOf(item.state()); })
        .join(", ");
}

QString rowOf(const Listing& listing, const QString& title)
{
    const auto row =
        std::ranges::find(listing.rows, title, [](const Listing::Row& each) { return each.cells[0].text.trimmed(); });
    return row == listing.rows.end() ? QString() : mapped(row->cells.mid(1), &Cell::text).join(' ');
}

} // namespace

class OverviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsSuggestedClassesSeparately()
    {
        Triaged team;
        const Snapshot project = team.snapshot();
        const Overview overview(project);
        QCOMPARE(rowOf(overview.obstacles, "Blockers"), "1 1 1");
        QCOMPARE(rowOf(overview.obstacles, "Silently wrong, and not handled"), "1 0 1");
        QCOMPARE(rowOf(overview.classes, "redesign"), "1 0 0 0 0 0 1 0");
        QCOMPARE(rowOf(overview.classes, "currently blocked"), "");
        QCOMPARE(rowOf(overview.classes, "suggested: currently blocked"), "1 1 1 0 0 0 0 0");
        QCOMPARE(rowOf(overview.coverage, "All"), "2 0 2 0 0 0");
        for (const Listing::Row& row : overview.obstacles.rows + overview.classes.rows + overview.layers.rows) {
            for (const Cell& cell : row.cells.mid(1))
                QCOMPARE(cell.link.isEmpty() ? 0 : project.findings(cell.link.section(':', 1)).size(),
                         qsizetype(*cell.number));
        }
    }

    void countsHandledFindingsApart()
    {
        Reviewer lead(Files{{"a.cu", Triaged::ballot}});
        const Snapshot project{"p", lead.project.lastScan(), lead.project.decisions(), lead.project.options()};
        const Overview overview(project);
        QCOMPARE(rowOf(overview.obstacles, "Silently wrong, and not handled"), "");
        QCOMPARE(rowOf(overview.obstacles, "Handled by the translation (still open)"), "3 3 3");
        VERIFY_CONTAINS(overview.counts, "The translation handles 3 of the open ones.");
        QCOMPARE(project.findings("is:pending is:handled fails:silently").size(), 1);
    }

    void aFilterNarrowsTheCountsAndNotTheVerdict()
    {
        Triaged team;
        const Overview filtered(team.snapshot("class:redesign"));
        QCOMPARE(filtered.counts, "1 finding: 1 open, 0 resolved, 0 gone.");
        QCOMPARE(filtered.verdict, "Not ready: 0 of 5 conditions met, 1 not met, 4 without evidence");
        VERIFY_CONTAINS(errorOf([&] { team.snapshot("class:nice").findings(); }), "class cannot be");
    }

    void theWorkListPrintsAdviceOnce()
    {
        Reviewer team(Files{{"a.cu", voting("f")},
                            {"Makefile", "all:\n\tnvcc --expt-relaxed-constexpr a.cu\n"},
                            {"Dockerfile", "FROM nvidia/cuda:12.4.0-devel-ubuntu22.04\n"}});
        const Snapshot project{"p", team.project.lastScan(), team.project.decisions(), team.project.options()};
        const Document document = workList(project);
        QString text;
        for (const Block& block : document.blocks) {
            if (const auto* paragraph = std::get_if<Paragraph>(&block))
                text += paragraph->text + '\n';
        }
        for (const char* rule : {"build.nvcc-flag", "deploy.container"}) {
            const Finding* finding = findingOf(project.scan, rule);
            QVERIFY2(finding, rule);
            const QList<Step> steps = finding->occurrences.first().steps;
            VERIFY_CONTAINS(text, steps.first().text.text());
            VERIFY_CONTAINS(text, "Proposal: " + finding->proposal.text());
            QCOMPARE(text.count(steps.last().text.text()), 1);
        }
    }

    void isReadyOnlyWithAllTheEvidence()
    {
        Lab lab;
        Snapshot project{.scan = {.info = {.targets = {"gfx942"}}, .units = {{.id = "u", .state = UnitState::Parsed}}},
                         .log = lab.log};
        QCOMPARE(statesOf(project), "no evidence, no evidence, no evidence, no evidence, no evidence");

        for (const Record& record : Record::allIn(lab.log)) {
            QMap<QString, QString> typed;
            for (const RecordItem& item : record.items)
                typed.insert(item.name, item.kind == RecordItem::Kind::Date ? "today" : QString(64, 'a'));
            lab.log.record(record.fill(typed, lab.log), "lead");
        }
        Workload workload = Workload::named("w", lab.log);
        workload.tolerance.absolute = 0;
        lab.log.record({workload.record(), Criterion{"under 1 s"}.record()}, "lead");
        for (const ValidationCategory category : valuesOf<ValidationCategory>())
            lab.log.record({workload.set(category, {{"t"}}, {}, lab.log)}, "lead");
        lab.add("hip", "name,time (ms)\nk,1\n", describedOn("MI300X"));
        for (const char* gpu : {"MI300X", "H100"})
            lab.import("tests", junit("<testcase name='t'/>") + "<!--" + gpu + "-->",
                       {.fields = {{RunField::Gpu, gpu}}});
        project.log = lab.log;
        QCOMPARE(statesOf(project), "no evidence, met, met, met, met");

        const QString fixes = fixesHashes(project.scan, Translation(project.scan, project.log)).value("u");
        project.scan.checks = {{.unit = "u", .target = "gfx942", .state = CheckState::Passed, .fixesHash = fixes}};
        QCOMPARE(Overview(project).verdict, "Ready: all 5 conditions are met");
        project.log.record({stack::pin(StackItem::Runtime, "8")}, "lead");
        project.scan.checks[0].state = CheckState::Failed;
        QCOMPARE(statesOf(project), "not met, no evidence, no evidence, no evidence, met");
        project.log.record({{stack::nvidiaSubject, "driver", "600"}}, "lead");
        QVERIFY(statesOf(project).endsWith("no evidence"));
    }

    void aFallbackNeedsTheSameCodeAndAWorkingSuite()
    {
        Lab lab;
        int day = 0;
        const auto fallbackAfter = [&](const QByteArray& more, const QString& commit) {
            lab.import("tests", junit("<testcase name='t'/>" + more, ++day),
                       {.fields = {{RunField::Gpu, "H100"}, {RunField::Commit, commit}}});
            return statesOf({.scan = {.info = {.commit = "abcdef0123456"}}, .log = lab.log}).section(", ", -1);
        };
        QCOMPARE(fallbackAfter({}, "1234567"), "no evidence");
        QCOMPARE(fallbackAfter("<error message='set-up crashed'/>", "abcdef0"), "not met");
        QCOMPARE(fallbackAfter({}, "abcdef0"), "met");
    }

    void excludingAllCudaIsNoCoverage()
    {
        const ScanResult scan{
            .units = {{.dialect = Dialect::Cxx, .state = UnitState::Parsed}, {.state = UnitState::Excluded}}};
        QCOMPARE(judgeCoverage(scan).state, CriterionState::NoEvidence);
        VERIFY_CONTAINS(judgeCoverage(scan, 0).text.text(), "does not count 1 excluded unit.");
    }

    void followsOpenFindingsThroughScansAndDecisions()
    {
        const QDateTime start(QDate(2026, 3, 1), QTime(12, 0));
        const DecisionLog log({{"1", "lead", start.addDays(1), "a", field::status, "closed", {}, {"old"}},
                               {"2", "lead", start.addDays(1), "a", "evidence/1", Proof{"a test"}.toJson()}});
        const QList<ScanFindings> scans{{1, start, {{"a", {"old"}}, {"b", {}}}},
                                        {2, start.addDays(5), {{"a", {"new"}}, {"b", {}}, {"c", {}}}}};
        const Chart trend = trendChart(scans, {}, log, 7);
        QCOMPARE(trend.x.categories, (QStringList{"2026-03-01", "2026-03-02", "2026-03-06", "now"}));
        QCOMPARE(mapped(trend.series[0].points, &Point::y), (QList<double>{2, 1, 3, 7}));
    }

    void showsEveryReopeningWhenItHappened()
    {
        const QDateTime start(QDate(2026, 3, 1), QTime(12, 0));
        const Fingerprint first{"code", "-O2", {"gfx942"}};
        const QString runtime = nameOf(StackItem::Runtime);
        Fingerprint upgraded = first;
        upgraded.pins[runtime] = "7.2";
        const DecisionLog log({{"1", "lead", start.addDays(1), stack::subject, runtime, "7.0"},
                               {"2", "lead", start.addDays(1), "a", "evidence/1", Proof{"a test"}.toJson()},
                               {"3", "lead", start.addDays(1), "a", field::status, "closed", {}, first},
                               {"4", "lead", start.addDays(2), stack::subject, runtime, "7.2", {"1"}},
                               {"5", "lead", start.addDays(3), "a", field::status, "closed", {"3"}, upgraded}});
        const QList<ScanFindings> scans{{1, start, {{"a", first}}},
                                        {2, start.addDays(5), {{"a", {"code", "-O3", {"gfx942"}}}}},
                                        {3, start.addDays(6), {{"a", first}}}};
        QCOMPARE(mapped(trendChart(scans, {.findings = {{.id = "a"}}}, log, 0).series[0].points, &Point::y),
                 (QList<double>{1, 0, 1, 0, 1, 0, 0}));

        Reviewer lead({{"a.cu", usesCuda}});
        const Finding finding = lead.project.lastScan().findings.first();
        QCOMPARE(lead.project.findingsOfScans().first().fingerprints[finding.subject()], finding.fingerprint);
    }
};

PORTSIDE_SUITE(OverviewTest)

} // namespace portside::testing

#include "overview.moc"
