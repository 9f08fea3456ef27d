// SPDX-License-Identifier: GPL-3.0-or-later
#include "weighing.h"

#include "core/base/util/lists.h"
#include "core/review/decisions/stack.h"
#include "core/review/decisions/testrun.h"
#include "evidencescope.h"
#include "gpuname.h"
#include "recordedresults.h"

#include <QRegularExpression>

namespace portside {

namespace {

/// How strong one piece of evidence is for one architecture, from worst to best.
enum class Strength {
    /// It names a test that currently fails. Nothing outweighs that.
    FailingTest,
    /// It is the record of a run that failed. Only results that Portside can read outweigh that.
    FailedRun,
    Nothing,
    /// It is a simulation, or Portside cannot verify it and takes the reviewer's word.
    Trusted,
    PassingReport,
    PassingTests
};

struct Assessment {
    Strength strength = Strength::Nothing;
    Message why;
};

// A link's address is not read, as a job's name says little about where it ran.
QStringList architecturesNamedIn(const QString& text)
{
    static const QRegularExpression link(R"(\S+://\S+)");
    return GpuName::of(QString(text).remove(link)).architectures;
}

Message fromNvidia(const QString& text)
{
    return Message::tr("\"%1\" is from an NVIDIA GPU, so it is not evidence for the port.").with(text);
}

class EvidenceJudge {
public:
    EvidenceJudge(const Finding& finding, const DecisionLog& log, const Revision& revision, const QString& architecture)
        : m_finding(finding), m_log(log), m_revision(revision), m_scope{{}, revision.commit},
          m_architecture(architecture), m_tests(TestResults::of(log))
    {
    }

    Message objectionTo(const QList<Proof>& proofs) const
    {
        Message doubt;
        Message failure;
        Strength best = Strength::Nothing;
        for (const Proof& proof : proofs) {
            const Assessment assessment = assess(proof);
            if (assessment.strength == Strength::FailingTest)
                return assessment.why;
            if (assessment.strength == Strength::FailedRun)
                failure = assessment.why;
            else if (assessment.strength == Strength::Nothing)
                doubt = assessment.why;
            else if (fits(proof.kind, m_finding))
                best = std::max(best, assessment.strength);
            if (assessment.strength == Strength::PassingReport)
                failure = {};
        }
        if (!failure.isEmpty() && best != Strength::PassingTests)
            return Message::tr("%1 Give the results of a run that passed.").with(failure);
        return best == Strength::Nothing ? doubt : Message();
    }

private:
    Assessment assess(const Proof& proof) const
    {
        // A simulation was checked when it was recorded. It never outweighs a run on a GPU that failed.
        if (proof.isSimulation && proof.failure.isEmpty())
            return {Strength::Trusted};
        if (proof.isSimulation)
            return {Strength::FailedRun, Message::tr("In a later simulation, %1.").with(proof.failure)};
        const QList<recordedResults::ComparedOutput> outputs = recordedResults::comparedOutputsOf(proof, m_log);
        for (const recordedResults::ComparedOutput& each : outputs) {
            if (each.outside > 0)
                return {Strength::FailedRun, Message::tr("The array %1 is outside its tolerance.").with(each.output)};
        }
        if (const QList<const TestRun*> runs = testRunsOf(proof); !runs.isEmpty())
            return assessTestRuns(runs, proof);
        if (const auto runs = recordedResults::benchmarkRunsOf(proof, m_log); !runs.isEmpty())
            return assessBenchmark(runs.last(), proof);
        if (!proof.failure.isEmpty())
            return {Strength::FailedRun,
                    Message::tr("%1 reports a failure: %2.").with(proof.fileName(), proof.failure)};
        if (proof.showsNoPass)
            return {.why = Message::tr("%1 shows no test that passed, or is truncated.").with(proof.fileName())};
        if (m_revision.oldReports.contains(proof.sha256))
            return {.why = Message::tr("%1 is from before the finding's code changed. Run the tests again.")
                               .with(proof.fileName())};
        const QStringList names = m_tests.runs().isEmpty() ? QStringList() : testsNamedBy(proof);
        if (!names.isEmpty())
            return std::ranges::min(mapped(names, [&](const QString& name) { return assessTest(name, proof); }), {},
                                    &Assessment::strength);
        if (const Message other = otherGpuIn(proof.text); !other.isEmpty())
            return {.why = other};
        const QStringList gpus = mapped(outputs, &recordedResults::ComparedOutput::gpu);
        if (!gpus.isEmpty() && !gpus.contains(QString()))
            return assessArrays(gpus, proof);
        return ifForThisTarget(proof.showsPasses ? Strength::PassingReport : Strength::Trusted, proof);
    }

