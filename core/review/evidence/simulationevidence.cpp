// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulationevidence.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/fields.h"
#include "core/source/lexer/sourcetext.h"

namespace portside {
namespace {

using Simulations = QList<const Simulation*>;

bool isAboutWavefronts(const Finding& finding)
{
    return finding.rule.startsWith("wave.") || finding.rule == "api.warp";
}

// With any other choice of fixes, the simulator ran code that the team will not ship.
bool isOfShippedCode(const Simulation& simulation)
{
    return simulation.isOfPort || simulation.fixes == FixChoice::Accepted;
}

struct LineSpan {
    QString file;
    int first = 0;
    int last = 0;

    bool meets(const QList<SourceLine>& lines) const
    {
        return std::ranges::any_of(lines, [&](const SourceLine& each) {
            return each.line >= first && each.line <= last && each.file == file;
        });
    }
};

/// The lines of a finding's occurrences, and of the steps that explain them.
QList<LineSpan> lineSpansOf(const Finding& finding)
{
    QList<LineSpan> spans;
    for (const Occurrence& occurrence : finding.occurrences) {
        spans.append({occurrence.file, occurrence.line, std::max(occurrence.line, occurrence.endLine)});
        for (const Step& step : occurrence.steps)
            spans.append({step.file, step.line, step.line});
    }
    return spans;
}

class ClosingJudge {
public:
    explicit ClosingJudge(const ScanResult& scan) : m_scan(scan) {}

    /// `holders` are the simulations of the kernels that hold the finding, on its targets.
    Message objectionTo(const Finding& finding, const Simulations& holders)
    {
        if (!finding.isReported())
            return Message::tr("The last scan did not report it, so no simulation covers it.");
        if (holders.isEmpty())
            return Message::tr("No kernel holds it, so no simulation covers it.");

        Simulations worstFirst = holders;
        std::ranges::stable_sort(worstFirst, std::greater(),
                                 [](const Simulation* each) { return each->verdict.state; });
        for (const Simulation* simulation : std::as_const(worstFirst)) {
            if (Message objection = objectionToVerdict(*simulation); !objection.isEmpty())
                return objection;
        }
        for (const QString& target : finding.targets) {
            Simulations ofTarget = holders;
            ofTarget.removeIf([&](const Simulation* each) { return each->target != target; });
            if (Message objection = objectionToLines(finding, target, ofTarget); !objection.isEmpty())
                return objection;
        }
        return {};
    }

private:
    static Message objectionToVerdict(const Simulation& simulation)
    {
        if (simulation.verdict.hasCounterexample())
            return Message::tr("In the simulation, %1.").with(failureOf(simulation));
        if (simulation.verdict.state == SimulationState::NotRun)
            return Message::tr("%1 has no simulated verdict for %2. %3")
                .with(simulation.kernel, simulation.target, simulation.verdict.reason);
        if (!isOfShippedCode(simulation))
            return Message::tr("%1 was simulated with the fixes \"%2\". Simulate it with the accepted fixes.")
                .with(simulation.kernel, labelOf(simulation.fixes));
        return {};
    }

    // A line may have no instruction, as with a constant or a declaration. Its function must have run all the same.
    Message objectionToLines(const Finding& finding, const QString& target, const Simulations& simulations)
    {
        const QList<LineSpan> spans = lineSpansOf(finding);
        QList<SourceLine> reached;
        for (const Simulation* simulation : simulations) {
            const Verdict& verdict = simulation->verdict;
            for (const LineSpan& span : spans) {
                if (span.meets(verdict.linesMissed) && !span.meets(verdict.linesReached))
                    return Message::tr("No trial of %1 on %2 reached %3. Simulate a launch that does.")
                        .with(simulation->kernel, target, locationText(span.file, span.first));
            }
            reached += verdict.linesReached;
        }
        if (std::ranges::none_of(spans, [&](const LineSpan& span) { return span.meets(reached); }))
            return Message::tr("No trial on %1 reached any of its lines.").with(target);

        for (const Occurrence& occurrence : finding.occurrences) {
            if (const std::optional<LineSpan> function = functionAround(occurrence);
                function && !function->meets(reached))
                return Message::tr("%1 is in host code, or in a function that no trial on %2 called. Test it, or split "
                                   "that occurrence off.")
                    .with(locationText(occurrence.file, occurrence.line), target);
        }
        return {};
    }

