// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/scriptclaims.h"

namespace portside {
namespace {

/// The variable or member that each `cudaMalloc` call in a file allocates, with the location of the call.
QMultiHash<QString, Place> allocatedNames(const ProgramFile& file)
{
    const SourceText& text = file.text();
    QMultiHash<QString, Place> names;
    for (int index = 0; index < text.tokenCount(); ++index) {
        if (!text.spelling(index).starts_with("cudaMalloc") || text.spelling(index) == "cudaMallocHost" ||
            text.spelling(index + 1) != "(")
            continue;
        int last = text.argumentEnd(index + 2);
        while (last > index + 1 && (!text.isIdentifier(last) || text.spelling(last - 1) == "["))
            --last;
        names.insert(text.text(last), {&file, text.token(index).range});
    }
    return names;
}

// Matches buffers by name, because Clang drops the call when mpi.h is missing and data-flow analysis does not follow
// members through objects.
std::optional<Step> allocationOf(const Mention& call)
{
    const ProgramFile& file = *call.place.file;
    const SourceText& text = file.text();
    const QMultiHash<QString, Place> allocated = allocatedNames(file);
    for (int index = call.place.token() + 2; index < text.closerOf(call.place.token() + 1); ++index) {
        const QString name = text.text(index);
        const bool isMember = text.spelling(index - 1) == "." || text.spelling(index - 1) == "->";
        for (const Place& allocation : allocated.values(name)) {
            if (isMember || functionAround(allocation) == functionAround(call.place))
                return stepAt(Message::tr("%1 is allocated in device memory.").with(name), allocation);
        }
    }
    return std::nullopt;
}

} // namespace

void checkCommMpi(const RuleInputs& inputs, Reporter& reporter)
{
    const Claim claim{
        .key = "project",
        .title = Message::tr("MPI and UCX must be built for ROCm"),
        .suggestedClass = RemediationClass::Warnings,
        .failsAs = Failure::FailsAtRunTime,
        .dependency = "CUDA-aware MPI",
        .proposal = Message::tr(
            "Use an MPI library configured with --with-rocm, and check for support with MPIX_Query_rocm_support().")};
    const auto receivesBuffer = [](const QString& name) {
        return Step{Message::tr("%1 receives this device buffer, which only a ROCm-aware MPI can access.").with(name)};
    };

    QSet<std::pair<const ProgramFile*, int>> traced;
    for (const Trace& trace : inputs.flow.traces) {
        for (const OutsideCall& call : trace.calls) {
            const auto buffer = std::ranges::find_if(
                call.arguments, [](const Value& value) { return value.has(Trait::DevicePointer); });
            if (call.name.startsWith("MPI_") && buffer != call.arguments.end() &&
                reporter.report(
                    claim, locationIn(trace, call.site.place, call.name, buffer->steps() << receivesBuffer(call.name))))
                traced.insert({call.site.place.file, call.site.place.range.begin});
        }
    }
    for (const ScriptUse& use : inputs.scriptUses.of("comm.mpi"))
        reporter.report(claim, locationOf(use));
    for (const Mention& mention : inputs.mentions.of("comm.mpi")) {
        if (mention.feature->name == "query")
            reporter.report(claim, {mention.place,
                                    mention.name,
                                    {{Message::tr("%1 checks for CUDA support, so it reports none on a ROCm system.")
                                          .with(mention.name)}}});
        else if (const auto allocation = traced.contains({mention.place.file, mention.place.range.begin})
                                             ? std::nullopt
                                             : allocationOf(mention))
            reporter.report(claim, {mention.place, mention.name, {*allocation, receivesBuffer(mention.name)}});
    }
}

} // namespace portside
