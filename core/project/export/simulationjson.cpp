// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulationjson.h"

#include "jsonvalues.h"

namespace portside {
namespace {

QJsonValue sourceLineJson(const SourceLine& line)
{
    return line.file.isEmpty() ? QJsonValue() : QJsonObject{{"file", line.file}, {"line", line.line}};
}

QJsonValue extentsJson(const QList<int>& extents)
{
    return extents.isEmpty() ? QJsonValue() : arrayOf(extents, std::identity());
}

// A kernel has many lines in few files, so they are grouped by file.
QJsonArray linesByFileJson(const QList<SourceLine>& lines)
{
    QMap<QString, QJsonArray> byFile;
    for (const SourceLine& line : lines)
        byFile[line.file].append(line.line);
    return arrayOf(byFile.keys(),
                   [&](const QString& file) { return QJsonObject{{"file", file}, {"lines", byFile.value(file)}}; });
}

QJsonValue divergenceJson(const Divergence& divergence)
{
    const auto laneJson = [](const LaneValues& lane) {
        return QJsonObject{{"cuda", orNull(lane.cuda)}, {"hip", orNull(lane.hip)}, {"differs", lane.differs}};
    };
    if (divergence.operation.isEmpty())
        return {};
    return QJsonObject{{"operation", divergence.operation},
                       {"location", sourceLineJson(divergence.location)},
                       {"first_thread", divergence.firstThread},
                       {"lanes", arrayOf(divergence.lanes, laneJson)}};
}

QJsonValue counterexampleJson(const Verdict& verdict)
{
    if (!verdict.hasCounterexample())
        return {};
    const Counterexample& example = verdict.counterexample;
    const TrialLaunch& launch = example.launch;
    return QJsonObject{{"launch", QJsonObject{{"grid", extentsJson(launch.grid)},
                                              {"block", extentsJson(launch.block)},
                                              {"shared", launch.sharedBytes},
                                              {"arguments", QJsonArray::fromStringList(launch.arguments)},
                                              {"block_guessed", launch.isBlockGuessed}}},
                       {"element", orNull(example.element)},
                       {"cuda_value", orNull(example.cudaValue)},
                       {"hip_value", orNull(example.hipValue)},
                       {"block", extentsJson(example.blockIndex)},
                       {"thread", extentsJson(example.threadIndex)},
                       {"location", sourceLineJson(example.location)},
                       {"written", example.written},
                       {"wrong", example.wrong},
                       {"missing", example.missing},
                       {"extra", example.extra},
                       {"tolerance", example.tolerance},
                       {"divergence", divergenceJson(example.divergence)}};
}

} // namespace

QJsonObject simulationJson(const Simulation& simulation)
{
    const Verdict& verdict = simulation.verdict;
    const bool hasVerdict = verdict.state != SimulationState::NotRun;
    return {{"state", nameOf(verdict.state)},
            {"reason", orNull(verdict.reason.english())},
            {"trials", verdict.trials},
            {"reference", orNull(simulation.reference)},
            {"counterexample", counterexampleJson(verdict)},
            {"finding", verdict.hasCounterexample() ? orNull(simulation.finding) : QJsonValue()},
            {"of_port", simulation.isOfPort},
            {"dual_build", simulation.isDualBuild},
            {"fixes", hasVerdict && !simulation.isOfPort ? QJsonValue(nameOf(simulation.fixes)) : QJsonValue()},
            {"time", timeJson(simulation.time)},
            {"notes", arrayOf(simulation.notes, &Message::english)},
            {"lines_reached", linesByFileJson(verdict.linesReached)},
            {"lines_missed", linesByFileJson(verdict.linesMissed)}};
}

QJsonObject confirmationJson(const Simulation& simulation)
{
    return {{"kernel", simulation.kernel},
            {"file", simulation.definition.file},
            {"line", simulation.definition.line},
            {"target", simulation.target},
            {"state", nameOf(simulation.verdict.state)},
            {"reason", orNull(simulation.verdict.reason.english())},
            {"of_port", simulation.isOfPort},
            {"counterexample", counterexampleJson(simulation.verdict)}};
}

} // namespace portside
