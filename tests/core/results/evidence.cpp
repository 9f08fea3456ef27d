// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/hash.h"
#include "core/results/validation/evidencetables.h"
#include "core/review/decisions/closure.h"
#include "core/review/decisions/stack.h"
#include "core/review/evidence/junit.h"
#include "tests/support/results.h"

namespace portside::testing {
namespace {

const QByteArray passes = "<testcase classname='Sum' name='MatchesCpu'/>";
const QByteArray fails = "<testcase classname='Sum' name='MatchesCpu'><failure message='3 != 4'/></testcase>";
const QByteArray isDisabled = "<testcase classname='Sum' name='MatchesCpu' status='disabled'/>";

struct Validating : Lab {
    Validating()
    {
        scan.findings = {finding};
        workload.tolerance = {1e-3, {}};
        log.record({workload.record()}, "lead");
    }

    Import test(const QByteArray& cases, const QString& gpu)
    {
        return import("tests", junit(cases, ++day), {.fields = {{RunField::Gpu, gpu}}}, "tests.xml");
    }

    QString close(const QStringList& evidence)
    {
        return errorOf([&] {
            log.record(changeStatus(Status::Closed, finding,
                                    {mapped(evidence, [](const QString& text) { return Proof{text}; })}, log),
                       "lead");
        });
    }

    void fill(const Validation& validation) { log.record({workload.set(category, validation, {}, log)}, "lead"); }
    QString state() const { return nameOf(stateOf(workload.criterionResultsOf(category, {}, log))); }

    Finding finding{.id = "0123456789abcdef", .layer = Layer::Numerical};
    Workload workload = Workload::named("Stencil", log);
    ValidationCategory category = ValidationCategory::Tolerance;
    int day = 0;
};

} // namespace

class EvidenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsOnlyPassedTestsAsPassed()
    {
        const JUnitFile file = readJUnit("x", "<testsuites>" + junit(R"(
            <testcase name="a" classname="a" status="run"><system-out>failure</system-out></testcase>
            <testcase name="b" status="disabled"/><testcase name="c" status="notrun"><skipped message="no GPU"/></testcase>
            <testcase name="d" status="notrun" result="suppressed"/><testcase name="e" status="fail"/>
            <testcase name="f"><error>crash</error></testcase><testcase name="g"><skipped/></testcase>)") +
                                                  "</testsuites>");
        QCOMPARE(mapped(file.cases, [](const TestCase& each) { return nameOf(each.outcome); }).join(' '),
                 "passed disabled skipped disabled failed failed skipped");
        QCOMPARE(mapped(file.cases.mid(0, 2), &TestCase::fullName), (QStringList{"a", "all.b"}));
        QCOMPARE(file.cases[5].message, "crash");
        VERIFY_CONTAINS(errorOf([] { readJUnit("x", junit(passes).chopped(4)); }), "x, line 1");
        VERIFY_CONTAINS(errorOf([] { readJUnit("x", junit({})); }), "no <testcase>");
    }

    void aLinkedTestDecidesClosure()
    {
        Validating team;
        team.test(passes, "H100");
        VERIFY_CONTAINS(team.close({"Sum.MatchesCpu"}), "only been run on NVIDIA");
        team.test(isDisabled, "MI300X");
        VERIFY_CONTAINS(team.close({"ctest -R Sum::MatchesCpu passed"}), "disabled");
        team.test(passes, "MI300X");
        QCOMPARE(team.close({"test: MatchesCpu", "https://ci.example/1"}), "");
        team.test(isDisabled, "MI300X");
        QCOMPARE(decisionOf(team.finding, team.log).status, Status::Closed);

        VERIFY_CONTAINS(team.test(fails, "MI210").report.last().text(), "Reopened");
        team.test(passes, "MI300X");
        VERIFY_CONTAINS(decisionOf(team.finding, team.log).reopenedBecause.text(),
                        "failed in the run \"tests (MI210)\"");
    }

    void findsATestUnderItsSpellings_data()
    {
        QTest::addColumn<QString>("test");
        QTest::addColumn<QString>("typed");
        for (const char* typed :
             {"Reduce.MatchesCpu", "Sizes/Reduce.*", "MatchesCpu/1", "ran --gtest_filter=*Reduce.MatchesCpu*"})
            QTest::newRow(typed) << "Sizes/Reduce.MatchesCpu/1" << typed;
        for (const char* typed :
             {"test_reduce.py::TestA::test_p", "pytest tests/test_reduce.py", "TestA::test_p[(64, 0.5)]"})
            QTest::newRow(typed) << "tests.test_reduce.TestA.test_p[(64, 0.5)]" << typed;
        QTest::newRow("typed") << "Typed/0.Sums" << "Typed.Sums";
        QTest::newRow("word") << "smoke" << "ctest -R smoke";
        QTest::newRow("section") << "global.sum matches cpu/wave 64" << "\"sum matches cpu\" on MI300X";
    }

    void findsATestUnderItsSpellings()
    {
        QFETCH(QString, test);
        QFETCH(QString, typed);
        QCOMPARE(TestNames({test, "Other.Case/1", "ran"}).namedIn(typed), QStringList{test});
    }

