// SPDX-License-Identifier: GPL-3.0-or-later
#include "kerneljudge.h"

#include "core/base/util/error.h"
#include "trialjudge.h"

#include <algorithm>

namespace portside::sim {

namespace {

/// The same bytes are given to both sides, so they must mean the same.
Message layoutMismatch(const LoadedKernel& reference, const LoadedKernel& target)
{
    if (reference.parameters.size() != target.parameters.size())
        return Message::tr("The two sides take different numbers of arguments.");
    for (size_t index = 0; index < reference.parameters.size(); ++index) {
        const DataType& left = reference.types[reference.parameters[index].type];
        const DataType& right = target.types[target.parameters[index].type];
        const auto pointeeSize = [](const LoadedKernel& side, const DataType& type) {
            return type.members.size() == 1 ? side.types[type.members.front().pointee].size : 0;
        };
        // What a `void*` holds may be known on one side only.
        const auto [smaller, larger] = std::minmax({pointeeSize(reference, left), pointeeSize(target, right)});
        if (left.size != right.size || (smaller > 0 && smaller != larger))
            return Message::tr("The type of %1 has another size in HIP, so the sides cannot be given the same input.")
                .with(reference.parameters[index].name);
    }
    return {};
}

class KernelJudge {
public:
    KernelJudge(const LoadedKernel& reference, const LoadedKernel& target, const SimulatorJob& unit)
        : m_reference(reference), m_target(target), m_unit(unit), m_reached(reference.code.instructions.size())
    {
    }

    Verdict run(const KernelJob& job)
    {
        for (const GivenLaunch& launch : job.givenLaunches) {
            Trial trial = givenTrial(m_reference, launch);
            const TrialOutcome outcome = judge(trial);
            if (outcome.kind != Kind::Agrees)
                return withCoverage(outcome.verdict);
        }
        const std::optional<Verdict> early = runGuessedTrials(job.launchSites);
        return withCoverage(early ? *early : conclusion(job));
    }

private:
    using Kind = TrialOutcome::Kind;

    TrialOutcome judge(Trial& trial)
    {
        const TrialOutcome outcome = judgeTrial(m_reference, m_target, trial, m_unit.mayLaunchDifferently);
        m_steps += outcome.steps;
        if (outcome.kind == Kind::Agrees || outcome.kind == Kind::Disagrees)
            count(outcome);
        return outcome;
    }

    void count(const TrialOutcome& outcome)
    {
        ++m_trials;
        for (size_t position = 0; position < m_reached.size(); ++position)
            m_reached[position] = m_reached[position] || outcome.reached[position];
    }

    std::optional<Verdict> runGuessedTrials(const QList<LaunchSite>& sites)
    {
        // Votes need more patterns before a difference between the halves of a wavefront shows.
        const int enoughTrials = std::ranges::any_of(m_reference.code.crossLaneOperations,
                                                     [](const CrossLaneOperation& each) {
                                                         return each.name.starts_with("vote") || each.name == "ballot";
                                                     })
                                     ? 16
                                     : 8;
        constexpr int maxAttempts = 40;
        constexpr int patience = 10;
        constexpr std::int64_t enoughSteps = 200'000'000;
        constexpr std::int64_t maxSteps = 1'000'000'000;
        TrialPlanner planner(m_reference, sites);
        std::vector<TrialOutcome> outOfRange;
        bool hasRace = false;
        for (int number = 0; number < maxAttempts && m_steps < maxSteps; ++number) {
            const bool hasEnough =
                (m_trials >= enoughTrials && number >= sites.size()) || (m_trials > 1 && m_steps > enoughSteps);
            if (hasEnough && !missedCrossLaneOperation() &&
                (number >= 2 * patience || withCoverage({}).linesMissed.isEmpty()))
                break;
            Trial trial = planner.trial(number);
            const TrialOutcome outcome = judge(trial);
            if (outcome.kind == Kind::Disagrees)
                return outcome.verdict;
            if (outcome.kind == Kind::DisagreesOutOfRange)
                outOfRange.push_back(outcome);
            else if (outcome.kind != Kind::Agrees)
                m_rejections << outcome.verdict.reason;
            if (outcome.kind == Kind::Unsupported && m_trials == 0 && number >= 2)
                return outcome.verdict;
            // A smaller block could hide a race that the real one has.
            hasRace |= outcome.kind == Kind::Unrepeatable;
            if (number == 2 * patience && m_trials == 0 && !hasRace)
                planner.ignoreBlockShapes();
            if (outcome.kind == Kind::TooLarge || (number % patience == patience - 1 && m_trials == 0))
                planner.relaxConstants();
        }
        // A value that is out of range whatever the inputs does not come from them.
        if (m_trials > 0 || outOfRange.empty())
            return std::nullopt;
        count(outOfRange.front());
        return outOfRange.front().verdict;
    }

