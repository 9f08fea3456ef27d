// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/results/benchmarks/criteria.h"
#include "core/results/benchmarks/runcomparison.h"
#include "core/results/benchmarks/signature.h"
#include "core/review/evidence/gpuname.h"
#include "tests/support/results.h"

#include <random>

namespace portside::testing {
namespace {

const QByteArray summaryTitles = "name,mean (us),stddev (us),count\n";

QByteArray rowsNamed(const QStringList& names)
{
    return "name,mean (us)\n" +
           mapped(names, [](const QString& name) { return '"' + name + "\",1\n"; }).join(QString()).toUtf8();
}

Measurement sampled(const QList<double>& times)
{
    Measurement measurement;
    measurement.setSamples(times);
    return measurement;
}

/// One run from each vendor.
struct Duel : Lab {
    Duel(const QByteArray& nvidia, const QByteArray& amd,
         const QMap<RunField, QString>& amdFields = describedOn("MI300X"))
        : baseline(add("cuda", nvidia, describedOn("H100"))), candidate(add("hip", amd, amdFields))
    {
    }

    RunComparison comparison() const { return {baseline, candidate, log}; }
    QString state(const QString& limit, const QString& benchmark = {}) const
    {
        return nameOf(judge({limit, benchmark}, runs(), {}, log).state);
    }

    Run baseline;
    Run candidate;
};

} // namespace

class BenchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pairsOneKernelUnderItsSpellings_data()
    {
        QTest::addColumn<QString>("nvidia");
        QTest::addColumn<QString>("amd");
        QTest::newRow("const") << "scale(const float *, int)" << "scale(float const*, int) [clone .kd]";
        QTest::newRow("mangled") << "scale(const float *, int)" << "_Z5scalePKfi.kd";
        QTest::newRow("T1") << "void axpy<float>(int, T1, const T1 *)"
                            << "void axpy<float>(int, float, float const*) (.kd)";
        QTest::newRow("literals") << "void a::tile<(int)256, (bool)1>(float *)" << "void a::tile<256, true>(float*)";
        QTest::newRow("vectors") << "copy(float4 *)" << "copy(HIP_vector_type<float, 4u>*)";
        QTest::newRow("lambda") << "void each<main::[lambda(int) (instance 1)]>(T1)"
                                << "void each<main::{lambda(int)#1}>(main::{lambda(int)#1})";
        QTest::newRow("anonymous") << "<unnamed>::fill(int *)" << "(anonymous namespace)::fill(int*)";
    }

    void pairsOneKernelUnderItsSpellings()
    {
        QFETCH(QString, nvidia);
        QFETCH(QString, amd);
        QCOMPARE(Signature::of(nvidia).whole(), Signature::of(amd).whole());
        QCOMPARE(Duel(rowsNamed({nvidia}), rowsNamed({amd})).comparison().pairs.size(), 1);
    }

    void leavesWhatIsAmbiguousToAPerson()
    {
        Duel duel(rowsNamed({"tile", "void sum<float>(float *)"}),
                  rowsNamed({"void tile<1>()", "void tile<2>()", "void sum<double>(double*)"}));
        QCOMPARE(duel.comparison().pairs.size(), 5);
        const Measurement& tile = duel.baseline.measurements[0];
        duel.log.record({pairByHand(tile, &duel.candidate.measurements[1])}, "lead");
        QCOMPARE(duel.comparison().pairs[0].candidate->name, "void tile<2>()");
        duel.log.record({pairByName(tile)}, "lead");
        QCOMPARE(duel.comparison().pairs.size(), 5);
    }

    // The file summarises twenty real runs of resources/results/timing.cu, all on one H200.
    void runsOfOneProgramOnOneGpuSeldomDiffer()
    {
        Lab lab;
        lab.import("benchmark", readBytes(sourcePath("tests/core/results/h200-repeats.csv")),
                   {.fields = describedOn("H200")});
        const QList<Run> runs = lab.runs();
        QList<Difference> verdicts;
        for (qsizetype one = 0; one < runs.size(); ++one) {
            for (qsizetype other = 0; other < one; ++other)
                verdicts += mapped(RunComparison(runs[one], runs[other], lab.log).pairs, &ComparedPair::difference);
        }
        QCOMPARE(verdicts.size(), 2850);
        QCOMPARE(verdicts.count(Difference::Slower) + verdicts.count(Difference::Faster), 5);
        QVERIFY(verdicts.count(Difference::WithinNoise) > 2800);
    }

    void aShortCallMustDifferByMore()
    {
        const Duel duel(summaryTitles + "brief,15,0.1,40\nlong,500,1,40\ntiny,1,0.01,40\n",
                        summaryTitles + "brief,14.2,0.1,40\nlong,475,1,40\ntiny,1.5,0.01,40\n");
        QCOMPARE(mapped(duel.comparison().pairs,
                        [](const ComparedPair& pair) { return pair.either().name + ' ' + nameOf(pair.difference); }),
                 (QStringList{"tiny slower", "brief within noise", "long faster"}));
    }