    void aFailureStandsUntilAPassIsSurelyNewer()
    {
        Validating team;
        team.fill({{"Sum.*"}});
        team.test(passes, "MI300X");
        QTest::qSleep(2);
        team.import("tests", junit(fails).replace("T10", "T03"), {.fields = {{RunField::Gpu, "MI300X"}}});
        QCOMPARE(team.state(), "not met");
        team.test(passes, "MI300X");
        QCOMPARE(team.state(), "met");
        team.test("<testcase classname='' name='Sum'><error message='collection failure'/></testcase>", "MI300X");
        QCOMPARE(team.state(), "not met");
        team.test(passes, "MI300X");
        QCOMPARE(TestResults::of(team.log).ofPort().keys(), QStringList{"Sum.MatchesCpu"});
        for (const char* version : {"6.2", "7.0"})
            team.log.record({stack::pin(StackItem::Runtime, version)}, "lead");
        QCOMPARE(team.state(), "no evidence");
        VERIFY_CONTAINS(team.close({"Sum.MatchesCpu"}), "from 6.2 to 7.0");
    }

    void aResultAppliesOnlyToWhatTheWorkloadDeclared()
    {
        Validating team;
        team.workload.precision = "FP64";
        team.fill({{}, CriterionState::Met, "The largest error is 1e-4"});
        QCOMPARE(team.state(), "met");
        team.workload.precision = "FP16";
        QCOMPARE(team.state(), "no evidence");
        for (const auto& [reference, outside] : {std::pair("one", 1), {"other", 0}})
            team.log.record(
                {team.workload.add(
                    {.referenceSha256 = reference, .tolerance = team.workload.tolerance, .outside = outside}, {}, {},
                    team.log)},
                "lead");
        QCOMPARE(team.state(), "not met");
    }

    void linksByIdAndClosesNothing()
    {
        Validating team;
        team.test("<testcase name='sum'><properties><property name='finding' "
                  "value='0123456789abcdef'/></properties></testcase>"
                  "<testcase name='mask_0123456789abcdef'/><testcase name='other'/>",
                  "MI300X");
        QCOMPARE(decisionOf(team.finding, team.log).evidenceTexts(),
                 (QStringList{"all.mask_0123456789abcdef", "all.sum"}));
        QCOMPARE(decisionOf(team.finding, team.log).status, Status::Open);
        QVERIFY(TestResults::of(team.log).namedIn("checked the sum by hand").isEmpty());
    }

    void aCellNeedsEveryTestToPassOnAmd()
    {
        Validating team;
        team.fill({{"Sum.*"}});
        QCOMPARE(team.state(), "no evidence");
        for (const char* gpu : {"H100", ""}) {
            team.test(passes, gpu);
            QCOMPARE(team.state(), "no evidence");
        }
        QCOMPARE(fallbackTests(team.log).state, CriterionState::Met);
        team.test(passes, "MI300X");
        QCOMPARE(team.state(), "met");
        team.test("<testcase classname='Sum' name='Large'/>", "H100");
        QCOMPARE(team.state(), "no evidence");
        team.fill({{"Sum.MatchesCpu"}, CriterionState::Met, "I looked"});
        team.test(passes + fails + passes, "MI300X");
        QCOMPARE(team.state(), "not met");
        QCOMPARE(matrixSummary({}, team.log), "Validation: 0 of 8 met, 1 not met, 7 without evidence");
        VERIFY_CONTAINS(errorOf([&] { team.fill({{}, CriterionState::NotApplicable}); }), "needs a note");
    }

    void aPassExpiresWhenVersionsOrToleranceChange()
    {
        Validating team;
        team.log.record({stack::pin(StackItem::Runtime, "7.0")}, "lead");
        team.fill({{"MatchesCpu"}});
        team.test(passes, "MI300X");
        team.log.record({stack::pin(StackItem::Runtime, "7.1")}, "lead");
        QCOMPARE(team.state(), "no evidence");
        --team.day;
        team.test(passes, "MI300X");
        QCOMPARE(team.state(), "no evidence");
        team.test(passes, "MI300X");
        team.log.record({team.workload.add({.tolerance = team.workload.tolerance, .count = 1}, {}, {}, team.log)},
                        "lead");
        QCOMPARE(team.state(), "met");
        team.workload.tolerance.absolute = 1e-6;
        QCOMPARE(team.state(), "no evidence");
    }

    void recordsHashFilesAndBecomeOutdated()
    {
        Lab lab;
        lab.folder.write("lock", "numpy==2");
        const QList<Record> records = Record::allIn(lab.log);
        lab.log.record(records[0].fill({{"Runtime", "7.0"}, {"checked-on", "2026-3-1"}}, lab.log), "lead");
        const QList<Change> build = records[2].fill({{"lockfile", lab.folder.path("lock")}}, lab.log);
        QCOMPARE(build[0].value, sha256Of("numpy==2") + "  lock");
        QCOMPARE(build[0].attachment.bytes, "numpy==2");
        QCOMPARE(records[0].entriesIn(lab.log).last().event.value, "2026-03-01");
        QVERIFY(records[0].entriesIn(lab.log).last().doubt.isEmpty());
        lab.log.record({stack::pin(StackItem::Runtime, "7.1")}, "lead");
        VERIFY_CONTAINS(records[0].entriesIn(lab.log).last().doubt.text(), "from 7.0 to 7.1");
        VERIFY_CONTAINS(errorOf([&] { records[1].fill({{"checked on", "01/02/2026"}}, lab.log); }), "2026-03-31");

        for (const auto& [vendor, item] :
             {std::pair("Hosting", "package support"), {" HOSTING", "operational boundary"}})
            lab.log.record(Record::answersOf(vendor, lab.log).fill({{item, "Theirs"}}, lab.log), "lead");
        QStringList vendors = mapped(Record::allIn(lab.log), &Record::vendor);
        vendors.removeAll(QString());
        QCOMPARE(vendors, QStringList{"Hosting"});
    }
};

PORTSIDE_SUITE(EvidenceTest)

} // namespace portside::testing

#include "evidence.moc"
