// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/translatorrun.h"
#include "core/project/status/checklist.h"
#include "core/results/benchmarks/criteria.h"
#include "core/review/decisions/closure.h"
#include "core/review/decisions/stack.h"
#include "core/review/decisions/testrun.h"
#include "core/review/evidence/junit.h"
#include "tests/support/results.h"

#include <QTest>

namespace portside::testing {

namespace {

const QByteArray passingCase = "<testcase classname='Count' name='MatchesCpu'/>";
const QByteArray failingCase = "<testcase classname='Count' name='MatchesCpu'><failure/></testcase>";

QByteArray timeOfK(const QByteArray& milliseconds)
{
    return "name,time (ms)\nk," + milliseconds + '\n';
}

/// A port to gfx942 with one silently wrong finding.
struct PortToMi300 : Lab {
    PortToMi300()
    {
        scan.info = {.commit = "abcdef0123456", .targets = {"gfx942@7.0"}};
        workload.tolerance.absolute = 0;
        log.record({workload.record()}, "lead");
    }

    void test(const QByteArray& cases, const QString& gpu, const QString& commit = {}, const QString& file = "hip.xml")
    {
        import("tests", junit(cases, ++day), {.fields = {{RunField::Gpu, gpu}, {RunField::Commit, commit}}}, file);
    }

    void importAll(const QString& kind, const Files& files, ImportRequest request)
    {
        for (auto file = files.begin(); file != files.end(); ++file) {
            folder.write(file.key(), *file);
            request.paths << folder.path(file.key());
        }
        log.record(importerOf(kind).read(request, {{}, scan, log}).changes, "lead");
    }

    QList<Proof> proofsOf(const QStringList& evidence) const
    {
        return mapped(evidence, [this](const QString& text) { return Proof::read(text, {folder.root()}); });
    }

    QString objection(const QStringList& evidence) const
    {
        return objectionTo(Status::Closed, finding, {proofsOf(evidence), {}, EvidenceScope::of(scan)}, log).text();
    }

    void close(const QString& evidence)
    {
        log.record(changeStatus(Status::Closed, finding, {proofsOf({evidence})}, log), "lead");
    }

    void compare(const QString& place, const QByteArray& output, const QString& gpu = {})
    {
        folder.write(place + "/ref.csv", "1\n2\n");
        folder.write(place + "/out.csv", output);
        const auto comparison =
            ArrayComparison::of(NumberArray::read(folder.path(place + "/ref.csv")),
                                NumberArray::read(folder.path(place + "/out.csv")), workload.tolerance);
        log.record({workload.add(comparison, gpu, EvidenceScope::of(scan), log)}, "lead");
    }

    QString cell(ValidationCategory category = ValidationCategory::Tolerance) const
    {
        return nameOf(stateOf(workload.criterionResultsOf(category, EvidenceScope::of(scan), log)));
    }

    ChecklistItem condition(int index) const
    {
        return checklistOf({.scan = scan, .log = log}, CurrentChecks(scan, log))[index];
    }
    QString performance() const { return nameOf(condition(2).state()); }

    Finding finding{.id = "0123456789abcdef",
                    .layer = Layer::Numerical,
                    .failsAs = Failure::SilentlyWrong,
                    .targets = {"gfx942@7.0"}};
    Workload workload = Workload::named("Stencil", log);
    int day = 0;
};

} // namespace

class EvidenceFitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCriterionIsJudgedOnEachTarget()
    {
        PortToMi300 port;
        port.log.record({Criterion{"under 5 ms"}.record()}, "lead");
        port.add("old", timeOfK("1"), describedOn("MI50"));
        QCOMPARE(port.performance(), "no evidence");
        VERIFY_CONTAINS(port.condition(2).results[0].text.text(), "Runs on MI50 do not count");
        port.add("vague", timeOfK("1"), describedOn("AMD Radeon Graphics"));
        QCOMPARE(port.performance(), "no evidence");
        port.add("slow", timeOfK("9"), describedOn("MI300X"));
        port.add("newer", timeOfK("1"), describedOn("MI250X"));
        QCOMPARE(port.performance(), "not met");
        port.add("tuned", timeOfK("2"), describedOn("AMD Instinct MI300X"));
        QCOMPARE(port.performance(), "met");
        port.scan.info.targets << "gfx90a";
        QCOMPARE(port.performance(), "met");
        port.scan.info.targets << "gfx1100";
        QCOMPARE(port.performance(), "no evidence");
    }

