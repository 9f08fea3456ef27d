// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulationsummary.h"

#include "core/base/model/target.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/simulationresult.h"
#include "counterexampletext.h"

namespace portside {
namespace {

QString headingOf(const Simulation& simulation)
{
    return Message::tr("%1: %2 on %3: %4")
        .with(simulation.definition.toString(), simulation.kernel, simulation.target, labelOf(simulation.verdict.state))
        .text();
}

QStringList counterexampleLines(const Simulation& simulation, const ScanResult& scan)
{
    QList<Message> sentences = describeCounterexample(simulation);
    if (const Finding* finding = scan.finding(simulation.finding)) {
        sentences << (finding->rule == simulationRule
                          ? Message::tr("No finding of the scan explains this, so it is now finding %1: %2")
                          : Message::tr("This confirms finding %1: %2"))
                         .with(finding->id, finding->title);
    }
    return QStringList{headingOf(simulation)} +
               mapped(sentences, [](const Message& each) { return QString("    " + each.text()); })
           << QString();
}

} // namespace

QString countsOfStates(const QList<Simulation>& simulations)
{
    using enum SimulationState;
    QStringList counts;
    for (const SimulationState state : {Same, Differs, Traps, Hangs, NotRun}) {
        const qsizetype count =
            std::ranges::count(simulations, state, [](const Simulation& each) { return each.verdict.state; });
        if (count > 0)
            counts << QString::number(count) + ' ' + labelOf(state);
    }
    return counts.join(", ");
}

QString simulationSummary(const QList<Simulation>& simulations, const ScanResult& scan)
{
    constexpr int mostNotes = 10;
    if (simulations.isEmpty())
        return Message::tr("The scan found no kernels to simulate.").text() + '\n';
    QStringList lines;
    QStringList notRun;
    QStringList notes;
    QSet<QString> reasons;
    QMap<QString, QList<Simulation>> byTarget;
    for (const Simulation& simulation : simulations) {
        byTarget[simulation.target].append(simulation);
        notes += mapped(simulation.notes, &Message::text);
        reasons.insert(simulation.verdict.reason.text());
        if (simulation.verdict.hasCounterexample())
            lines += counterexampleLines(simulation, scan);
        else if (simulation.verdict.state == SimulationState::NotRun)
            notRun << headingOf(simulation) + "\n    " + simulation.verdict.reason.text();
    }
    notes.removeDuplicates();
    notes.removeIf([&](const QString& note) { return reasons.contains(note); });
    notes = mapped(notes, [](const QString& note) { return Message::tr("Note: %1").with(note).text(); });
    if (notes.size() > mostNotes)
        notes = notes.first(mostNotes)
                << Message::tr("Each kernel's notes are in the window and in the JSON export.").text();
    for (const QStringList& section : {notRun, notes}) {
        if (!section.isEmpty())
            lines << section << QString();
    }
    for (const auto& [target, ofTarget] : byTarget.asKeyValueRange()) {
        const qsizetype judged = std::ranges::count_if(
            ofTarget, [](const Simulation& each) { return each.verdict.state != SimulationState::NotRun; });
        lines << Message::tr("On %1, %2 of %n kernel(s) got a simulated verdict: %3.", nullptr, ofTarget.size())
                     .with(targetLabel(target), judged, countsOfStates(ofTarget))
                     .text();
    }
    const Simulation& first = simulations.first();
    lines << (first.isOfPort
                  ? Message::tr("The HIP side is the port %1.").with(scan.port.origin)
                  : Message::tr("The HIP side is Portside's translation. Fixes applied: %1").with(labelOf(first.fixes)))
                 .text();
    lines << Message::tr("Nothing ran on a GPU. \"same\" means that the sides agreed on the inputs that were tried, "
                         "and is not proof.")
                 .text();
    return lines.join('\n') + '\n';
}

} // namespace portside