    // Evidence that records no GPU is for the one that its text names, or else for the project's only target. That is
    // asked when a finding is closed, so what was closed without naming a GPU stays closed.
    Assessment ifForThisTarget(Strength strength, const Proof& proof, const QString& recordedGpu = {}) const
    {
        if (m_revision.architectures.isEmpty() || proof.kind == ProofKind::Compile ||
            fitOfGpu(recordedGpu, m_architecture) == GpuFit::Fits)
            return {strength};
        if (const Message other = otherGpuIn(proof.text); !other.isEmpty())
            return {.why = other};
        // In a sentence, an NVIDIA GPU may be the reference.
        const bool isSentence = proof.sha256.isEmpty() && proof.fileName().contains(' ');
        if (!isSentence && GpuName::of(proof.statedGpu()).vendor == Vendor::Nvidia)
            return {.why = fromNvidia(proof.text)};
        if (m_revision.architectures.size() == 1 || architecturesNamedIn(proof.text).contains(m_architecture))
            return {strength};
        return {.why = Message::tr("\"%1\" does not say which GPU it ran on, and the project targets %2. Add the GPU, "
                                   "as in \"%1 on %3\".")
                           .with(proof.text, m_revision.architectures.join(", "), m_architecture)};
    }

    Assessment assessArrays(const QStringList& gpus, const Proof& proof) const
    {
        if (std::ranges::any_of(gpus,
                                [this](const QString& gpu) { return fitOfGpu(gpu, m_architecture) == GpuFit::Fits; }))
            return {Strength::Trusted};
        return {.why = otherTarget(proof.text, sortedUnique(gpus))};
    }

    QStringList testsNamedBy(const Proof& proof) const
    {
        const QStringList names = m_tests.namedIn(proof.text);
        return names.isEmpty() && !proof.statedGpu().isEmpty() ? m_tests.namedIn(proof.text.section(" on ", 0, -2))
                                                               : names;
    }

    // A file is identified by its hash. Evidence without a file may name an imported file or its run.
    QList<const TestRun*> testRunsOf(const Proof& proof) const
    {
        QList<const TestRun*> runs;
        const bool isLink = proof.text.contains("://");
        for (const TestRun& run : m_tests.runs()) {
            if (proof.sha256.isEmpty() ? !isLink && (proof.names(run.file) || proof.names(run.name))
                                       : proof.sha256 == run.sha256) {
                runs.removeIf(
                    [&](const TestRun* earlier) { return earlier->origin == run.origin && earlier->gpu == run.gpu; });
                runs << &run;
            }
        }
        return runs;
    }

    Assessment assessTestRuns(const QList<const TestRun*>& runs, const Proof& proof) const
    {
        const QList<Assessment> assessments =
            mapped(runs, [&](const TestRun* run) { return assessTestRun(*run, proof); });
        const auto [worst, best] = std::ranges::minmax(assessments, {}, &Assessment::strength);
        return worst.strength == Strength::FailedRun ? worst : best;
    }

    Assessment assessTestRun(const TestRun& run, const Proof& proof) const
    {
        if (run.vendor == Vendor::Nvidia)
            return {.why = gpuMismatchOf(run.name, run.gpu, run.vendor)};
        bool hasPass = false;
        for (const TestCase& test : run.cases) {
            const TestResult result = test.outcome == TestOutcome::Failed ? TestResult{&run, &test, test.outcome}
                                                                          : m_tests.ofPort().value(test.fullName());
            if (result.failed())
                return {Strength::FailedRun, result.description()};
            hasPass = hasPass || test.outcome == TestOutcome::Passed;
        }
        if (!hasPass)
            return {.why = Message::tr("No test passed in the run \"%1\".").with(run.name)};
        const Message mismatch = gpuMismatchOf(run.name, run.gpu, run.vendor);
        const Message doubt =
            mismatch.isEmpty() ? whyOutdated(run, Message::tr("The run \"%1\" passed.").with(run.name)) : mismatch;
        return doubt.isEmpty() ? ifForThisTarget(Strength::PassingReport, proof, run.gpu) : Assessment{.why = doubt};
    }