    void namingARunOrAGpuDoesNotMakeItFit()
    {
        for (const char* gpu : {"MI50", "H100", ""}) {
            PortToMi300 port;
            port.add("named", timeOfK("1"), describedOn(gpu));
            port.add("hip", timeOfK("9"), describedOn("MI300X"));
            port.log.record({Criterion{.limit = "under 5 ms", .run = "named"}.record()}, "lead");
            QCOMPARE(nameOf(stateOf(judgeCriteria(port.scan, port.log))), "no evidence");
        }
        PortToMi300 port;
        port.log.record({Criterion{"under 5 ms"}.record(), stack::pin(StackItem::Gpu, "MI50")}, "lead");
        port.add("mistyped", "name,time (ms),gpu\nk,1,MI50\n", describedOn("MI300X"));
        QCOMPARE(port.performance(), "no evidence");
        VERIFY_CONTAINS(
            mapped(port.condition(3).results, [](const CriterionResult& each) { return each.text.text(); }).join(' '),
            "MI50 is gfx906");
        const Run run = port.add("hip", timeOfK("1"), describedOn("MI300X"));
        // A port is mostly run on a branch of its own.
        port.log.record({run.set(RunField::Commit, "v2-4-g1234567")}, "lead");
        QCOMPARE(port.performance(), "met");
    }

    void testsCountForTheirOwnTarget()
    {
        PortToMi300 port;
        port.log.record({port.workload.set(ValidationCategory::Tolerance, {{"Count.*"}}, {}, port.log)}, "lead");
        port.test(passingCase, "MI50");
        QCOMPARE(port.cell(), "no evidence");
        for (const char* evidence : {"Count.MatchesCpu", "hip.xml"})
            VERIFY_CONTAINS(port.objection({evidence}), "MI50");
        port.test(failingCase, "MI300X");
        port.test("<testcase classname='Count' name='MatchesCpu'><skipped/></testcase>", "MI300X");
        QCOMPARE(port.cell(), "not met");
        port.test(passingCase, "AMD Instinct MI300X", "abcdef0");
        QCOMPARE(port.cell(), "met");
        QCOMPARE(port.objection({"Count.MatchesCpu"}), "");
        port.finding.targets << "gfx1100";
        VERIFY_CONTAINS(port.objection({"Count.MatchesCpu"}), "gfx1100");
        QCOMPARE(port.objection({"Count.MatchesCpu", "the examples pass on an RX 7900 XTX"}), "");
    }

    void textAboutAnotherGpuClosesNothing()
    {
        const PortToMi300 port;
        VERIFY_CONTAINS(port.objection({"the suite passed on MI50"}), "gfx906");
        VERIFY_CONTAINS(port.objection({"the suite passed on an H100"}), "NVIDIA");
        for (const char* evidence :
             {"the suite passed on MI300X", "the tests give what the H100 gives", "https://ci.example/mi50/7"})
            QCOMPARE(port.objection({evidence}), "");
    }

    void amongSeveralTargetsEvidenceMustNameItsGpu()
    {
        PortToMi300 port;
        port.test(passingCase, {});
        port.folder.write("notes.txt", "It works.\n");
        const QStringList unnamed{"https://ci.example/7", "notes.txt", "hip.xml", "Count.MatchesCpu"};
        for (const QString& evidence : unnamed) {
            QCOMPARE(port.objection({evidence}), "");
            VERIFY_CONTAINS(port.objection({evidence + " on H100"}), "NVIDIA");
        }
        // The finding concerns only gfx942, and would pass any test on the other target.
        port.scan.info.targets << "gfx1100";
        for (const QString& evidence : unnamed) {
            VERIFY_CONTAINS(port.objection({evidence}), "does not say which GPU");
            VERIFY_CONTAINS(port.objection({evidence + " on RX 7900 XTX"}), "needs evidence for gfx942");
            QCOMPARE(port.objection({evidence + " on MI300X"}), "");
        }
        QCOMPARE(port.proofsOf({"notes.txt on MI300X"})[0].bytes, "It works.\n");
        port.finding.targets << "gfx1100";
        VERIFY_CONTAINS(port.objection({"notes.txt on MI300X", "https://ci.example/7"}), "on gfx1100");
        QCOMPARE(port.objection({"notes.txt on MI300X", "https://ci.example/7 on gfx1100"}), "");

        // What an earlier release closed stays closed.
        port.log.record(addEvidence(port.finding, {Proof{"https://ci.example/7"}}, port.log)
                            << changeOf(port.finding, field::status, "closed"),
                        "lead");
        QCOMPARE(decisionOf(port.finding, port.log).status, Status::Closed);
    }

