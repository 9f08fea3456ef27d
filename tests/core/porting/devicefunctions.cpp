// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/program/replacements.h"
#include "core/porting/simulate/sidecompiler.h"
#include "core/porting/simulate/simulatorrunner.h"
#include "core/source/compiledb/toolkit.h"
#include "tests/support/checked.h"
#include "tests/support/cudafunctions.h"

namespace portside::testing {
namespace {

/// Their results depend on other threads, on the machine, or on more memory than one argument has.
const QRegularExpression notComparable(
    R"(^(__shfl|__match|(__)?(all|any|uni|ballot)\b|__\w+_sync|(__)?syncthreads|__syncwarp|__prof_trigger|__nanosleep|r?normf?\(|[jy]nf?\())");

/// Where the translation still differs from CUDA.
struct AcceptedDifference {
    /// Matches the start of a signature.
    const char* functions;
    const char* reason;
    /// By how many units in the last place the values may differ. Unset if the function may differ in any way.
    std::optional<quint64> ulps;
};

const QList<AcceptedDifference> acceptedDifferences{
    {R"(__(exp|exp10|tan)f\()", "These are approximations on both sides, with different formulas.", 128},
    {R"(__(powf|fdividef)\()", "HIP gives the true value where CUDA's approximation gives 0 or a NaN."},
    {R"(h2(sin|cos|rsqrt)\(|norm4df?\()", "Neither library rounds these correctly.", 2},
    {R"(cyl_bessel_i[01]f?\()", "Neither library rounds these correctly, and the largest arguments give a NaN in HIP."},
    {R"(rnorm4df?\()", "The simulator's version for CUDA overflows for the largest arguments."},
    {R"(__fns\()", "CUDA leaves the result undefined for a base above 31."},
    {R"(cuCfmaf?\()", "The terms are added in another order."},
    {R"(__(finite|isinf|isnan|signbit)f?\()", "These are the C library's internal names. They give a bool in HIP."},

    {R"((ilogb|lrint)f?\()", "C leaves the result for a NaN to the implementation."},
    {R"(remquof?\()", "C promises only three bits of the quotient. HIP gives more."},
    {R"(atomicAdd\w*\(float)", "NVIDIA's atomic addition flushes denormals to zero."},
    {R"(scalblnf?\(|pow\(float, int|__vi\w+_u32\()",
     "Clang's CUDA headers, which are the reference here, get these wrong."}};

int threadsFor(const CudaFunction& function)
{
    return function.parameters.size() == 1 ? 256 : 512;
}

/// Describes the first difference of more than `ulps`. One NaN is as good as another.
QString firstDifference(const CudaFunction& function, const QByteArray& cuda, const QByteArray& hip, quint64 ulps)
{
    const int resultSlot = int(function.parameters.size());
    for (int slot = resultSlot + 1; slot >= 0; --slot) {
        const NumericType type = function.typeOfSlot(slot);
        for (int index = 0; (slot >= resultSlot || type.isPointer) && index < threadsFor(function) * type.count;
             ++index) {
            const auto elementOf = [&](const QByteArray& records, int of) {
                return function.elementOf(records, index / type.count, of, index % function.typeOfSlot(of).count);
            };
            const quint64 wanted = elementOf(cuda, slot);
            const quint64 found = elementOf(hip, slot);
            if ((type.isNan(wanted) && type.isNan(found)) ||
                std::max(wanted, found) - std::min(wanted, found) <= (type.fractionBits > 0 ? ulps : 0))
                continue;
            if (slot > resultSlot)
                return "The result has another type.";
            QStringList arguments;
            for (int argument = 0; argument < resultSlot; ++argument)
                arguments << QString::number(elementOf(function.records(threadsFor(function)), argument), 16);
            return QString("The bits %1 give %2 in CUDA and %3 in HIP.")
                .arg(arguments.join(", "), QString::number(wanted, 16), QString::number(found, 16));
        }
    }
    return {};
}

} // namespace

/// Runs every device function of CUDA's headers in the simulator, as CUDA and as translated.
class DeviceFunctionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_ROCM();
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        m_functions = cudaFunctionsIn(findCudaToolkit({}).includeFolders.first());
        m_functions.removeIf([](const CudaFunction& each) { return each.signature().contains(notComparable); });

