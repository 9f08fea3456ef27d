// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "core/review/decisions/closure.h"
#include "core/review/decisions/reviewedfixes.h"
#include "core/review/decisions/reviewedscan.h"
#include "core/review/decisions/split.h"
#include "tests/support/fixtures.h"
#include "tests/support/kernels.h"

namespace portside::testing {
namespace {

const Files twoKernels{{"a.cu", summing("f") + voting("g")}};

/// Closes each finding and sets its owner to its key, so that the owner later shows where its decisions went.
void decideAll(Reviewer& lead)
{
    for (const Finding& finding : lead.project.lastScan().findings) {
        lead.set(finding, field::owner, finding.key);
        lead.project.record(changeStatus(Status::Closed, finding, {{Proof{"a test"}}}, lead.project.decisions()), {});
    }
}

/// Lists for each finding its key, whose decisions it has, and any remarks on its state.
QString lineage(Reviewer& lead)
{
    const ScanResult scan = lead.project.lastScan();
    const DecisionLog log = lead.project.decisions();
    QStringList lines;
    for (const Finding& finding : scan.findings) {
        const Decision decision = decisionOf(finding, log);
        QString line = finding.key + '=' + decision.owner;
        line += finding.detection == Detection::Present ? "" : ' ' + nameOf(finding.detection);
        line += decision.reopenedBecause.isEmpty() ? "" : " reopened";
        for (const Finding& earlier : doubtfulMatchesOf(finding, scan, log))
            line += " ?" + earlier.key;
        if (finding.rule == maskRule)
            lines.append(line);
    }
    return sortedUnique(lines).join(", ");
}

const QByteArray twoCalls = "void f() { cudaCtxResetPersistingL2Cache(); first(); }\n"
                            "void g() { cudaCtxResetPersistingL2Cache(); second(); }\n";

} // namespace

class IdentityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void decisionsFollowTheCode_data()
    {
        QTest::addColumn<Files>("after");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const Files& after, const char* expected) {
            QTest::newRow(name) << after << expected;
        };
        const QByteArray f = summing("f");
        const QByteArray g = voting("g");
        row("reformatted and reordered",
            {{"a.cu", "// note\n" + QByteArray(g + f).replace("(", " (\n\t").replace("\n", "\r\n")}},
            "a.cu:f=a.cu:f, a.cu:g=a.cu:g");
        row("function renamed", {{"a.cu", summing("h") + g}}, "a.cu:g=a.cu:g, a.cu:h=a.cu:f");
        row("renamed with a small edit", {{"a.cu", summing("h", "3.0f") + g}}, "a.cu:g=a.cu:g, a.cu:h=a.cu:f");
        row("file renamed", {{"src/b.cu", f + g}}, "src/b.cu:f=a.cu:f, src/b.cu:g=a.cu:g");
        row("file and functions renamed", {{"b.cu", summing("p") + voting("q")}}, "b.cu:p=a.cu:f, b.cu:q=a.cu:g");
        row("function moved and edited", {{"a.cu", g}, {"b.cu", summing("f", "n")}}, "a.cu:g=a.cu:g, b.cu:f=a.cu:f");
        row("names swapped", {{"a.cu", summing("g") + voting("f")}}, "a.cu:f=a.cu:g, a.cu:g=a.cu:f");
        row("renumbered", {{"a.cu", summing("g") + voting("h")}}, "a.cu:g=a.cu:f, a.cu:h=a.cu:g");
        row("old name given to new code", {{"a.cu", summing("h") + g + broadcasting("f")}},
            "a.cu:f= new, a.cu:g=a.cu:g, a.cu:h=a.cu:f");
        row("file name given to new code", {{"b.cu", f + g}, {"a.cu", broadcasting("f")}},
            "a.cu:f= new, b.cu:f=a.cu:f, b.cu:g=a.cu:g");
        row("one replaces the other", {{"a.cu", voting("f")}}, "a.cu:f=a.cu:g");
        row("copied", {{"a.cu", f + g + summing("h")}}, "a.cu:f=a.cu:f, a.cu:g=a.cu:g, a.cu:h= new");
        row("deleted, and another added", {{"a.cu", g + broadcasting("h")}},
            "a.cu:f=a.cu:f gone, a.cu:g=a.cu:g, a.cu:h= new");
        row("two copies under new names", {{"a.cu", summing("p") + summing("q") + g}},
            "a.cu:f=a.cu:f gone, a.cu:g=a.cu:g, a.cu:p= new ?a.cu:f, a.cu:q= new ?a.cu:f");
        row("hazard edited", {{"a.cu", QByteArray(f).replace("sum, 1)", "sum, 2)") + g}},
            "a.cu:f=a.cu:f changed reopened, a.cu:g=a.cu:g");
        row("broken by a syntax error", {{"a.cu", "/*" + f + g}},
            "a.cu:f=a.cu:f not examined, a.cu:g=a.cu:g not examined");
        row("deleted beside a syntax error", {{"a.cu", g + "int int int;"}}, "a.cu:f=a.cu:f gone, a.cu:g=a.cu:g");
        row("copied while its own file fails", {{"a.cu", "#pragma clang __debug crash\n"}, {"b.cu", f}},
            "a.cu:f=a.cu:f not examined, a.cu:g=a.cu:g not examined, b.cu:f= new ?a.cu:f");
    }

    void decisionsFollowTheCode()
    {
        QFETCH(Files, after);
        Reviewer lead(twoKernels);
        decideAll(lead);
        lead.checkOut(after);
        QTEST(lineage(lead), "expected");
        lead.checkOut(twoKernels);
        VERIFY_CONTAINS(lineage(lead), "a.cu:f=a.cu:f");
        VERIFY_CONTAINS(lineage(lead), "a.cu:g=a.cu:g");
    }

    void aGuardThatMovesAloneKeepsItsDecisions()
    {
        const QByteArray guard = "#if __CUDA_ARCH__ >= 800\n#define STAGES 2\n#endif\n";
        const auto ownerAfter = [&](const QByteArray& header) {
            Reviewer lead(Files{{"a.cu", guard + summing("f")}});
            decideAll(lead);
            lead.checkOut({{"a.cu", "#include \"b.h\"\n" + summing("f")}, {"b.h", header + voting("g")}});
            return decisionOf(lead.finding("guard.cuda-macro", "b.h:__CUDA_ARCH__"), lead.project.decisions()).owner;
        };
        QCOMPARE(ownerAfter(guard), "a.cu:__CUDA_ARCH__");
        QCOMPARE(ownerAfter("#if __CUDA_ARCH__ >= 800\ntypedef float2 Pair;\nconst int width = 4;\n#endif\n"), "");
    }

    void aNameThatIsReusedLaterStartsAfresh()
    {
        Reviewer lead(Files{{"a.cu", summing("f")}});
        decideAll(lead);
        lead.checkOut({{"a.cu", summing("g")}});
        lead.checkOut({{"a.cu", summing("g") + voting("f")}});
        lead.set(lead.finding(maskRule, "a.cu:f"), field::owner, "second");
        lead.checkOut({{"a.cu", summing("h") + voting("f").replace("3)", "4)")}});
        QCOMPARE(lineage(lead), "a.cu:f=second, a.cu:h=a.cu:f");
        QCOMPARE(
            mapped(lead.project.changesBetween(1, 4), &FindingInScan::finding).filter(findingId(maskRule, "a.cu:h")),
            {});
    }

    void aPersonCanOverrideAMatch()
    {
        Reviewer lead(Files{{"a.cu", summing("f")}});
        decideAll(lead);
        const Finding f = lead.finding(maskRule, "a.cu:f");
        const Files copies{{"a.cu", summing("p") + summing("q")}};
        lead.checkOut(copies);
        lead.checkOut(copies);
        const Finding q = lead.finding(maskRule, "a.cu:q");
        lead.project.record({identify(q, f, true, lead.project.decisions())}, {});
        QCOMPARE(lineage(lead), "a.cu:p=, a.cu:q=a.cu:f");
        lead.set(q, field::owner, "mine");
        lead.project.record(denyMatch(q, {}, lead.project.decisions()), {});
        QCOMPARE(lineage(lead), "a.cu:f=a.cu:f gone, a.cu:p= ?a.cu:f, a.cu:q=mine");
    }

    void optionsThatChangeTheNumbersReopen()
    {
        Reviewer lead(twoKernels);
        const auto isClosedUnder = [&](const QString& options) {
            lead.repository.writeDatabase({"nvcc " + options + " -c a.cu"});
            lead.project.storeScan(lead.repository.options(), lead.repository.scan());
            return lead.decision(lead.finding(maskRule, "a.cu:f")).isResolved();
        };
        QVERIFY(!isClosedUnder("-O2"));
        decideAll(lead);
        for (const char* options :
             {"-O0", "-O2 --use_fast_math", "-O2 --fmad false", "-O2 -Xcompiler=-Wall,-ffast-math", "-O2 -DX"})
            QVERIFY2(!isClosedUnder(options), options);
        QVERIFY(isClosedUnder("-Xcompiler -Wall -O2 -o other.o"));
    }

    void aSplitIsNotConfusedWithAnIdenticalStatement()
    {
        const QByteArray call = "cudaCtxResetPersistingL2Cache();\n";
        Reviewer lead(Files{{"a.cu", "void f() {\n" + call + "one();\n" + call + "two(); }"}});
        const Split split =
            splitOff(lead.finding("api.unsupported", call.chopped(4)), 1, lead.project.lastScan(), DecisionLog());
        lead.project.record(split.changes, {});
        const auto lineIn = [&](const QByteArray& body) {
            return lead.checkOut({{"a.cu", "void f() {\n" + body + "two(); }"}})
                .finding(split.part.id)
                ->occurrences.first()
                .line;
        };
        QCOMPARE(lineIn(call + "zero();\n" + call + "one();\n" + call), 6);
        QCOMPARE(lineIn("one();\n" + call), 3);
    }

    void anAcceptedFixFollowsItsFile()
    {
        const QByteArray guarded =
            "#ifdef __NVCC__\n__device__ void f() { asm(\"mma.sync.aligned.m8n8k4;\"); }\n#endif\n";
        Reviewer lead(Files{{"a.cu", guarded + voting("g")}});
        const ScanResult first = lead.project.lastScan();
        lead.project.record(decideFixes(*findingOf(first, "guard.cuda-macro"), FixState::Accepted, first), {});
        const ScanResult scan = lead.checkOut({{"b.cu", guarded + voting("g")}});
        const Finding moved = *std::ranges::find_if(
            scan.findings, [](const Finding& each) { return each.rule == "guard.cuda-macro" && each.isReported(); });
        const QList<ReviewedFix> fixes = fixesOf(moved, scan, lead.project.decisions());
        QCOMPARE(mapped(fixes, &ReviewedFix::state), {FixState::Accepted});
    }

    void anOccurrenceThatWasSplitOffStaysApart()
    {
        Reviewer lead(Files{{"a.cu", twoCalls}});
        decideAll(lead);
        const Finding whole = lead.finding("api.unsupported", "cudaCtxResetPersistingL2Cache");
        const Split split = splitOff(whole, 1, lead.project.lastScan(), lead.project.decisions());
        lead.project.record(split.changes, {});
        const auto places = [&](const ScanResult& scan) {
            const auto linesOf = [&](const QString& id) {
                const auto lineOf = [](const Occurrence& each) { return QString::number(each.line); };
                return scan.finding(id)->isReported() ? mapped(scan.finding(id)->occurrences, lineOf).join('+')
                                                      : QString("gone");
            };
            return linesOf(whole.id) + ' ' + linesOf(split.part.id);
        };
        QCOMPARE(places(lead.project.lastScan()), "1 2");
        QCOMPARE(lead.decision(lead.finding(whole.rule, whole.key)).status, Status::Closed);
        QCOMPARE(lead.decision(split.part).status, Status::Open);

        QByteArray source = "\n" + QByteArray(twoCalls).replace("g()", "h()");
        QCOMPARE(places(lead.checkOut({{"b.cu", source}})), "2 3");
        QCOMPARE(places(lead.checkOut({{"b.cu", source.replace("h() { ", "h() {\n(void)")}})), "2 4");
        QCOMPARE(places(lead.checkOut({{"b.cu", twoCalls.split('\n').first()}})), "1 gone");
        lead.project.record({rejoin(split.part)}, {});
        QCOMPARE(lead.checkOut({{"a.cu", twoCalls}}).finding(whole.id)->occurrences.size(), 2);
    }
};

PORTSIDE_SUITE(IdentityTest)

} // namespace portside::testing

#include "identity.moc"
