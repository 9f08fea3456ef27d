// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernelruns.h"

namespace portside {
namespace {

int asInt(qint64 bytes)
{
    return int(std::clamp<qint64>(bytes, 0, INT_MAX));
}

bool isTemplate(const Trace& trace)
{
    return trace.body->kind == Body::Kind::Template;
}

bool hasUnsizedVariable(const Trace& trace)
{
    return std::ranges::count(trace.sharedVariables, 0, &SharedVariable::bytes) > 0;
}

std::optional<int> staticBytesOf(const Trace& trace)
{
    const auto dependsOnParameter = [](const SharedVariable& variable) {
        return variable.bytes == 0 && !variable.place.text().contains("extern");
    };
    if (isTemplate(trace) && std::ranges::any_of(trace.sharedVariables, dependsOnParameter))
        return std::nullopt;
    qint64 bytes = 0;
    for (const SharedVariable& variable : staticVariablesOf(trace))
        bytes += variable.bytes;
    return asInt(bytes);
}

} // namespace

std::optional<int> KernelRun::threads(int lanes) const
{
    const std::optional<qint64> count = launch ? launch->threads(lanes) : std::nullopt;
    return count && *count <= INT_MAX ? std::optional(int(*count)) : std::nullopt;
}

std::optional<int> KernelRun::dynamicLdsBytes(int lanes) const
{
    if (!launch)
        return hasUnsizedVariable(*trace) ? std::nullopt : std::optional(0);
    const Value& bytes = launch->sharedBytes;
    return bytes.number && !bytes.has(Trait::Changing) ? std::optional(asInt(bytes.number->at(lanes))) : std::nullopt;
}

QList<SharedVariable> staticVariablesOf(const Trace& trace)
{
    QList<SharedVariable> variables;
    for (const SharedVariable& variable : trace.sharedVariables) {
        if (variable.bytes > 0 &&
            std::ranges::find(variables, variable.place, &SharedVariable::place) == variables.end())
            variables.append(variable);
    }
    return variables;
}

QList<KernelRun> kernelRunsOf(const Flow& flow, const WarpPlan& warps)
{
    QList<const Trace*> traces;
    QSet<Place> instantiated;
    QSet<std::pair<Place, QString>> launched;
    for (const Trace& trace : flow.traces) {
        const Place& place = trace.site.place;
        if (!trace.isKernel || !trace.body || !place.isCompiledForAmd() ||
            (trace.isForcedBranchParse && place.file->methodAt(place.range.begin) != Method::Lexical))
            continue;
        traces.append(&trace);
        if (!isTemplate(trace))
            instantiated.insert(place);
        if (!trace.launches.isEmpty())
            launched.insert({place, trace.body->instantiation});
    }
    QList<KernelRun> runs;
    for (const Trace* trace : std::as_const(traces)) {
        if (isTemplate(*trace) && instantiated.contains(trace->site.place))
            continue;
        const std::optional<int> bytes = staticBytesOf(*trace);
        for (const Launch& launch : trace->launches)
            runs.append({trace, &launch, bytes, warps.keepsCudaWarps(launch.site.place.file)});
        if (!launched.contains({trace->site.place, trace->body->instantiation}))
            runs.append({trace, nullptr, bytes});
    }
    return runs;
}

} // namespace portside
