// SPDX-License-Identifier: GPL-3.0-or-later
#include "trialjudge.h"

#include "core/porting/interpreter/machine/addresses.h"
#include "divergence.h"
#include "outputcomparison.h"

namespace portside::sim {

namespace {

/// As a float of any width it is a modest number, and as an index it is far away.
constexpr std::uint8_t garbage = 0x41;

QList<int> asList(const Extent& extent)
{
    return {extent[0], extent[1], extent[2]};
}

class TrialJudge {
public:
    TrialJudge(const LoadedKernel& reference, const LoadedKernel& target, Trial& trial, bool mayLaunchDifferently)
        : m_reference(reference), m_target(target), m_trial(trial), m_mayLaunchDifferently(mayLaunchDifferently)
    {
    }

    TrialOutcome run()
    {
        Execution cuda(m_reference, m_trial, m_referenceOptions);
        m_outcome.reached = cuda.reached();
        m_outcome.steps = cuda.ending().steps;
        if (!cuda.hasFinished())
            return rejected(cuda);
        ReferenceOutputs outputs(m_trial.inputs, cuda.memory());
        if (outputs.count() == 0)
            return ended(Kind::Rejected, Message::tr("The CUDA kernel writes nothing."));
        if (outputs.areMostlyNaN())
            return ended(Kind::Rejected, Message::tr("The CUDA kernel's results are mostly NaN."));
        if (!isRepeatable(outputs, Order::Backward))
            return m_outcome;

        // HIP's library can take a hundred instructions for one of CUDA's.
        m_targetOptions.maxSteps = 20'000'000 + 150 * cuda.ending().steps;
        Execution hip(m_target, m_trial, m_targetOptions);
        m_outcome.steps += hip.ending().steps;
        if (hip.ending().kind == Ending::Kind::Unsupported)
            return ended(Kind::Unsupported, hip.describeEnding({}));
        const Difference difference = hip.hasFinished() ? outputs.compareWith(hip.memory()) : Difference();
        if (hip.hasFinished() && difference.isEmpty())
            return m_outcome;
        // Two orders may agree by chance.
        if (!isRepeatable(outputs, Order::Interleaved))
            return m_outcome;
        if (hip.hasFinished() && outputs.compareWith(hip.memory()).isEmpty())
            return m_outcome;
        if (hip.hasFinished() && m_mayLaunchDifferently && m_trial.isGridGuessed &&
            agreesUnderAnotherGrid(outputs, hip, difference))
            return ended(Kind::Rejected, Message::tr("The sides write different elements, which is right if the port "
                                                     "launches another grid. Give the launch to be sure."));

        hip.hasFinished() ? describeDifference(cuda, hip, difference) : describeFailure(hip);
        m_outcome.verdict.counterexample.written = outputs.count();
        // Code relies on shifts by exactly the width, while random counts also go beyond it.
        const bool isOutOfRange = !m_trial.isGiven && agreesWith(OutOfRange::AsOnNvidia, outputs) &&
                                  !agreesWith(OutOfRange::AsOnAmdExceptShiftsByWidth, outputs);
        m_outcome.kind = isOutOfRange ? Kind::DisagreesOutOfRange : Kind::Disagrees;
        return m_outcome;
    }

private:
    using Kind = TrialOutcome::Kind;

    TrialOutcome ended(Kind kind, const Message& reason)
    {
        m_outcome.kind = kind;
        m_outcome.verdict.reason = reason;
        return m_outcome;
    }

    TrialOutcome rejected(const Execution& cuda)
    {
        const Ending::Kind ending = cuda.ending().kind;
        if (ending == Ending::Kind::Unsupported)
            return ended(Kind::Unsupported, cuda.describeEnding({}));
        const bool isTooLarge = ending == Ending::Kind::OutOfSteps || ending == Ending::Kind::OutOfMemory;
        return ended(isTooLarge ? Kind::TooLarge : Kind::Rejected,
                     Message::tr("%1 That is at %2.")
                         .with(cuda.describeEnding(Message::tr("The CUDA kernel")),
                               lineOf(m_reference.code, *cuda.ending().position.instruction).toString()));
    }

    /// Runs the reference in another order, and with other values for what is undefined.
    bool isRepeatable(ReferenceOutputs& outputs, Order order)
    {
        // The reference waits longer for a block that starts later.
        Execution again(m_reference, m_trial, {order, garbage, 4 * m_referenceOptions.maxSteps});
        m_outcome.steps += again.ending().steps;
        const Difference difference = again.hasFinished() ? outputs.allowOrderOf(again.memory()) : Difference();
        if (!again.hasFinished())
            ended(Kind::Unrepeatable,
                  Message::tr(
                      "Whether the CUDA kernel finishes depends on the order of threads or on uninitialised values."));
        else if (!difference.isEmpty())
            ended(Kind::Unrepeatable,
                  Message::tr("In CUDA, %1 depends on the order of threads, on uninitialised values or on the clock.")
                      .with(m_trial.inputs.nameOfObject(difference.first().address)));
        return again.hasFinished() && difference.isEmpty();
    }