    Assessment assessTest(const QString& name, const Proof& proof) const
    {
        const TestResult result = m_tests.resultFor(name, m_architecture);
        if (!result.test)
            return {.why = m_tests.whyNoResult(name, m_architecture)};
        if (!result.passed())
            return {result.failed() ? Strength::FailingTest : Strength::Nothing, result.description()};
        const Message doubt = whyOutdated(*result.run, result.description());
        return doubt.isEmpty() ? ifForThisTarget(Strength::PassingTests, proof, result.run->gpu)
                               : Assessment{.why = doubt};
    }

    Assessment assessBenchmark(const recordedResults::BenchmarkRun& run, const Proof& proof) const
    {
        if (!fits(ProofKind::Benchmark, m_finding))
            return {
                .why =
                    Message::tr("The run \"%1\" is a benchmark. This finding needs a test that ran.").with(run.name)};
        if (run.failed)
            return {.why = Message::tr("The run \"%1\" crashed, is invalid or did not pass its accuracy condition.")
                               .with(run.name)};
        const Message mismatch = gpuMismatchOf(run.name, run.gpu, run.vendor);
        return mismatch.isEmpty() ? ifForThisTarget(Strength::Trusted, proof, run.gpu) : Assessment{.why = mismatch};
    }

    Message gpuMismatchOf(const QString& run, const QString& gpu, Vendor vendor) const
    {
        if (vendor == Vendor::Nvidia)
            return Message::tr("The run \"%1\" is from an NVIDIA GPU, so it is not evidence for the port.").with(run);
        return fitOfGpu(gpu, m_architecture) == GpuFit::Other
                   ? Message::tr("The run \"%1\" is from %2, which is not known to be %3.")
                         .with(run, gpu, m_architecture)
                   : Message();
    }

    Message whyOutdated(const TestRun& run, const Message& pass) const
    {
        const Message change = stack::changeSince(run.pins, m_log, stack::subject, stack::itemsUnder(m_finding.layer));
        if (!change.isEmpty())
            return stack::outdated(pass, change);
        if (m_revision.oldCodeSeen.isValid() && run.imported <= m_revision.oldCodeSeen && !m_scope.isCommit(run.commit))
            return Message::tr("%1 That was before the finding's code changed. Import a newer run.").with(pass);
        return {};
    }

    // Evidence often names an NVIDIA GPU as the reference, so only wording such as "passed on an A100" is rejected.
    Message otherGpuIn(const QString& text) const
    {

        static const QRegularExpression place(
            R"(\b(?:pass\w*|r[au]ns?|green|ok)\W+on\s+(?:an?\s+|the\s+)?(\S+(?:\s+\S+)?))",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression ofAmd(R"(mi\W?\d|gfx|radeon|rx ?\d|amd|rocm|\bhip)",
                                              QRegularExpression::CaseInsensitiveOption);
        if (!text.contains(ofAmd)) {
            const QString gpu = place.match(text).captured(1);
            return !gpu.isEmpty() && GpuName::of(gpu).vendor == Vendor::Nvidia ? fromNvidia(text) : Message();
        }
        const QStringList named = architecturesNamedIn(text);
        return named.isEmpty() || m_architecture.isEmpty() || named.contains(m_architecture) ? Message()
                                                                                             : otherTarget(text, named);
    }

    Message otherTarget(const QString& text, const QStringList& gpus) const
    {
        return Message::tr("\"%1\" is about %2. This finding needs evidence for %3.")
            .with(text, gpus.join(", "), m_architecture);
    }

    const Finding& m_finding;
    const DecisionLog& m_log;
    const Revision& m_revision;
    EvidenceScope m_scope;
    QString m_architecture;
    const TestResults& m_tests;
};

} // namespace

Message objectionToEvidence(const QList<Proof>& proofs, const Finding& finding, const DecisionLog& log,
                            const Revision& revision)
{
    for (const QString& architecture : EvidenceScope{architecturesOf(finding.targets)}.architecturesOrAny()) {
        if (Message objection = EvidenceJudge(finding, log, revision, architecture).objectionTo(proofs);
            !objection.isEmpty())
            return objection;
    }
    return {};
}

} // namespace portside