        QByteArray source = kernelPrologue;
        SimulatorJob job{.savesBuffers = true};
        for (const CudaFunction& function : std::as_const(m_functions)) {
            const QString name = QString("k%1").arg(job.kernels.size());
            const int threads = threadsFor(function);
            source += function.kernel(name);
            job.kernels.append({name, {}, {{{1, 1, 1}, {threads, 1, 1}, 0, {{function.records(threads)}}}}});
        }

        const TestRepository repository({{"a.cu", source}});
        repository.writeDatabase({"nvcc -arch=sm_80 -c a.cu"});
        const ScanOptions options{.repository = repository.root(), .rocmPath = rocmPath()};
        const ScanResult scan = *scanRepository(options);
        const SimulationControl control;
        const Toolchain toolchain = Toolchain::withOwnClang(findRocm(rocmPath()));
        SideCompiler compiler(scan, Translation(scan, DecisionLog(), FixChoice::All), options, control, toolchain,
                              scan.units);
        const CompiledSide cuda = compiler.reference(scan.units.first(), false);
        const CompiledSide hip = compiler.target(scan.units.first(), Target::parse("gfx942"), false);
        QCOMPARE(cuda.obstacle().text() + hip.obstacle().text(), "");
        const SimulatorOutcome outcome =
            SimulatorRunner(control.simulator, {}, {}).run(job, cuda.code.bitcode, hip.code.bitcode);
        QCOMPARE(outcome.failure.text(), "");
        for (const SimulatorReply& reply : outcome.replies)
            m_replies.insert(reply.kernel.mid(1).toInt(), reply);
    }

    void theTranslationComputesWhatCudaComputes()
    {
        QStringList problems;
        QSet<const char*> needed;
        int compared = 0;
        for (const auto& [index, reply] : m_replies.asKeyValueRange()) {
            const CudaFunction& function = m_functions[index];
            const QByteArray cuda = reply.referenceBuffers.value("0");
            const QByteArray hip = reply.targetBuffers.value("0");
            const auto differenceAbove = [&](quint64 ulps) {
                return hip.isEmpty() ? QString("It does not compile or run as HIP.")
                                     : firstDifference(function, cuda, hip, ulps);
            };
            // The headers also declare functions for other platforms, and some that Clang's CUDA lacks.
            if (cuda.isEmpty())
                continue;
            ++compared;
            if (cuda == hip || differenceAbove(0).isEmpty())
                continue;
            const auto accepted = std::ranges::find_if(acceptedDifferences, [&](const AcceptedDifference& each) {
                return function.signature().contains(QRegularExpression(QString("^(%1)").arg(each.functions)));
            });
            const bool isListed = accepted != acceptedDifferences.end();
            if (isListed)
                needed << accepted->functions;
            const QString difference =
                isListed && !accepted->ulps ? QString() : differenceAbove(isListed ? *accepted->ulps : 0);
            if (!difference.isEmpty())
                problems << function.signature() + ": " + difference;
        }
        for (const AcceptedDifference& accepted : acceptedDifferences) {
            if (!needed.contains(accepted.functions))
                problems << QString("This no longer holds: %1").arg(accepted.reason);
        }
        for (const QString& problem : std::as_const(problems))
            qWarning().noquote() << problem;
        QCOMPARE(problems.size(), 0);
        QVERIFY2(compared > 1000, qPrintable(QString::number(compared)));
    }

    void everyReplacementIsCompared()
    {
        QStringList missed;
        for (int index = 0; index < m_functions.size(); ++index) {
            if (m_replies.value(index).referenceBuffers.isEmpty() && replacementOfBuiltin(m_functions[index].name))
                missed << m_functions[index].signature();
        }
        QCOMPARE(missed.join(' '), "");
    }

private:
    QList<CudaFunction> m_functions;
    /// By the index of the function.
    QMap<int, SimulatorReply> m_replies;
};

PORTSIDE_SUITE(DeviceFunctionsTest)

} // namespace portside::testing

#include "devicefunctions.moc"
