// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/project/export/markdown.h"
#include "core/project/export/pullrequest.h"
#include "tests/support/dualbuilt.h"
#include "tests/support/gated.h"
#include "tests/support/simulatedproject.h"

namespace portside::testing {
namespace {

const QByteArray portedKernel = "#include <cuda_runtime.h>\n"
                                "__global__ void k(unsigned* p) {\n    unsigned lane;\n"
                                "    asm(\"mov.u32 %0, %%laneid;\" : \"=r\"(lane));\n"
                                "    p[threadIdx.x] = __shfl_sync(~0u, lane, 0);\n}\n"
                                "void f(unsigned* p) { cudaMalloc(&p, 256); k<<<1, 64>>>(p); }\n";

struct MergedProject : Gated {
    explicit MergedProject(const QByteArray& code) : Gated({{"a.cu", code}})
    {
        repository.writeDatabase({"nvcc -c a.cu"});
        scan();
    }

    bool merge(FixChoice fixes = FixChoice::Accepted)
    {
        return applyDualPatch(project.lastScan(), repository, fixes) && scan().isEmpty();
    }
    void append(const QString& path, const QByteArray& code) const
    {
        repository.write(path, readBytes(repository.path(path)) + code);
    }
    TranslatedTree nextPatch() { return dualPatchOf(project.lastScan(), repository.root(), FixChoice::Accepted); }
    CriterionResult gateLine()
    {
        const QList<GateLine> lines = runGuards(snapshot(), {.failOn = {}, .leastCoverage = 0});
        const auto line = std::ranges::find(lines, "dual-build", &GateLine::guard);
        return line == lines.end() ? CriterionResult() : line->result;
    }
};

} // namespace

class MergedPatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsTheFindingsAndHandlesThem()
    {
        MergedProject team(portedKernel);
        const ScanResult before = team.project.lastScan();
        QVERIFY(team.merge());
        const ScanResult after = team.project.lastScan();
        QVERIFY(after.info.hasDualBuild && !before.info.hasDualBuild);
        QCOMPARE(after.files.keys(), QStringList{"a.cu"});
        QCOMPARE(sortedUnique(mapped(after.findings, &Finding::id)),
                 sortedUnique(mapped(before.findings, &Finding::id)));
        for (const Finding& finding : after.findings) {
            QVERIFY2(finding.isReported() && finding.isHandledByDefault(), qPrintable(finding.rule));
            // A decision stays as long as these do.
            QCOMPARE(finding.subject(), before.finding(finding.id)->subject());
            QCOMPARE(finding.fingerprint, before.finding(finding.id)->fingerprint);
        }
        QCOMPARE(team.nextPatch().patch(), QByteArray());
        QCOMPARE(team.gateLine().state, CriterionState::Met);
    }

    void addsANewNameAndKeepsPeoplesLines()
    {
        MergedProject team(portedKernel);
        QVERIFY(team.merge());
        const QString names = "hip_compat/cuda_to_hip.h";
        team.repository.write(
            names, readBytes(team.repository.path(names)).replace(" hipMalloc\n", " ourMalloc\n#define OURS 1\n"));
        VERIFY_CONTAINS(team.missingEvidence(), "cuda_to_hip.h");
        team.append("a.cu", "#include <cuda_fp16.h>\n__global__ void vote(int* p) { *p = __any_sync(~0u, *p); }\n"
                            "void g(void* p) { cudaFree(p); }\n");
        QCOMPARE(team.scan(), QString());
        QCOMPARE(team.gateLine().state, CriterionState::NotMet);
        VERIFY_CONTAINS(team.gateLine().text.english(), "does not cover __any_sync, cudaFree, cuda_fp16.h.");
        const ScanResult scan = team.project.lastScan();
        QVERIFY(!findingOf(scan, "api.mapped", "CUDA runtime/Memory Management")->isHandledByDefault());
        for (const PatchSize::File& file : sizeOf(team.nextPatch()).files)
            QVERIFY2(file.path.startsWith("hip_compat/") && file.removed == 0 && file.added < 25,
                     qPrintable(file.path));

        QVERIFY(team.merge());
        QCOMPARE(team.gateLine().state, CriterionState::Met);
        const QByteArray merged = readBytes(team.repository.path(names));
        VERIFY_CONTAINS(merged, "#define cudaMalloc ourMalloc\n#define OURS 1\n");
        QCOMPARE(merged.count("#define cudaMalloc "), 1);
        QCOMPARE(team.nextPatch().patch(), QByteArray());
    }

    void keepsAMergedFixThatNobodyAccepted()
    {
        MergedProject team("__global__ void k(float* p, cudaTextureObject_t t) { *p = tex1Dfetch<float>(t, 0); }\n"
                           "void f(cudaTextureObject_t t) { cudaDestroyTextureObject(t); }\n");
        QVERIFY(team.merge(FixChoice::All));
        QCOMPARE(team.nextPatch().patch(), QByteArray());
        const ScanResult scan = team.project.lastScan();
        QVERIFY(findingOf(scan, "api.texture")->isHandledByDefault());
    }

    void describesOnlyWhatWasTestedOfThisPatch()
    {
        REQUIRE_ROCM();
        SimulatedProject team(portedKernel);
        const auto description = [&] {
            return describePullRequest({{}, team.scan, team.project.decisions(), team.options},
                                       dualPatchOf(team.scan, team.repository.root(), FixChoice::Accepted),
                                       FixChoice::Accepted);
        };
        team.check();
        team.simulate();
        for (const char* text :
             {"It changes 4 of the 7 lines", "| `a.cu` | 4 | 0 |", "keeps 32-lane warps: `a.cu:5`",
              "was not compiled for MI300X (gfx942)", "No kernel was simulated", "Nothing ran on an AMD GPU"})
            VERIFY_CONTAINS(description(), text);

        team.control.isDualBuild = team.simulation.isDualBuild = true;
        team.check();
        team.simulate();
        VERIFY_CONTAINS(description(), "For MI300X (gfx942), 1 of 1 translation unit compiled");
        VERIFY_CONTAINS(description(), "1 of 1 kernel ran in a simulation");

        team.repository.write("a.cu", portedKernel + resetsCache);
        team.rescan();
        VERIFY_CONTAINS(description(), "was not compiled for MI300X (gfx942)");
        VERIFY_CONTAINS(description().split('#').last(), "cudaCtxResetPersistingL2Cache");
    }

    void keepsTextAsTextInMarkdown()
    {
        QCOMPARE(markdown::text("Ask @ann about #7, __shfl and\n[x](http://y)."),
                 "Ask `@ann` about `#7`, `__shfl` and `[x](http://y)`.");
        QCOMPARE(markdown::code("a|`b"), "`` a\\|`b ``");
    }
};

PORTSIDE_SUITE(MergedPatchTest)

} // namespace portside::testing

#include "mergedpatch.moc"