    void aComparisonCountsForTheGpuThatWroteIt()
    {
        PortToMi300 port;
        port.scan.info.targets << "gfx1100";
        port.compare("fp32", "1\n2\n");
        QCOMPARE(port.cell(), "no evidence");
        VERIFY_CONTAINS(errorOf([&] { port.compare("fp32", "1\n2\n", "H100"); }), "AMD GPU");
        port.compare("fp32", "1\n2\n", "RX 7900 XTX");
        QCOMPARE(port.cell(), "no evidence");
        VERIFY_CONTAINS(port.objection({"fp32/out.csv"}), "needs evidence for gfx942");
        port.compare("fp32", "1\n9\n", "MI300X");
        QCOMPARE(port.cell(), "not met");
        port.compare("fp32", "1\n2\n", "gfx942");
        QCOMPARE(port.cell(), "met");
        QCOMPARE(port.workload.comparisonsIn(port.log).size(), 2);
        QCOMPARE(port.objection({"fp32/out.csv"}), "");
    }

    void countersThatMayBeFromGfx950AreNotHalved()
    {
        PortToMi300 port;
        port.scan.info.targets << "gfx950";
        const QByteArray counters = "Dispatch_ID,Kernel_Name,FETCH_SIZE,WRITE_SIZE\n1,k,1,1\n";
        QVERIFY(!port.add("unnamed", counters, {}).measurements.value(0).bytes);
        QCOMPARE(port.add("named", counters, describedOn("MI300X")).measurements.value(0).bytes, 2048);
    }

    void aRunOfTheOldCodeDoesNotCloseItAgain()
    {
        PortToMi300 port;
        port.test(passingCase, "MI300X");
        port.close("Count.MatchesCpu");
        port.finding.fingerprint.code = "changed";
        VERIFY_CONTAINS(port.objection({"Count.MatchesCpu"}), "before the finding's code changed");
        QTest::qSleep(2);
        port.test(passingCase, "MI300X");
        QCOMPARE(port.objection({"Count.MatchesCpu"}), "");
    }

    void aReportClosesOnlyIfItPassed_data()
    {
        QTest::addColumn<QByteArray>("report");
        QTest::addColumn<QByteArray>("passing");
        const auto row = [](const char* name, const QByteArray& report, const QByteArray& passing) {
            QTest::newRow(name) << report << passing;
        };
        const QByteArray good = junit(passingCase);
        row("failure", junit(passingCase + failingCase), good);
        row("error", junit(passingCase + "<error message='set-up'/>"), good);
        row("no tests", junit({}), good);
        row("all skipped", junit("<testcase name='a'><skipped/></testcase>"), good);
        row("cut short", good.chopped(5), good);
        row("empty", "\n", "The values match.\n");
        row("CTest", "1/1 Test #1: a ....***Not Run   0.00 sec\r\n0% tests passed, 1 tests failed out of 1\r\n",
            "1: Test failed as it should\n1/1 Test #1: a ....   Passed    0.01 sec\n100% tests passed, 0 tests failed "
            "out of 1\n");
        row("CTest skips", "1/1 Test #1: a ....***Skipped   0.00 sec\n100% tests passed, 0 tests failed out of 1\n",
            "Test Passed.\n");
        row("CTest is empty", "No tests were found!!!\n", "100% tests passed, 0 tests failed out of 3\n");
        row("GoogleTest", "[  PASSED  ] 1 test.\n\x1b[0;31m[  FAILED  ] \x1b[mA.b\n",
            "[ RUN      ] A.b\n[  PASSED  ] 1 test.\n");
        row("GoogleTest crashes", "[ RUN      ] A.b\n", "[  PASSED  ] 10 tests.\n");
        row("its JSON", R"({"tests": 2, "failures": 1, "testsuites": []})",
            R"({"failures": 0, "testsuites": [{"result": "COMPLETED"}]})");
        row("pytest", "=== 1 failed, 3 passed in 0.12s ===\n", "=== 3 passed, 1 xfailed in 0.12s ===\n");
        row("pytest skips", "3 skipped in 0.01s\n", "1 passed, 3 skipped in 0.01s\n");
        row("unittest", "Ran 2 tests in 0.1s\n\nOK (skipped=2)\n", "Ran 2 tests in 0.1s\n\nOK (skipped=1)\n");
        row("Catch2", "test cases: 3 | 2 passed | 1 failed\n", "All tests passed (4 assertions in 3 test cases)\n");
        row("TAP", "1..2\nok 1\nnot ok 2 - sum\n", "1..2\nok 1\nnot ok 2 # TODO later\n");
        row("dashboard", R"(<Site><Test Status="passed"/><Test Status="failed"/></Site>)",
            R"(<Site><Test Status="passed"/></Site>)");
        row("numpy", "AssertionError: \nNot equal to tolerance rtol=1e-07, atol=0\n", "Result = PASS\nFAILED: 0\n");
    }

