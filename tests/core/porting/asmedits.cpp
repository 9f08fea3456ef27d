// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/catalog/supportheaders.h"
#include "tests/support/fixtures.h"

namespace portside::testing {
namespace {

const QByteArray addCc = R"(asm volatile("add.cc.u32 %0, %0, 1;" : "+r"(x));)";
const QByteArray addc = R"(asm volatile("addc.u32 %0, %0, 0;" : "+r"(y));)";

const QByteArray ordinaryPtx = R"(#include <stdint.h>
#define TWICE(x) asm("add.u32 %0, %0, %0; not.b32 %0, %0;" : "+r"(x))
__global__ void k(unsigned* p, unsigned n)
{
	asm("mov.u32 %0, %lanemask_lt;" : "=r"(p[0]));
	asm("bfe.u32 %0, %1, 8, %2;" : "=r"(p[1]) : "r"(n + 1), "r"(warpSize));
	asm volatile("{ .reg .pred odd;" // Whether n is odd.
	             "setp.ne.u32 odd, %1, 0; @odd st.global.u32 [%0+4], 1; }" :: "l"(p), "r"(n & 1) : "memory");
}
)";

const QByteArray ordinaryPtxInHip = R"(#define TWICE(x) do { \
    auto&& ptx_out0 = x; \
    uint32_t ptx0 = ptx_out0; \
    ptx0 = ptx0 + ptx0; \
    ptx0 = ~ptx0; \
    ptx_out0 = ptx0; \
} while (0)
__global__ void k(unsigned* p, unsigned n)
{
	p[0] = hip_compat::laneMaskLt();
	p[1] = hip_compat::ptx_bfe<uint32_t>(n + 1, 8, hip_compat::warpSize);
	{
		const uint64_t ptx0 = uint64_t(p);
		const uint32_t ptx1 = n & 1;
		asm volatile("" ::: "memory");
		// Whether n is odd.
		bool reg_odd = ptx1 != 0u;
		if (reg_odd) *hip_compat::ptx_global<uint32_t>(hip_compat::ptx_pinned(ptx0), 4) = 1;
		asm volatile("" ::: "memory");
	}
}
)";

/// Each with a part of the reason.
const QList<std::pair<QByteArray, QString>> statementsThatStay{
    {R"(asm("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];" : "=r"(x) : "r"(y));)", "ldmatrix.sync.aligned"},
    {R"(asm("barrier.cluster.arrive;");)", "like barrier.cluster.arrive"},
    {R"(asm("ld.shared::cluster.u32 %0, [%1];" : "=r"(x) : "r"(y));)", "like ld.shared::cluster.u32"},
    {R"(asm("not.b32 %0, %0; add.unheard.u32 %0, %0, 1;" : "+r"(x));)", "add.unheard.u32 has no translation"},
    {R"(asm("bar.sync 1, 64;");)", "bar.sync has no translation"},
    {R"(asm("mul.rp.ftz.f32 %0, %0, %0;" : "+f"((float&)x));)", "has no translation"},
    {R"(asm("add.u32 %0, %0, %7;" : "+r"(x));)", "%7 is neither a register"},
    {R"(asm("mov.u32 %0, %%gridid;" : "=r"(x));)", "%gridid is neither a register"},
    {R"(asm("mov.u32 %0, %1;" : "=r"(x) : "m"(y));)", "constraint \"m\""},
    {R"(asm("add." TYPE " %0, %0, 1;" : "+r"(x));)", "A macro or an #if"},
    {R"(asm("{ not.b32 %0, %0;" : "+r"(x));)", "braces spans"},
    {R"(asm("bra AWAY;");)", "label AWAY"},
    {R"(asm(".reg .u32 kept; mov.u32 kept, %0;" :: "r"(x));)", "uses the register kept"},
    {R"(asm("mov.u32 %0, kept;" : "=r"(x));)", "kept is neither a register"},
    {R"(asm("mov.u32 %0, %%smid;" : "=r"(x));)", "The fix comes close to the PTX. AMD's numbers"},
    {R"(asm("{ .reg .pred p; L: atom.exch.b32 %0, [%1], 1; setp.ne.u32 p, %0, 0; @p bra L; }" : "=r"(x) : "l"(&y));)",
     "can hang"}};

/// On one line, with SET and USE standing for statements that set and read the carry flag.
QByteArray deviceFunction(const QByteArray& name, QByteArray body)
{
    return "__device__ void " + name + "(unsigned& x, unsigned& y) { " +
           body.replace("SET", addCc).replace("USE", addc) + " }\n";
}

/// The last step of each open occurrence, by its line.
QMap<int, QString> openPtxIn(const ScanResult& scan, const QString& file)
{
    QMap<int, QString> steps;
    for (const Finding& finding : scan.findings) {
        for (const Occurrence& occurrence : finding.occurrences) {
            if (finding.rule == "ptx.inline" && occurrence.file == file && !occurrence.isHandled)
                steps.insert(occurrence.line, occurrence.steps.last().text.text());
        }
    }
    return steps;
}

} // namespace

