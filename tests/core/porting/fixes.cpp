// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "core/porting/translate/translatedtree.h"
#include "core/review/decisions/decision.h"
#include "core/review/decisions/ownedit.h"
#include "tests/support/fixtures.h"
#include "tests/support/kernels.h"

namespace portside::testing {
namespace {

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
        row("split chevrons", "void (*f)(int*) = 0; f << <1, n<2>() >> > (p); f< < <1, 2> >\n>(p); a = b >> c > d;",
            "f <<< 1, n<2>()  >>> (p); f<<<  1, 2 \n>>>(p); a = b >> c > d;");

        row("PTX", R"(asm("brev.b32 %0, %1;" : "=r"(p[0]) : "r"(p[1]));)", "p[0] = __brev(p[1]);");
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
        const TestRepository repository(Files{{"a.cu", switching("f")}});
        const ScanResult scan = repository.scan();
        const Finding& finding = *findingOf(scan, "api.unsupported");
        DecisionLog log;
        const auto isFixed = [&](FixChoice choice) { return hipOf(repository, scan, log, choice).contains("#ifndef"); };
        QVERIFY(!isFixed(FixChoice::Accepted) && isFixed(FixChoice::All) && !decisionOf(finding, log).isHandled);

        log.record(decideFixes(finding, FixState::Accepted, scan), "a");
        QVERIFY(isFixed(FixChoice::Accepted) && !isFixed(FixChoice::None) && decisionOf(finding, log).isHandled);

        log.record(decideFixes(finding, FixState::Rejected, scan), "a");
        QVERIFY(!isFixed(FixChoice::All) && !decisionOf(finding, log).isHandled);
    }

    void aFixFollowsMovedCodeAndExpiresWhenItChanges()
    {
        const TestRepository repository(Files{{"a.cu", switching("f")}});
        DecisionLog log;
        const ScanResult first = repository.scan();
        log.record(decideFixes(*findingOf(first, "api.unsupported"), FixState::Accepted, first), "a");

        repository.write("a.cu", "// Moved down.\n" + switching("f"));
        VERIFY_CONTAINS(hipOf(repository, repository.scan(), log), "#ifndef");

        repository.write("a.cu", switching("f").replace("case cuda", "case 7: case cuda"));
        const ScanResult scan = repository.scan();
        QVERIFY(!hipOf(repository, scan, log).contains("#ifndef"));
        QCOMPARE(mapped(fixesOf(*findingOf(scan, "api.unsupported"), scan, log), &ReviewedFix::state),
                 (QList{FixState::Offered, FixState::Stale}));
    }

    void anEarlierFixThatTheTranslationReplacesIsNotStale()
    {
        const ScanResult scan = TestRepository(Files{{"a.cu", summing("f")}}).scan();
        DecisionLog log;
        log.record({changeOf(*findingOf(scan, maskRule), field::fix + "/0123456789abcdef", nameOf(FixState::Accepted))},
                   "a");
        QVERIFY(Translation(scan, log).leftOut().isEmpty());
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