    /// Whether each block of the port does half or twice the work of CUDA's, as it may with wider wavefronts.
    bool agreesUnderAnotherGrid(const ReferenceOutputs& outputs, Execution& hip, const Difference& difference)
    {
        if (!difference.wrong.empty() || difference.missing.empty() == difference.extra.empty())
            return false;
        const bool doesLess = difference.extra.empty();
        m_trial.launch.grid[0] *= 2;
        Execution larger(doesLess ? m_target : m_reference, m_trial, doesLess ? m_targetOptions : m_referenceOptions);
        m_trial.launch.grid[0] /= 2;
        return larger.hasFinished() &&
               (doesLess ? outputs.compareWith(larger.memory())
                         : ReferenceOutputs(m_trial.inputs, larger.memory()).compareWith(hip.memory()))
                   .isEmpty();
    }

    bool agreesWith(OutOfRange outOfRange, const ReferenceOutputs& outputs)
    {
        Execution::Options options = m_targetOptions;
        options.outOfRange = outOfRange;
        Execution hip(m_target, m_trial, options);
        return hip.hasFinished() && outputs.compareWith(hip.memory()).isEmpty();
    }

    void blame(const LoadedKernel& side, const Position& position)
    {
        Counterexample& example = m_outcome.verdict.counterexample;
        example.launch = m_trial.launch;
        example.blockIndex = asList(indexIn(extentOf(m_trial.launch.grid), position.block));
        example.threadIndex = asList(indexIn(extentOf(m_trial.launch.block), position.thread()));
        example.location = lineOf(side.code, *position.instruction);
        example.divergence = findDivergence(m_reference, m_target, m_trial, m_referenceOptions, m_targetOptions,
                                            position.block, position.thread());
    }

    void describeFailure(const Execution& hip)
    {
        const Ending::Kind ending = hip.ending().kind;
        const bool traps = ending == Ending::Kind::Trapped || ending == Ending::Kind::StoppedByObserver;
        m_outcome.verdict.state = traps ? SimulationState::Traps : SimulationState::Hangs;
        m_outcome.verdict.reason = hip.describeEnding(Message::tr("The HIP kernel"));
        blame(m_target, hip.ending().position);
    }

    void describeDifference(Execution& cuda, Execution& hip, const Difference& difference)
    {
        const Element element = difference.first();
        const auto valueIn = [&](Execution& side) {
            return side.memory().wasWritten(element.address, element.type.bytes())
                       ? formatValue(side.memory().read(element.address, element.type), element.type, element.isSigned)
                       : QString();
        };
        Counterexample& example = m_outcome.verdict.counterexample;
        example = {.element = m_trial.inputs.nameOf(element.address),
                   .cudaValue = valueIn(cuda),
                   .hipValue = valueIn(hip),
                   .wrong = int(difference.wrong.size()),
                   .missing = int(difference.missing.size()),
                   .extra = int(difference.extra.size()),
                   .tolerance = toleranceOf(element.type)};
        m_outcome.verdict.state = SimulationState::Differs;
        m_outcome.verdict.reason =
            (example.hipValue.isEmpty() ? Message::tr("CUDA sets %1 to %2, and HIP does not write it.")
                                              .with(example.element, example.cudaValue)
             : example.cudaValue.isEmpty()
                 ? Message::tr("HIP sets %1 to %2, and CUDA does not write it.").with(example.element, example.hipValue)
                 : Message::tr("%1 is %2 in CUDA and %3 in HIP.")
                       .with(example.element, example.cudaValue, example.hipValue));

        const LoadedKernel& side = example.hipValue.isEmpty() ? m_reference : m_target;
        LastWriter writer(element);
        Execution::Options options = example.hipValue.isEmpty() ? m_referenceOptions : m_targetOptions;
        options.observer = &writer;
        const Execution again(side, m_trial, options);
        blame(side, writer.position());
    }

    const LoadedKernel& m_reference;
    const LoadedKernel& m_target;
    Trial& m_trial;
    bool m_mayLaunchDifferently;
    Execution::Options m_referenceOptions{.maxSteps = m_trial.maxSteps};
    Execution::Options m_targetOptions{.undefinedByte = garbage};
    TrialOutcome m_outcome;
};

} // namespace

TrialOutcome judgeTrial(const LoadedKernel& reference, const LoadedKernel& target, Trial& trial,
                        bool mayLaunchDifferently)
{
    return TrialJudge(reference, target, trial, mayLaunchDifferently).run();
}

QMap<QString, QByteArray> finalBuffersOf(const LoadedKernel& side, const LoadedKernel& reference,
                                         const GivenLaunch& launch)
{
    Trial trial = givenTrial(reference, launch);
    Execution execution(side, trial, {.maxSteps = trial.maxSteps});
    QMap<QString, QByteArray> buffers;
    for (qsizetype index = 0; execution.hasFinished() && index < launch.arguments.size(); ++index) {
        const std::vector<Member>& members = reference.types[reference.parameters[index].type].members;
        if (members.size() != 1 || members.front().kind != Member::Kind::Pointer ||
            !launch.arguments[index].number.isEmpty())
            continue;
        const Word start = execution.memory().read(address::ofGlobal(address::firstArgument + index), i64);
        QByteArray& bytes = buffers[QString::number(index)] = launch.arguments[index].bytes;
        for (const auto& [address, page] : execution.memory().pages()) {
            if (address::globalNumber(address) == address::globalNumber(start) && page.size > 0)
                std::copy_n(page.bytes.begin(), page.size, bytes.begin() + address::globalOffset(address));
        }
    }
    return buffers;
}

} // namespace portside::sim