    void sortsByTimeLostAndReportsNoDifferenceWithinNoise()
    {
        const Duel duel(
            summaryTitles +
                "rare,10,0.1,5\noften,100,1,1000\nnoisy,10,9,5\nclose,10,0.001,1000\nquick,10,0.1,5\nonce,10,,1\n",
            summaryTitles +
                "rare,30,0.1,5\noften,110,1,1000\nnoisy,13,9,5\nclose,10.01,0.001,1000\nquick,5,0.1,5\nonce,13,,1\n");
        const QList<ComparedPair> pairs = duel.comparison().pairs;
        QCOMPARE(
            mapped(pairs, [](const ComparedPair& pair) { return pair.either().name + ' ' + nameOf(pair.difference); }),
            (QStringList{"often slower", "rare slower", "noisy inconclusive", "close within noise", "once inconclusive",
                         "quick faster"}));
        QCOMPARE(pairs[0].timeLost, 1e7);
        QCOMPARE(pairs[1].ratio, 3.0);
    }

    void confidenceIntervalsHave95PercentCoverage()
    {
        const Interval known = *intervalOfMean(sampled({9, 10, 11}));
        QVERIFY(std::abs(known.high - (10 + 4.303 / std::sqrt(3))) < 1e-6);
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): the same draws each time.
        std::normal_distribution<double> noise(1, 0.1);
        const auto draw = [&](double mean, int count) {
            return sampled(mapped(QList<double>(count, mean), [&](double each) { return each * noise(random); }));
        };
        int held = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            const Interval interval = *intervalOfRatio(draw(150, 8), draw(100, 20));
            held += interval.low <= 1.5 && interval.high >= 1.5 ? 1 : 0;
        }
        QVERIFY2(held > 1860 && held < 1940, qPrintable(QString::number(held)));
    }

    void saysWhyRunsAreNotComparable_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("why");
        QTest::newRow("spelling") << "precision" << "Float32" << "";
        QTest::newRow("tuning") << "tuning" << "blocks of 512" << "";
        QTest::newRow("precision") << "precision" << "FP16" << "precision: FP32 against FP16";
        QTest::newRow("workload") << "workload" << "other" << "workload: stencil against other";
        QTest::newRow("concurrency") << "concurrency" << "8" << "concurrency: 1 against 8";
        QTest::newRow("accuracy") << "accuracy condition" << "1e-2" << "1e-5 against 1e-2";
        QTest::newRow("lacking") << "accuracy result" << "" << "hip does not record: accuracy result";
        QTest::newRow("score") << "accuracy result" << "Passed, 0 failed, error 1e-7" << "";
        for (const char* result : {"validation failed", "passed 9, failed 1", "TBD", "0.99"})
            QTest::newRow(result) << "accuracy result" << result << "not \"passed\"";
        QTest::newRow("scope") << "scope" << "service" << "cuda times a kernel, and hip a service";
    }

    void saysWhyRunsAreNotComparable()
    {
        QFETCH(QString, field);
        QFETCH(QString, value);
        QFETCH(QString, why);
        QMap<RunField, QString> fields = describedOn("MI300X");
        fields.insert(*parseName<RunField>(field), value);
        const Duel duel(summaryTitles + "k,10,0.1,9\n", summaryTitles + "k,5,0.1,9\n", fields);
        const RunComparison comparison = duel.comparison();
        VERIFY_CONTAINS(comparison.obstacles.value(0).text(), why);
        QCOMPARE(comparison.pairs[0].difference, why.isEmpty() ? Difference::Faster : Difference::NotComparable);
        QCOMPARE(comparison.pairs[0].ratio.has_value(), field != "scope");
        QCOMPARE(duel.state("at most 1.2 times the baseline"), why.isEmpty() ? "met" : "no evidence");
    }

    void judgesCriteria()
    {
        const QByteArray titles = "name,mean (ms),stddev (ms),count,p99 (ms),throughput (tokens/s)\n";
        const Duel duel(titles + "good,10,0.1,99,12,100\nbad,10,0.1,99,12,\nnear,10,3,9,,\nlost,1,,1,,\n",
                        titles + "good,11,0.1,99,50,95\nbad,20,0.1,99,60,\nnear,11,3,9,,\n");
        const QString ratio = "at most 1.2 times the baseline";
        QCOMPARE(duel.state(ratio, "good"), "met");
        QCOMPARE(duel.state(ratio, "bad"), "not met");
        QCOMPARE(duel.state(ratio), "not met");
        for (const char* name : {"near", "lost", "unknown"})
            QCOMPARE(duel.state(ratio, name), "no evidence");
        QCOMPARE(duel.state("p99 under 50 ms", "g*"), "not met");
        QCOMPARE(duel.state("P99 <= 0.05 s", "good"), "met");
        QCOMPARE(duel.state("p99 under 1 s"), "no evidence");
        QCOMPARE(duel.state("at least 90 tokens/s"), "met");
        QCOMPARE(duel.state("throughput at least 96% of the baseline", "good"), "not met");
        VERIFY_CONTAINS(errorOf([] { Criterion{"at least 0.9 times the baseline"}.record(); }),
                        "is not a valid criterion");
    }

    void aTotalComparesTheSameWork()
    {
        const QByteArray titles = "name,size,mean (ms),count\n";
        const auto totalOf = [&](const QByteArray& amd) {
            return Duel(titles + "a,8,1,10\nb,8,9,10\n", titles + amd).state("total at most 1.1x the baseline");
        };
        QCOMPARE(totalOf("a,8,2,10\nb,8,8,10\n"), "met");
        QCOMPARE(totalOf("a,8,9,10\nb,8,9,10\n"), "not met");
        for (const char* other : {"a,8,5,10\n", "a,8,3,3\nb,8,27,3\n", "a,8,1,99\nb,8,9,10\n", "a,1,1,10\nb,1,1,10\n"})
            QCOMPARE(totalOf(other), "no evidence");
    }

    void aThroughputIsWhatTheToolReports()
    {
        const QString limit = "throughput at least 0.9x the baseline";
        QCOMPARE(Duel("name,mean (ms),bytes\nk,1,100\n", "name,mean (ms),bytes\nk,2,400\n").state(limit), "not met");
        QCOMPARE(Duel("name,GB/s,tokens/s\nk,5,100\n", "name,GB/s,tokens/s\nk,5,10\n").state(limit), "not met");
        QCOMPARE(Duel("name,p99 (ms)\nk,20\n", "name,p99 (ms)\nk,21\n").state("p99 at most 1.2x the baseline"), "met");
    }

    void runningOneBenchmarkAgainHidesNoOther()
    {
        Duel duel("name,mean (ms)\na,1\nb,90\n", "name,mean (ms)\na,500\nb,900\n");
        duel.add("later cuda", "name,mean (ms)\na,1\n", describedOn("H100"));
        duel.add("later hip", "name,mean (ms)\na,1\n", describedOn("MI300X"));
        QCOMPARE(duel.state("under 100 ms", "a"), "met");
        QCOMPARE(duel.state("under 100 ms"), "not met");
        QCOMPARE(duel.state("at most 1.2x the baseline", "b"), "not met");
    }

    void aCrashOrAnotherPrecisionIsNotASpeedup()
    {
        const QByteArray timed = R"({"results": [{"command": "k", "times": [1, 1, 1], "exit_codes": [0, 0, 0]}]})";
        const Duel crashing(timed, QByteArray(timed).replace("0]", "139]"));
        QCOMPARE(crashing.comparison().pairs[0].difference, Difference::NotComparable);
        QCOMPARE(crashing.state("under 5 s"), "no evidence");
        const Duel narrowed(rowsNamed({"gemv(double *)"}), rowsNamed({"gemv(float*)"}));
        VERIFY_CONTAINS(narrowed.comparison().pairs[0].obstacle.text(), "double and the other float");
    }

    void anNvidiaRunIsNotEvidenceForThePort()
    {
        Lab lab;
        const Run run = lab.add("cuda", rowsNamed({"k"}), describedOn("H100"));
        QCOMPARE(judge({"under 1 s"}, lab.runs(), {}, lab.log).state, CriterionState::NoEvidence);
        lab.log.record({Criterion{.limit = "under 1 s", .run = "cuda"}.record()}, "lead");
        lab.log.record(renameRun(run, "fallback", lab.log), "lead");
        QCOMPARE(judge(Criterion::allIn(lab.log)[0], lab.runs(), {}, lab.log).state, CriterionState::Met);
    }

    void knowsGpusByName()
    {
        QCOMPARE(GpuName::of("8x H100, AMD EPYC").vendor, Vendor::Nvidia);
        QCOMPARE(GpuName::of("gfx90a").vendor, Vendor::Amd);
        QCOMPARE(GpuName::of("node 7").vendor, Vendor::Unknown);
        QCOMPARE(publishedCeilingsOf("AMD Instinct MI300X").value(0).perSecond, 5.3e12);
        for (const char* other : {"8 x MI300X", "H100 PCIe", "A100"})
            QVERIFY(publishedCeilingsOf(other).isEmpty());
    }

    void anImportSaysWhatIsLackingAndWhatWasOverridden()
    {
        QMap<RunField, QString> fields = describedOn("H100");
        fields.remove(RunField::Timed);
        const Import import = Lab().import("benchmark", "name,time (ms),gpu\nsum,2,MI300X\n", {.fields = fields});
        const QString report = mapped(import.report, &Message::english).join('\n');
        VERIFY_CONTAINS(report, "cannot be compared until these fields are set: scope.");
        VERIFY_CONTAINS(report, "gives its GPU as \"MI300X\". The run uses the value that you gave, \"H100\"");
    }
};

PORTSIDE_SUITE(BenchTest)

} // namespace portside::testing

#include "bench.moc"