/// The text that replaces inline PTX, and the statements that stay. asmtranslation.cpp tests what the text computes.
class AsmEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesReadableCode()
    {
        const TestRepository repository(Files{{"a.cu", QByteArray(ordinaryPtx).replace("\n", "\r\n")}});
        const QString hip = repository.translated(repository.scan(), "a.cu");
        QCOMPARE(hip.mid(hip.indexOf("#define")).split("\r\n"), QString(ordinaryPtxInHip).split('\n'));
    }

    void addsNoHeaderThatOnlyIncludesAnother()
    {
        QCOMPARE(supportHeadersFor({"hip_compat::ptx_add_f16x2(a, b)"}).keys(),
                 QStringList({"ptx_half.h", "rounding_modes.h"}));
    }

    void givesAnEmptyStatementAmdsRegisters()
    {
        const QByteArray barrier = "asm volatile(\"\" : \"+r\"(x) : \"f\"(1.f) : \"memory\");";
        const QByteArray forHost = "__host__ " + deviceFunction("both", barrier);
        const TestRepository repository(Files{{"a.cu", deviceFunction("f", barrier) + forHost}});
        repository.writeDatabase({"nvcc -c a.cu"});
        const QByteArray hip = repository.translated(repository.scan(), "a.cu");
        VERIFY_CONTAINS(hip, "asm volatile(\"\" : \"+v\"(x) : \"v\"(1.f) : \"memory\");");
        VERIFY_CONTAINS(hip, forHost);
    }

    void saysWhyAStatementStays()
    {
        QByteArray source = "#define TYPE type(32)\n";
        for (const auto& [statement, reason] : statementsThatStay)
            source += deviceFunction("f" + QByteArray::number(source.size()), statement);
        const TestRepository repository(Files{
            {"a.cu", source},
            {"b.cu", R"(#define ID(x) asm("mov.u32 %0, %%tid.x;" : "=r"(x)))"
                     "\n" +
                         deviceFunction("h", "ID(y);")},
            {"c.cu",
             deviceFunction("g", R"(y = __builtin_amdgcn_readlane(x, 0); asm("mov.u32 %0, %%laneid;" : "=r"(x));)")}});
        const ScanResult scan = repository.scan();
        for (int index = 0; index < statementsThatStay.size(); ++index)
            VERIFY_CONTAINS(openPtxIn(scan, "a.cu").value(index + 2), statementsThatStay[index].second);
        QVERIFY(repository.translated(scan, "a.cu").endsWith(source));
        QCOMPARE(findingOf(scan, "ptx.inline", "ldmatrix")->suggestedClass, RemediationClass::Redesign);
        VERIFY_CONTAINS(openPtxIn(scan, "b.cu").value(1), "needs the name x");
        VERIFY_CONTAINS(openPtxIn(scan, "c.cu").value(1), "wavefront's real size");
    }

    void followsTheCarryFlagOrLeavesTheChain()
    {
        const QByteArrayList followed{"SET USE", "SET if (x) { USE } else USE",
                                      "for (int i = 0; i < 4; ++i) { SET USE }", "do { SET } while (x); USE",
                                      "whole(x, y); SET plain(x, y); USE"};
        const QByteArrayList left{"USE",
                                  "if (x) SET USE",
                                  "if (x) { } else SET USE",
                                  "if (x) if (y) x = 1; else SET USE",
                                  "SET whole(x, y); USE",
                                  "SET indirect(x, y); USE",
                                  "SET while (x) { USE whole(x, y); }",
                                  "SET [=]() mutable { USE }();",
                                  "switch (x) { case 1: SET case 2: USE }",
                                  "if (x) goto late; SET late: USE",
                                  R"(SET asm("addc.cc.unheard.u32 %0, %0, 0;" : "+r"(y)); USE)"};
        QByteArray source = deviceFunction("plain", "++x;") + deviceFunction("whole", "SET USE") +
                            deviceFunction("indirect", "whole(x, y);") + "#define Add(n) " + addCc + addc +
                            "\nstruct Big { void Add(int); };\n";
        QList<int> openLines;
        for (const QByteArray& body : followed + left) {
            source += deviceFunction("f" + QByteArray::number(source.size()), body);
            if (left.contains(body))
                openLines << int(source.count('\n'));
        }
        // Functions of one instruction each, and macros that one of their users breaks.
        const QByteArray wrappers = deviceFunction("set", "SET") + deviceFunction("use", "USE") +
                                    deviceFunction("both", "set(x, y); use(x, y);");
        const QByteArray macros = "#define FIRST " + addCc + "\n#define NEXT " + addc + '\n' +
                                  deviceFunction("good", "FIRST USE") + deviceFunction("bad", "if (x) { FIRST } NEXT");
        const TestRepository repository(Files{{"a.cu", source}, {"wrappers.cu", wrappers}, {"macros.cu", macros}});
        const ScanResult scan = repository.scan();
        QCOMPARE(openPtxIn(scan, "a.cu").keys(), openLines);
        QCOMPARE(repository.translated(scan, "a.cu").count("bool ptx_carry"), followed.size() + 1);
        QCOMPARE(openPtxIn(scan, "wrappers.cu").keys(), QList({1, 2}));
        QCOMPARE(openPtxIn(scan, "macros.cu").keys(), QList({1, 2, 3}));
    }
};

PORTSIDE_SUITE(AsmEditsTest)

} // namespace portside::testing

#include "asmedits.moc"
