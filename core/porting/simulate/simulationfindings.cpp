// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulationfindings.h"

#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/porting/translate/translatedtree.h"
#include "core/review/decisions/decision.h"
#include "core/review/decisions/simulationresult.h"
#include "counterexampletext.h"
#include "enclosingcode.h"

namespace portside {
namespace {

SourceLine whereTheSidesPart(const Counterexample& example)
{
    return example.divergence.location.file.isEmpty() ? example.location : example.divergence.location;
}

/// The first and last line of the function around a line.
std::pair<int, int> linesOfFunction(const SourceText& text, int line)
{
    const LineIndex& lines = text.lines();
    const std::optional<EnclosingDeclaration> function =
        line < 1 || line > lines.lineCount() ? std::nullopt
                                             : declarationAround(text, text.tokenAt(lines.rangeOf(line).begin));
    if (!function)
        return {line, line};
    return {lines.lineOf(text.token(function->first).range.begin),
            lines.lineOf(text.token(function->last).range.begin)};
}

bool mayChangeResultsNearby(const Finding& finding, const Divergence& divergence)
{
    // If the sides first part in a value that they store, every cross-lane operation before it has agreed.
    if (finding.rule.startsWith("wave."))
        return finding.failsAs != Failure::DoesNotBuild && divergence.operation != "store";
    return finding.failsAs == Failure::SilentlyWrong;
}

bool isRandomDraw(const Divergence& divergence)
{
    return divergence.operation.startsWith("curand") || divergence.operation.startsWith("hiprand");
}

Message titleOf(const Simulation& simulation)
{
    const QString name = simulation.kernel.section('<', 0, 0);
    const Message kernel = simulation.isOfPort ? Message::tr("The port of %1").with(name) : Message::verbatim(name);
    switch (simulation.verdict.state) {
    case SimulationState::Traps: return Message::tr("%1 traps when simulated as HIP").with(kernel);
    case SimulationState::Hangs: return Message::tr("%1 hangs when simulated as HIP").with(kernel);
    default: return Message::tr("%1 gives other results when simulated as HIP").with(kernel);
    }
}

} // namespace

SimulationFindings::SimulationFindings(const ScanResult& scan, const DecisionLog& log, QString repository)
    : m_scan(scan), m_log(log), m_repository(std::move(repository))
{
}

QString SimulationFindings::add(const Simulation& simulation, const Kernel& kernel)
{
    const Finding* explanation = explanationOf(simulation, kernel);
    return explanation ? explanation->id : raise(simulation);
}

const SourceText& SimulationFindings::textOf(const QString& file)
{
    if (!m_sources.contains(file)) {
        const FileRecord record = m_scan.files.value(file);
        m_sources.emplace(file, record.hash.isEmpty() ? QByteArray() : scannedBytes(m_scan, record, m_repository));
    }
    return m_sources.at(file);
}

const Finding* SimulationFindings::explanationOf(const Simulation& simulation, const Kernel& kernel)
{
    const SourceLine parting = whereTheSidesPart(simulation.verdict.counterexample);
    const auto occurrencesOf = [&](const Finding& finding) {
        return simulation.isOfPort ? m_scan.port.verdicts.value(finding.id).occurrences : finding.occurrences;
    };
    // Another kernel may have seeded the generator, so the finding need not be one of this kernel's.
    const Finding* seeding = m_scan.finding(findingId("api.changed", "curand_init"));
    if (seeding && isRandomDraw(simulation.verdict.counterexample.divergence) &&
        isPending(*seeding, decisionOf(*seeding, m_log)))
        return seeding;

    // The most dangerous findings come first. One that only slows a kernel explains nothing, and neither does one that
    // the simulated translation has handled.
    QList<const Finding*> suspects;
    QString hashInPort;
    for (const Finding& finding : m_scan.findings) {
        if (!kernel.findings.contains(finding.id) || !finding.isReported() ||
            (!simulation.isOfPort && finding.isHandledByDefault()) || finding.failsAs == Failure::Slower ||
            !finding.targets.contains(simulation.target) || !isPending(finding, decisionOf(finding, m_log)))
            continue;
        suspects << &finding;
        for (const Occurrence& occurrence : occurrencesOf(finding)) {
            if (occurrence.file != parting.file)
                continue;
            // A compile error does not explain what code that has compiled computes, though HIP's check of a mask may
            // trap.
            const bool mayExplain =
                finding.failsAs != Failure::DoesNotBuild ||
                (finding.rule.startsWith("wave.") && simulation.verdict.state == SimulationState::Traps);
            if (mayExplain && occurrence.line <= parting.line && parting.line <= occurrence.endLine)
                return &finding;
            hashInPort = occurrence.fileHash;
        }
    }
    const auto [first, last] = simulation.isOfPort
                                   ? linesOfFunction(SourceText(m_scan.texts.value(hashInPort)), parting.line)
                                   : linesOfFunction(textOf(parting.file), parting.line);
    const auto isInFunction = [&](const auto& place) {
        return place.file == parting.file && first <= place.line && place.line <= last;
    };
    for (const Finding* finding : std::as_const(suspects)) {
        for (const Occurrence& occurrence :
             mayChangeResultsNearby(*finding, simulation.verdict.counterexample.divergence) ? occurrencesOf(*finding)
                                                                                            : QList<Occurrence>()) {
            if (isInFunction(occurrence) || std::ranges::any_of(occurrence.steps, isInFunction))
                return finding;
        }
    }
    return nullptr;
}

// A finding points into the repository, so that of a port points at the original kernel.
Occurrence SimulationFindings::occurrenceOf(const Simulation& simulation)
{
    const Counterexample& example = simulation.verdict.counterexample;
    const auto isInRepository = [&](const SourceLine& place) {
        return !simulation.isOfPort && place.line >= 1 && place.line <= textOf(place.file).lines().lineCount() &&
               textOf(place.file).tokenCount() > 0;
    };
    const SourceLine place =
        isInRepository(whereTheSidesPart(example)) ? whereTheSidesPart(example) : simulation.definition;
    QList<Step> steps = mapped(describeCounterexample(simulation), [](const Message& text) { return Step{text}; });
    if (isInRepository(example.location))
        steps.first() = {steps.first().text, example.location.file, example.location.line};
    steps.prepend({Message::tr("%1 was simulated for %2 and compared with %3.")
                       .with(simulation.kernel, simulation.target, simulation.reference),
                   simulation.definition.file, simulation.definition.line});
    for (const QString& path : mapped(steps, &Step::file) + QStringList{place.file}) {
        if (m_scan.files.contains(path))
            m_texts.insert(m_scan.files[path].hash, textOf(path).bytes());
    }
    const SourceText& text = textOf(place.file);
    const Range line = text.lines().rangeOf(place.line);
    const int begin = std::clamp(text.token(text.tokenAt(line.begin)).range.begin, line.begin, line.end);
    return {.file = place.file,
            .fileHash = m_scan.files[place.file].hash,
            .range = {begin, line.end},
            .line = place.line,
            .column = text.lines().columnOf(begin),
            .endLine = place.line,
            .method = Method::Compiler,
            .grade = m_scan.files[place.file].state,
            .symbol = simulation.kernel,
            .steps = steps,
            .code = hashOfParts({text.lines().textOf(place.line).simplified()})};
}

QString SimulationFindings::raise(const Simulation& simulation)
{
    const QString key = findingKeyOf(simulation);
    const QString id = findingId(simulationRule, key);
    if (!m_findings.contains(id)) {
        m_findings.insert(
            id, {.id = id,
                 .rule = simulationRule,
                 .key = key,
                 .title = titleOf(simulation),
                 .layer = Layer::Numerical,
                 .failsAs = Failure::SilentlyWrong,
                 .dependency = "simulation",
                 .proposal = Message::tr("Change the code where the sides part, then simulate the kernel again.")});
    }
    Finding& finding = m_findings[id];
    const Occurrence occurrence = occurrenceOf(simulation);
    const auto isAtSameLine = [&](const Occurrence& other) {
        return other.file == occurrence.file && other.line == occurrence.line;
    };
    if (std::ranges::none_of(finding.occurrences, isAtSameLine))
        finding.occurrences.append(occurrence);
    std::ranges::sort(finding.occurrences, {}, [](const Occurrence& each) { return std::pair(each.file, each.line); });
    finding.targets = sortedUnique(finding.targets << simulation.target);
    finding.checkedUnits = sortedUnique(finding.checkedUnits << simulation.unit);
    QStringList flags;
    for (const Unit& unit : m_scan.units) {
        if (finding.checkedUnits.contains(unit.id)) {
            flags << unit.flagsHash;
            finding.configurations = sortedUnique(finding.configurations << unit.configuration);
        }
    }
    finding.fingerprint = {codeHashOf(finding.occurrences), hashOfParts(sortedUnique(flags)), finding.targets};
    return id;
}

} // namespace portside