    std::optional<LineSpan> functionAround(const Occurrence& occurrence)
    {
        if (!m_texts.contains(occurrence.fileHash))
            m_texts.insert(occurrence.fileHash, SourceText(m_scan.texts.value(occurrence.fileHash)));
        const SourceText& text = m_texts[occurrence.fileHash];

        int last = text.tokenAt(occurrence.range.begin);
        const int name = text.guessFunctionAround(last);
        if (name < 0)
            return std::nullopt;
        while (last + 1 < text.tokenCount() && text.guessFunctionAround(last + 1) == name)
            ++last;
        const Range range = text.rangeOf(name, last);
        return LineSpan{occurrence.file, text.lines().lineOf(range.begin), text.lines().lineOf(range.end)};
    }

    const ScanResult& m_scan;
    QHash<QString, SourceText> m_texts;
};

// Evidence is stored as text, and is shared by people who read different languages, so it is in English.
QString closingText(const Simulations& simulations)
{
    QStringList targets;
    QStringList references;
    QStringList subjects;
    QSet<QString> kernels;
    int trials = 0;
    for (const Simulation* simulation : simulations) {
        targets << simulation->target;
        references << simulation->reference;
        subjects << (simulation->isOfPort ? "the team's port" : "the translation with the accepted fixes");
        kernels << simulation->definition.toString() + simulation->kernel;
        trials += simulation->verdict.trials;
    }
    return QString("simulated: same on %1 as on the reference %2, in %3 of %4 (%5)")
        .arg(sortedUnique(targets).join(", "), sortedUnique(references).join(", "),
             Message::tr("%n trial(s)", nullptr, trials).english(),
             kernels.size() == 1 ? simulations.first()->kernel : QString("%1 kernels").arg(kernels.size()),
             sortedUnique(subjects).join(" and "));
}

} // namespace

SimulationEvidence::SimulationEvidence(const ScanResult& scan, const QList<KernelSimulation>& kernels)
{
    QHash<QString, Simulations> holdersOf;
    for (const KernelSimulation& kernel : kernels) {
        if (kernel.simulation.verdict.hasCounterexample())
            m_confirmed << kernel.simulation.finding;
        for (const QString& id : kernel.findings)
            holdersOf[id] << &kernel.simulation;
    }

    ClosingJudge judge(scan);
    for (const Finding& finding : scan.findings) {
        if (!isAboutWavefronts(finding))
            continue;
        Simulations holders = holdersOf.value(finding.splitFrom.isEmpty() ? finding.id : finding.splitFrom);
        holders.removeIf([&](const Simulation* each) { return !finding.targets.contains(each->target); });

        if (const Message objection = judge.objectionTo(finding, holders); objection.isEmpty())
            m_closing.insert(finding.id, closingText(holders));
        else
            m_objections.insert(finding.id, objection);

        const auto contradicting = std::ranges::find_if(holders, [](const Simulation* each) {
            return each->verdict.hasCounterexample() && isOfShippedCode(*each);
        });
        if (contradicting != holders.end())
            m_contradictions.insert(finding.id, failureOf(**contradicting).english());
    }
}

Message SimulationEvidence::objectionTo(const Finding& finding) const
{
    if (!isAboutWavefronts(finding))
        return Message::tr("A simulation can close only wave.* findings, and this one is %1.").with(finding.rule);
    if (canClose(finding))
        return {};
    return m_objections.value(finding.id, Message::tr("Nothing has been simulated. Run portside simulate."));
}

Proof SimulationEvidence::proofFor(const Finding& finding) const
{
    return {.text = m_closing.value(finding.id), .isSimulation = true};
}

QList<Change> SimulationEvidence::retractions(const ScanResult& scan, const DecisionLog& log) const
{
    QList<Change> changes;
    for (const Finding& finding : scan.findings) {
        const QString failure = m_contradictions.value(finding.id);
        if (failure.isEmpty())
            continue;
        for (const Event& item : field::itemsOf(log.headsOf(finding.subject()), field::evidence)) {
            if (const Proof recorded = Proof::fromJson(item.value);
                recorded.isSimulation && recorded.failure.isEmpty()) {
                const Proof retraction{.text = "simulated: " + failure, .failure = failure, .isSimulation = true};
                changes.append({finding.subject(), item.field, retraction.toJson(), item.fingerprint});
            }
        }
    }
    return changes;
}

Message failureOf(const Simulation& simulation)
{
    const SimulationState state = simulation.verdict.state;
    const Message pattern = state == SimulationState::Differs ? Message::tr("%1 differs on %2")
                            : state == SimulationState::Traps ? Message::tr("%1 traps on %2")
                                                              : Message::tr("%1 hangs on %2");
    return pattern.with(simulation.kernel, simulation.target);
}

} // namespace portside
