// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"

namespace portside {
namespace {

// An atomic reaches a `__managed__` variable only if that is an array, or if its address is taken.
bool givesPointer(const Mention& mention, const Program& program)
{
    if (mention.name != "__managed__")
        return true;
    const SourceText& text = mention.place.file->text();
    for (int index = mention.place.token() + 1; index < text.tokenCount(); ++index) {
        const std::string_view next = text.spelling(index + 1);
        if (next == "[" || next == ",")
            return true;
        if (next == ";" || next == "=" || next == "{") {
            const QRegularExpression address(R"(&[\s(]*)" + QRegularExpression::escape(text.text(index)) + R"(\b)");
            return std::ranges::any_of(program.files(), [&](const auto& each) {
                return QString::fromUtf8(each.second.text().bytes()).contains(address);
            });
        }
    }
    return true;
}

} // namespace

// Which allocation a kernel's pointer comes from is rarely known, so it counts if the unit allocates managed memory.
void checkMemoryManagedAtomic(const RuleInputs& inputs, Reporter& reporter)
{
    QHash<const PlannedUnit*, Place> allocations;
    for (const Mention& mention : inputs.mentions.of("memory.managed")) {
        if (!givesPointer(mention, inputs.program))
            continue;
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
