// SPDX-License-Identifier: GPL-3.0-or-later
#include "rules.h"

#include "core/analysis/rules/checks/checks.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/base/util/programs.h"
#include "core/source/lexer/edits.h"
#include "guards/obstacles.h"
#include "reporter.h"

#include <QDir>
#include <QThreadPool>

namespace portside {

const QList<Rule>& allRules()
{
    static const QList<Rule> rules{
        {"api.changed", Layer::Syntax, checkApiChanged},
        {"api.cooperative-groups", Layer::Syntax, checkApiCooperativeGroups},
        {"api.driver", Layer::Syntax, checkApiDriver},
        {"api.dropped-status", Layer::Syntax, checkApiDroppedStatus},
        {"api.enumerator", Layer::Syntax, checkApiEnumerator},
        {"api.graphics", Layer::Dependencies, checkApiGraphics},
        {"api.host-callback", Layer::Syntax, checkApiHostCallback},
        {"api.mapped", Layer::Syntax, checkApiMapped},
        {"api.overload", Layer::Syntax, checkApiOverload},
        {"api.rtc", Layer::Syntax, checkApiRtc},
        {"api.texture", Layer::Syntax, checkApiTexture},
        {"api.unknown", Layer::Syntax, checkApiUnknown},
        {"api.unsupported", Layer::Syntax, checkApiUnsupported},
        {"api.warp", Layer::Numerical, checkApiWarp},
        {"binary.cuda-dependency", Layer::Dependencies, checkBinaryCudaDependency},
        {"build.cuda-arch", Layer::Build, checkBuildCudaArch},
        {"build.cuda-macro", Layer::Build, checkBuildCudaMacro},
        {"build.device-extern", Layer::Build, checkBuildDeviceExtern},
        {"build.nvcc-flag", Layer::Build, checkBuildNvccFlag},
        {"comm.mpi", Layer::Dependencies, checkCommMpi},
        {"deploy.container", Layer::Deployment, checkDeployContainer},
        {"deploy.scheduler", Layer::Deployment, checkDeployScheduler},
        {"guard.compute-capability", Layer::Syntax, checkGuardComputeCapability},
        {"guard.cuda-macro", Layer::Syntax, checkGuardCudaMacro, true},
        {"language.missing-return", Layer::Syntax, checkLanguageMissingReturn},
        {"language.nvcc-dialect", Layer::Syntax, checkLanguageNvccDialect},
        {"language.shift-count", Layer::Syntax, checkLanguageShiftCount},
        {"launch.block-size", Layer::Numerical, checkLaunchBlockSize},
        {"launch.bounds", Layer::Numerical, checkLaunchBounds},
        {"launch.device-side", Layer::Syntax, checkLaunchDeviceSide},
        {"launch.grid-size", Layer::Numerical, checkLaunchGridSize},
        {"lds.capacity", Layer::Numerical, checkLdsCapacity},
        {"library.cub-storage", Layer::Numerical, checkLibraryCubStorage},
        {"library.fft-input", Layer::Numerical, checkLibraryFftInput},
        {"library.radix-sort", Layer::Numerical, checkLibraryRadixSort},
        {"library.reduction", Layer::Numerical, checkLibraryReduction},
        {"library.substitute", Layer::Dependencies, checkLibrarySubstitute},
        {"matrix.wmma", Layer::Syntax, checkMatrixWmma},
        {"memory.async-source", Layer::Numerical, checkMemoryAsyncSource},
        {"memory.device-alloca", Layer::Numerical, checkMemoryDeviceAlloca},
        {"memory.host-pointer", Layer::Numerical, checkMemoryHostPointer},
        {"memory.managed", Layer::Numerical, checkMemoryManaged},
        {"memory.managed-atomic", Layer::Numerical, checkMemoryManagedAtomic},
        {"numeric.approximate-equality", Layer::Numerical, checkNumericApproximateEquality},
        {"numeric.fast-math", Layer::Numerical, checkNumericFastMath},
        {"numeric.float-atomic", Layer::Numerical, checkNumericFloatAtomic},
        {"numeric.fp8", Layer::Numerical, checkNumericFp8},
        {"numeric.tf32", Layer::Numerical, checkNumericTf32},
        {"perf.fixed-tile", Layer::Numerical, checkPerfFixedTile},
        {"perf.hand-rolled", Layer::Numerical, checkPerfHandRolled},
        {"perf.occupancy", Layer::Numerical, checkPerfOccupancy},
        {"perf.strided-access", Layer::Numerical, checkPerfStridedAccess},
        {"ptx.inline", Layer::Syntax, checkPtxInline},
        {"python.framework", Layer::Dependencies, checkPythonFramework},
        {"python.jit-source", Layer::Syntax, checkPythonJitSource},
        {"wave.implicit-sync", Layer::Numerical, checkWaveImplicitSync},
        {"wave.lane-count", Layer::Numerical, checkWaveLaneCount},
        {"wave.mask-width", Layer::Numerical, checkWaveMaskWidth},
        {"wave.shuffle-range", Layer::Numerical, checkWaveShuffleRange},
        {"wave.size-constant", Layer::Numerical, checkWaveSizeConstant},
        {"wave.sync-mask", Layer::Numerical, checkWaveSyncMask},
    };
    return rules;
}

QRegularExpression callsThatRulesRead()
{
    return QRegularExpression(R"((^|::)(__(popc|ffs|clz|brev|fns|syncthreads\w*)|\w*[aA]tomicAdd\w*|atomicM(in|ax)\w*)"
                              R"(|MPI_\w+|(cuda|hip)(FuncSetAttribute|HostRegister)|alloca|__builtin_alloca)$)"
                              R"(|^cub::(\w+::)?Block(Reduce|Scan|RadixSort|Exchange)\b|^cooperative_groups::.*sync$)");
}

QStringList documentedRules()
{
    return mapped(QDir(resourcePath("rules")).entryInfoList(QDir::Files, QDir::Name), &QFileInfo::completeBaseName);
}

QString ruleHelp(const QString& id)
{
    const QString path = resourcePath("rules/" + id + ".md");
    if (!QFile::exists(path))
        return {};
    const QList<Message> paragraphs = mapped(readText(path).trimmed().split("\n\n"), Message::phrase);
    return mapped(paragraphs, &Message::text).join("\n\n") + '\n';
}

RuleResults runRules(const RuleInputs& inputs)
{
    RuleResults results;
    QThreadPool pool;
    pool.setMaxThreadCount(inputs.threads);
    for (const bool isLast : {false, true}) {
        std::vector<RuleResults> byRule(allRules().size());
        for (qsizetype index = 0; index < allRules().size(); ++index) {
            if (allRules()[index].runsLast != isLast)
                continue;
            pool.start([&inputs, &results, &rule = allRules()[index], &found = byRule[index]] {
                Reporter reporter(rule, inputs.program, results.findings);
                rule.check(inputs, reporter);
                found = {reporter.findings(), reporter.edits(), reporter.sharedFix(), reporter.leftOut()};
            });
        }
        pool.waitForDone();
        for (const RuleResults& found : byRule) {
            results.findings += found.findings;
            results.sharedFixes += found.sharedFixes;
            markLeftOut(results.findings, found.leftOut);
            for (const auto& [path, edits] : found.edits.asKeyValueRange())
                results.edits[path] += edits;
        }
    }
    std::ranges::sort(results.findings, reviewedBefore);
    for (QList<Edit>& edits : results.edits)
        edits = withoutOverlaps(edits);
    return results;
}

} // namespace portside