    void aReportClosesOnlyIfItPassed()
    {
        QFETCH(QByteArray, report);
        QFETCH(QByteArray, passing);
        PortToMi300 port;
        port.folder.write("run.out", report);
        VERIFY_CONTAINS(port.objection({"run.out"}), "run.out");
        port.folder.write("run.out", passing);
        QCOMPARE(port.objection({"run.out"}), "");
    }

    void onlyAPassOutweighsAFailedRun()
    {
        PortToMi300 port;
        port.test(failingCase, "MI300X", {}, "ci/hip.xml");
        port.folder.write("good.xml", junit(passingCase));
        for (const QStringList& evidence : QList<QStringList>{{"ci/hip.xml"},
                                                              {"hip.xml"},
                                                              {"hip (MI300X)"},
                                                              {"ci/hip.xml", "https://ci.example/7"},
                                                              {"ci/hip.xml", "good.xml"}})
            VERIFY_CONTAINS(port.objection(evidence), "Count.MatchesCpu failed");
        port.test(passingCase, "MI300X", {}, "later.xml");
        VERIFY_CONTAINS(port.objection({"ci/hip.xml"}), "failed");
        port.close("later.xml");
        QCOMPARE(decisionOf(port.finding, port.log).status, Status::Closed);
        port.test(failingCase, "MI300X");
        QCOMPARE(decisionOf(port.finding, port.log).status, Status::Open);
    }

    void neitherAFailedComparisonNorABenchmarkIsATest()
    {
        PortToMi300 port;
        port.compare("fp16", "1\n9\n");
        for (const char* evidence : {"fp16/out.csv", "stencil", "the arrays of Stencil"})
            VERIFY_CONTAINS(port.objection({evidence}), "outside its tolerance");
        port.compare("fp16", "1\n2\n");
        QCOMPARE(port.objection({"fp16/out.csv"}), "");
        port.add("old", timeOfK("1"), describedOn("MI50"), "times.csv");
        VERIFY_CONTAINS(port.objection({"times.csv"}), "is a benchmark");
        port.finding.failsAs = Failure::Slower;
        VERIFY_CONTAINS(port.objection({"benchmark: old"}), "MI50");
    }

    void aTestThatCTestCouldNotStartHasFailed()
    {
        const auto outcomeOf = [](const QByteArray& reason) {
            return readJUnit("x", junit("<testcase name='t' classname='t' status='notrun'><skipped message='" + reason +
                                        "'/></testcase>"))
                .cases[0]
                .outcome;
        };
        for (const char* reason : {"Unable to find executable", "Required Files Missing", "Fixture dependency failed",
                                   "Missing Configuration", "Failed to start", "Failed to change working directory",
                                   "Insufficient resources", "A reason of a later CTest"})
            QVERIFY2(outcomeOf(reason) == TestOutcome::Failed, reason);
        for (const char* reason : {"SKIP_RETURN_CODE=77", "SKIP_REGULAR_EXPRESSION_MATCHED"})
            QVERIFY2(outcomeOf(reason) == TestOutcome::Skipped, reason);

        PortToMi300 port;
        port.test(passingCase, "MI300X");
        port.test("<testcase name='count_NOT_BUILT' classname='count_NOT_BUILT' status='notrun'><skipped "
                  "message='Unable to find executable'/></testcase>",
                  "MI300X");
        VERIFY_CONTAINS(port.objection({"Count.MatchesCpu"}), "does not count as a pass");
        port.test(passingCase, "MI300X");
        QCOMPARE(TestResults::of(port.log).ofPort().keys(), QStringList{"Count.MatchesCpu"});
    }

