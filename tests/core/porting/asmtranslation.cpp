// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/simulate/sidecompiler.h"
#include "core/porting/simulate/simulatorrunner.h"
#include "tests/support/checked.h"
#include "tests/support/ptxsamples.h"

namespace portside::testing {
namespace {

constexpr int sampleThreads = 384;

/// tests/kernels/ptxstatements.txt has a paragraph for each sample, headed by `// TITLE: RESULT PARAMETERS`.
QList<PtxSample> statementSamples(QByteArray& prologue)
{
    static const QRegularExpression head(R"(^// ([^\n]+): ([\w ]+)\n)");
    QList<PtxSample> samples;
    for (const QString& paragraph : readText(sourcePath("tests/kernels/ptxstatements.txt")).split("\n\n")) {
        const QRegularExpressionMatch match = head.match(paragraph);
        if (!match.hasMatch()) {
            prologue += paragraph.toUtf8() + '\n';
            continue;
        }
        const QList<NumericType> types = mapped(match.captured(2).split(' '), sampleTypeOf);
        samples.append({{match.captured(1), types[0], types.mid(1)}, paragraph.mid(match.capturedEnd())});
    }
    return samples;
}

double realValueOf(quint64 bits, const NumericType& type)
{
    if (type.bytes == 8)
        return std::bit_cast<double>(bits);
    if (type.fractionBits == 10)
        return float(std::bit_cast<qfloat16>(quint16(bits)));
    return std::bit_cast<float>(quint32(type.bytes == 2 ? bits << 16 : bits));
}

/// Approximations are compared only for arguments of moderate size.
bool isClose(const PtxSample& sample, const QList<quint64>& arguments, quint64 wanted, quint64 found)
{
    const NumericType& type = sample.function.result;
    const auto isExtreme = [&](quint64 bits) {
        const double magnitude = std::abs(realValueOf(bits, type));
        return !(magnitude > 0.01 && magnitude < 8);
    };
    const double value = realValueOf(wanted, type);
    return std::ranges::any_of(arguments, isExtreme) ||
           std::abs(value - realValueOf(found, type)) <= (type.bytes == 2 ? 1e-2 : 1e-5) * (std::abs(value) + 0.1);
}

/// One NaN is as good as another.
QString firstDisagreement(const PtxSample& sample, const QByteArray& cuda, const QByteArray& hip)
{
    const CudaFunction& function = sample.function;
    const QByteArray inputs = function.records(sampleThreads);
    for (int slot = int(function.parameters.size()); slot >= 0; --slot) {
        const NumericType type = function.typeOfSlot(slot);
        for (int index = 0; index < sampleThreads * type.count; ++index) {
            const auto elementOf = [&](const QByteArray& records, int of) {
                return function.elementOf(records, index / type.count, of, index % function.typeOfSlot(of).count);
            };
            const quint64 wanted = elementOf(cuda, slot);
            const quint64 found = elementOf(hip, slot);
            if (wanted == found || (type.isNan(wanted) && type.isNan(found)))
                continue;
            QList<quint64> arguments;
            while (arguments.size() < function.parameters.size())
                arguments << elementOf(inputs, int(arguments.size()));
            if (sample.agreement == PtxSample::Agreement::Close && isClose(sample, arguments, wanted, found))
                continue;
            const auto hex = [](quint64 bits) { return QString::number(bits, 16); };
            return QString("The bits %1 give %2 in PTX and %3 in HIP.")
                .arg(mapped(arguments, hex).join(", "), hex(wanted), hex(found));
        }
    }
    return {};
}

} // namespace

/// Runs inline PTX in the simulator, as it is and as translated for gfx942.
class AsmTranslationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_ROCM();
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        QByteArray source = kernelPrologue;
        m_samples = statementSamples(source) + ptxInstructionSamples();
        SimulatorJob job{.savesBuffers = true};
        for (const PtxSample& sample : std::as_const(m_samples)) {
            const QString name = QString("k%1").arg(job.kernels.size());
            m_starts << int(source.size());
            source += sample.source(name);
            job.kernels.append(
                {name, {}, {{{1, 1, 1}, {sampleThreads, 1, 1}, 0, {{sample.function.records(sampleThreads)}}}}});
        }
        const TestRepository repository({{"a.cu", source}});
        repository.writeDatabase({"nvcc -arch=sm_80 -c a.cu"});
        const ScanOptions options{.repository = repository.root(), .rocmPath = rocmPath()};
        m_scan = *scanRepository(options);

        const SimulationControl control;
        const Toolchain toolchain = Toolchain::withOwnClang(findRocm(rocmPath()));
        SideCompiler compiler(m_scan, Translation(m_scan, DecisionLog(), FixChoice::All), options, control, toolchain,
                              m_scan.units);
        const CompiledSide cuda = compiler.reference(m_scan.units.first(), false);
        const CompiledSide hip = compiler.target(m_scan.units.first(), Target::parse("gfx942"), false);
        QCOMPARE(cuda.obstacle().text() + hip.obstacle().text(), "");
        QCOMPARE(
            mapped(hip.code.leftOut, [&](const LeftOutCode& code) { return hip.describe(code).text(); }).join('\n'),
            "");
        const SimulatorOutcome outcome =
            SimulatorRunner(control.simulator, {}, {}).run(job, cuda.code.bitcode, hip.code.bitcode);
        QCOMPARE(outcome.failure.text(), "");
        for (const SimulatorReply& reply : outcome.replies)
            m_replies.insert(reply.kernel.mid(1).toInt(), reply);
    }

    void theTranslationComputesWhatThePtxComputes()
    {
        QStringList problems;
        for (int index = 0; index < m_samples.size(); ++index) {
            const PtxSample& sample = m_samples[index];
            const QByteArray cuda = m_replies.value(index).referenceBuffers.value("0");
            const QByteArray hip = m_replies.value(index).targetBuffers.value("0");
            QString problem;
            // Clocks and the multiprocessor's number only have to compile.
            if (sample.agreement == PtxSample::Agreement::Unrelated)
                continue;
            if (cuda.isEmpty() || hip.isEmpty())
                problem = cuda.isEmpty() ? "It does not run as PTX." : "It does not run as HIP.";
            else if (cuda != hip)
                problem = firstDisagreement(sample, cuda, hip);
            if (!problem.isEmpty())
                problems << sample.function.name + ": " + problem;
        }
        for (const QString& problem : std::as_const(problems))
            qWarning().noquote() << problem;
        QCOMPARE(problems.size(), 0);
    }

    void whatIsExactIsHandledAndTheRestIsAFix()
    {
        QStringList problems;
        QSet<qsizetype> reported;
        for (const Finding& finding : std::as_const(m_scan.findings)) {
            for (const Occurrence& occurrence :
                 finding.rule == "ptx.inline" ? finding.occurrences : QList<Occurrence>()) {
                const qsizetype index =
                    std::ranges::upper_bound(m_starts, occurrence.range.begin) - m_starts.begin() - 1;
                reported << index;
                if (occurrence.isHandled == m_samples.value(index).isFix)
                    problems << m_samples.value(index).function.name + ": " + occurrence.steps.last().text.text();
            }
        }
        QCOMPARE(problems.join('\n'), "");
        QVERIFY2(reported.size() > 1000, qPrintable(QString::number(reported.size())));
    }

private:
    QList<PtxSample> m_samples;
    /// The offset of each in the source.
    QList<int> m_starts;
    ScanResult m_scan;
    /// By the index of the sample.
    QMap<int, SimulatorReply> m_replies;
};

PORTSIDE_SUITE(AsmTranslationTest)

} // namespace portside::testing

#include "asmtranslation.moc"