    /// The first that no trial ran, on a line where they ran no other.
    const Instruction* missedCrossLaneOperation() const
    {
        const std::vector<Instruction>& code = m_reference.code.instructions;
        std::map<int, const Instruction*> missed;
        for (const bool isReached : {false, true}) {
            for (size_t position = 0; position < code.size(); ++position) {
                if (m_reached[position] == isReached &&
                    (code[position].opcode == Opcode::CrossLane || code[position].opcode == Opcode::SyncedCrossLane))
                    missed[code[position].location] = isReached ? nullptr : &code[position];
            }
        }
        std::erase_if(missed, [](const auto& entry) { return !entry.second; });
        return missed.empty() ? nullptr : missed.begin()->second;
    }

    /// The most that a launch is known to need.
    int ldsBytesOf(const KernelJob& job) const
    {
        int dynamicBytes = 0;
        for (const LaunchSite& site : job.launchSites)
            dynamicBytes = std::max(dynamicBytes, site.sharedBytes.value_or(0));
        for (const GivenLaunch& launch : job.givenLaunches)
            dynamicBytes = std::max(dynamicBytes, launch.sharedBytes);
        return std::min(dynamicBytes, INT_MAX - m_target.code.sharedBytes) + m_target.code.sharedBytes;
    }

    Verdict conclusion(const KernelJob& job) const
    {
        if (const int bytes = ldsBytesOf(job); bytes > m_unit.targetLdsBytes)
            return {.reason =
                        Message::tr(
                            "It cannot be launched: it needs %1 bytes of shared memory (LDS), and the target has %2.")
                            .with(bytes, m_unit.targetLdsBytes)};
        for (const LoadedKernel* side : {&m_reference, &m_target}) {
            const auto unsupported =
                std::ranges::find(side->code.instructions, Opcode::Unsupported, &Instruction::opcode);
            if (unsupported != side->code.instructions.end())
                return {.reason = describeUnsupported(side->code, *unsupported)};
        }
        if (m_trials == 0) {
            const auto commonest = std::ranges::max_element(
                m_rejections, {}, [this](const Message& reason) { return m_rejections.count(reason); });
            return {.reason = Message::tr("No trial counted. %1 A launch with real data may help.")
                                  .with(commonest == m_rejections.end() ? Message() : *commonest)};
        }
        if (const Instruction* missed = missedCrossLaneOperation())
            return {.reason = Message::tr("The trials agree, but none ran the cross-lane operation at %1. A launch "
                                          "with real data may reach it.")
                                  .with(lineOf(m_reference.code, *missed).toString())};
        return {SimulationState::Same};
    }

    Verdict withCoverage(Verdict verdict) const
    {
        std::map<std::pair<QString, int>, bool> lines;
        for (size_t position = 0; position < m_reached.size(); ++position) {
            const SourceLine line = lineOf(m_reference.code, m_reference.code.instructions[position]);
            if (line.line > 0)
                lines[{line.file, line.line}] |= m_reached[position];
        }
        for (const auto& [line, isReached] : lines)
            (isReached ? verdict.linesReached : verdict.linesMissed).append({line.first, line.second});
        verdict.trials = m_trials;
        return verdict;
    }

    const LoadedKernel& m_reference;
    const LoadedKernel& m_target;
    const SimulatorJob& m_unit;
    std::vector<bool> m_reached;
    int m_trials = 0;
    std::int64_t m_steps = 0;
    QList<Message> m_rejections;
};

} // namespace

Verdict judgeKernel(const LoadedKernel& reference, const LoadedKernel& target, const KernelJob& job,
                    const SimulatorJob& unit)
{
    for (const Bytecode* code : {&target.code, &reference.code}) {
        for (const Instruction& instruction : code->instructions) {
            if (doesNotCompile(*code, instruction))
                return {.reason = describeUnsupported(*code, instruction)};
        }
    }
    if (const Message mismatch = layoutMismatch(reference, target); !mismatch.isEmpty())
        return {.reason = mismatch};
    return KernelJudge(reference, target, unit).run(job);
}

} // namespace portside::sim