    void arraysOfOneNameBothCount()
    {
        PortToMi300 port;
        port.compare("fp16", "1\n9\n");
        port.compare("fp32", "1\n2\n");
        QCOMPARE(sortedUnique(mapped(port.workload.comparisonsIn(port.log), &ArrayComparison::output)),
                 (QStringList{"out (fp32).csv", "out.csv"}));
        QCOMPARE(port.cell(), "not met");
        port.compare("fp16", "1\n2\n");
        QCOMPARE(port.cell(), "met");
        port.scan.info.targets = {"gfx950"};
        QCOMPARE(port.cell(), "no evidence");
    }

    void resultFilesOfOneNameBothCount()
    {
        PortToMi300 port;
        const auto meansOf = [](const Run& run) {
            return sortedUnique(mapped(run.measurements,
                                       [](const Measurement& each) {
                                           return each.name + QString::number(each.mean.value_or(0) / 1e6);
                                       }))
                .join(' ');
        };
        port.add("hip", "name,time (ms)\na,1\nb,2\n", {}, "one/results.csv");
        QCOMPARE(meansOf(port.add("hip", "name,time (ms)\nc,3\n", {}, "two/results.csv")), "a1 b2 c3");
        QCOMPARE(meansOf(port.add("hip", "name,time (ms)\nc,4\n", {}, "two/results.csv")), "a1 b2 c4");
        const Run run = port.add("hip", "name,time (ms)\na,5\n", {}, "one/results.csv");
        QCOMPARE(meansOf(run), "a5 b2 c4");
        QCOMPARE(sortedUnique(mapped(run.files, &ResultFile::name)).size(), 3);

        for (const char* file : {"one/stats.txt", "two/stats.txt", "two/stats.txt"})
            port.import("hipify-stats", "[HIPIFY] info: file 'a.cu' statistics:\n  CONVERTED refs count: 1\n", {},
                        file);
        QCOMPARE(mapped(TranslatorRun::allIn(port.log), &TranslatorRun::name),
                 (QStringList{"stats (two).txt", "stats.txt"}));
    }

    void testReportsOfOneNameBothCount()
    {
        PortToMi300 port;
        port.importAll("tests",
                       {{"a/j.xml", "<testsuite>" + failingCase + "</testsuite>"},
                        {"b/j.xml", junit("<error/>")},
                        {"c/j.xml", "<testsuite>" + passingCase + "</testsuite>"}},
                       {.fields = {{RunField::Gpu, "MI300X"}}});
        const QList<TestResult> results = TestResults::of(port.log).ofPort().values();
        QCOMPARE(std::ranges::count_if(results, &TestResult::failed), 2);
        port.import("tests", "<testsuite>" + passingCase + "</testsuite>", {.fields = {{RunField::Gpu, "H100"}}},
                    "cuda/j.xml");
        QCOMPARE(TestResults::of(port.log).runs().size(), 4);
    }

    void aRunHoldsOneGpu()
    {
        PortToMi300 port;
        const auto refusalOf = [&](const QByteArray& bytes, const QString& gpu) {
            const QMap<RunField, QString> typed{{RunField::Gpu, gpu}};
            return errorOf([&] {
                port.add("cuda", bytes, gpu.isEmpty() ? QMap<RunField, QString>() : typed, QString::number(++port.day));
            });
        };
        QCOMPARE(refusalOf(timeOfK("1"), "NVIDIA A100-SXM4-80GB"), "");
        QCOMPARE(refusalOf(timeOfK("2"), "A100"), "");
        VERIFY_CONTAINS(refusalOf(timeOfK("3"), "A10"), "against A10.");
        VERIFY_CONTAINS(refusalOf(timeOfK("4"), "A100 40GB"), "against A100 40GB");
        VERIFY_CONTAINS(refusalOf("name,time (ms),gpu\nk,5,NVIDIA A10\n", {}), "against NVIDIA A10.");
        QCOMPARE(port.runs()[0].measurements[0].count, 2);
    }
};

PORTSIDE_SUITE(EvidenceFitTest)

} // namespace portside::testing

#include "evidencefit.moc"
