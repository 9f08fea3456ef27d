// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "core/porting/translate/translatedtree.h"
#include "core/review/decisions/decision.h"
#include "core/review/decisions/ownedit.h"
#include "tests/support/fixtures.h"

namespace portside::testing {
namespace {

const QByteArray reduction = R"(__global__ void total(float* v) {
  float sum = v[threadIdx.x];
  for (int gap = 16; gap > 0; gap /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, gap);
  if (threadIdx.x % warpSize == 0) v[threadIdx.x / warpSize] = sum;
}
)";

QString hipOf(const TestRepository& repository, const ScanResult& scan, const DecisionLog& log,
              FixChoice choice = FixChoice::Accepted)
{
    return translateTree(scan, Translation(scan, log, choice), repository.root()).files.value(0).bytes;
}

} // namespace

class FixesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rewritesWhatIsCertain_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& body, const QString& expected) {
            QTest::newRow(name) << "__global__ void k(int* p) {\n" + body + "\n}" << expected;
        };
        row("mask type", "unsigned m = __ballot_sync(__activemask(), *p); *p = __popc(m) + __ffs(m);",
            "unsigned long long m = __ballot_sync(__activemask(), *p); *p = __popcll(m) + __ffsll(m);");
        row("bit by lane", "*p = __popcll(__activemask() & ((1u << (threadIdx.x % warpSize)) - 1));", "((1ull << (");
        row("mask that is assigned later", "unsigned m; m = __activemask(); *p = __ffs(m);",
            "unsigned long long m; m = __activemask(); *p = __ffsll(m);");
        row("mask with peers taken out",
            "unsigned m = __activemask(); unsigned n = __match_any_sync(m, *p); m &= ~n; *p = __popc(m);",
            "\nunsigned long long m =");
        row("not one of several names", "unsigned a, m; m = __activemask(); *p = __ffs(m) + a;", "__ffs(m)");
        row("not a shift out at the top",
            "unsigned m = __activemask(); *p = __popc(m << (31 - threadIdx.x % warpSize));", "\nunsigned m =");
        row("not a count against 32", "unsigned m = __activemask(); *p = 32 - __popc(m);", "\nunsigned m =");
        row("not a pattern of 32 bits", "unsigned m = __activemask(); *p = __popc(m & 0x55555555u);", "\nunsigned m =");
        row("not a test of the complement", "unsigned m = __activemask(); *p = ~m == 0;", "\nunsigned m =");
        row("split chevrons", "void (*f)(int*) = 0; f << <1, n<2>() >> > (p); f< < <1, 2> >\n>(p); a = b >> c > d;",
            "f <<< 1, n<2>()  >>> (p); f<<<  1, 2 \n>>>(p); a = b >> c > d;");
        row("barrier", "__syncwarp(0xffffffff);", "__syncwarp();");
        row("PTX", R"(asm("brev.b32 %0, %1;" : "=r"(p[0]) : "r"(p[1]));)", "p[0] = __brev(p[1]);");
        row("not a mask that goes to memory", "unsigned m = __activemask(); *p = m;", "\nunsigned m =");
        row("not a count from the top", "unsigned m = __activemask(); *p = 31 - __clz(m);", "\nunsigned m =");
    }

    void rewritesWhatIsCertain()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const TestRepository repository(Files{{"a.cu", source.toUtf8()}});
        VERIFY_CONTAINS(hipOf(repository, repository.scan(), DecisionLog(), FixChoice::All), expected);
    }

    void appliesOnlyWhatWasChosen()
    {
        const TestRepository repository(Files{{"a.cu", reduction}});
        const ScanResult scan = repository.scan();
        DecisionLog log;
        VERIFY_CONTAINS(hipOf(repository, scan, log), "0xffffffff");
        VERIFY_CONTAINS(hipOf(repository, scan, log, FixChoice::All), "gap = warpSize / 2;");

        log.record(decideFixes(*findingOf(scan, "wave.sync-mask"), FixState::Accepted, ScanResult()), "a");
        log.record(decideFixes(*findingOf(scan, "wave.shuffle-range"), FixState::Rejected, ScanResult()), "a");
        VERIFY_CONTAINS(hipOf(repository, scan, log), "(__activemask(), sum, gap)");
        VERIFY_CONTAINS(hipOf(repository, scan, log, FixChoice::All), "gap = 16;");
        VERIFY_CONTAINS(hipOf(repository, scan, log, FixChoice::None), "0xffffffff");
    }

    void fixingTheMaskKeepsTheSilentlyWrongFinding()
    {
        const ScanResult scan =
            TestRepository(Files{{"a.cu", QByteArray(reduction).replace("0xffffffff", "__activemask()")}}).scan();
        QVERIFY(!findingOf(scan, "wave.sync-mask"));
        QCOMPARE(findingOf(scan, "wave.shuffle-range")->failsAs, Failure::SilentlyWrong);
    }

    void aFixFollowsMovedCodeAndExpiresWhenItChanges()
    {
        const TestRepository repository(Files{{"a.cu", reduction}});
        DecisionLog log;
        log.record(decideFixes(*findingOf(repository.scan(), "wave.sync-mask"), FixState::Accepted, ScanResult()), "a");

        repository.write("a.cu", "// Moved down.\n" + reduction);
        VERIFY_CONTAINS(hipOf(repository, repository.scan(), log), "__activemask()");

        repository.write("a.cu", QByteArray(reduction).replace("sum +=", "sum -="));
        const ScanResult scan = repository.scan();
        VERIFY_CONTAINS(hipOf(repository, scan, log), "0xffffffff");
        QCOMPARE(mapped(fixesOf(*findingOf(scan, "wave.sync-mask"), scan, log), &ReviewedFix::state),
                 (QList{FixState::Offered, FixState::Stale}));
    }

    void aReviewersEditFindsItsLineAmongEqualOnes()
    {
        const QByteArray text = "void f() {\r\n  cudaFree(0);\r\n}\r\nvoid g() {\r\n  cudaFree(0);\r\n}\r\n";
        const TestRepository repository(Files{{"a.cu", text}});
        DecisionLog log;
        log.record({changeOf(repository.scan().findings.last(), field::newItemOf(field::edit),
                             OwnEdit::of("a.cu", text, 5, 5, "  one();\n  two();").toJson())},
                   "a");

        repository.write("a.cu", "int early;\r\n" + text);
        VERIFY_CONTAINS(hipOf(repository, repository.scan(), log),
                        "hipFree(0);\r\n}\r\nvoid g() {\r\n  one();\r\n  two();\r\n}");

        repository.write("a.cu", QByteArray(text).replace("(0)", "(nullptr)"));
        const ScanResult scan = repository.scan();
        QVERIFY(!hipOf(repository, scan, log).contains("one()"));
        QCOMPARE(Translation(scan, log).leftOut().value(0).state, FixState::Stale);
    }

    void writesAUnifiedDiff()
    {
        const TestRepository repository(Files{{"src/a.cuh", "// Streams\ncudaStream_t s;"}, {"b.h", "int b;\n"}});
        const ScanResult scan = repository.scan();
        const QByteArray patch = translateTree(scan, Translation(scan, DecisionLog()), repository.root()).patch();
        VERIFY_CONTAINS(patch, "--- a/src/a.cuh\n+++ b/src/a.cuh\n@@ -1,2 +1,2 @@\n // Streams\n-cudaStream_t s;\n"
                               "\\ No newline at end of file\n+hipStream_t s;\n");
        QVERIFY(!patch.contains("b.h"));
    }
};

PORTSIDE_SUITE(FixesTest)

} // namespace portside::testing

#include "fixes.moc"
