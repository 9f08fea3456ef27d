// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"

namespace portside {
namespace {

QSet<QString> namesAfterAmpersands(const Program& program)
{
    QSet<QString> names;
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (int index = 0; index < text.tokenCount(); ++index) {
            if (text.spelling(index) != "&")
                continue;
            while (text.spelling(index + 1) == "(")
                ++index;
            names << text.text(index + 1);
        }
    }
    return names;
}

// The `__managed__` variable that a mention declares, if it is the only one and no array; else empty.
QString scalarDeclaredBy(const Mention& mention)
{
    const SourceText& text = mention.place.file->text();
    for (int index = mention.place.token() + 1; mention.name == "__managed__" && index < text.tokenCount(); ++index) {
        const std::string_view next = text.spelling(index + 1);
        if (next == "[" || next == ",")
            break;
        if (next == ";" || next == "=" || next == "{")
            return text.text(index);
    }
    return {};
}

} // namespace

// Which allocation a kernel's pointer comes from is rarely known, so it counts if the unit allocates managed memory.
void checkMemoryManagedAtomic(const RuleInputs& inputs, Reporter& reporter)
{
    QHash<const PlannedUnit*, Place> allocations;
    std::optional<QSet<QString>> addressed;
    for (const Mention& mention : inputs.mentions.of("memory.managed")) {
        // An atomic reaches a scalar only if its address is taken.
        if (const QString scalar = scalarDeclaredBy(mention); !scalar.isEmpty()) {
            if (!addressed)
                addressed = namesAfterAmpersands(inputs.program);
            if (!addressed->contains(scalar))
                continue;
        }
        for (const PlannedUnit* unit : mention.place.file->units)
            allocations.insert(unit, mention.place);
    }
    const Claim claim{.key = "project",
                      .title = Message::tr("atomicMin and atomicMax may have no effect on managed memory"),
                      .dependency = "managed memory",
                      .proposal =
                          Message::tr("Keep these values in memory from cudaMalloc, or use a loop of atomicCAS."),
                      .targets = inputs.program.targetsWhere([](const Target& target) { return target.hasXnack; })};
    for (const Trace& trace : inputs.flow.traces) {
        for (const OutsideCall& call : allocations.contains(trace.unit) ? trace.calls : QList<OutsideCall>()) {
            if (!call.name.startsWith("atomicM") || call.firstLeadsToFloat ||
                call.arguments.value(0).has(Trait::Shared))
                continue;
            const QList<Step> steps{
                stepAt(Message::tr("The same unit allocates managed memory."), allocations[trace.unit]),
                {Message::tr("On gfx90a, %1 of integers has left managed memory unchanged.").with(call.name)}};
            reporter.report(claim, locationIn(trace, call.site.place, call.name, steps));
        }
    }
}

} // namespace portside
