// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"

namespace portside {

void checkMemoryHostPointer(const RuleInputs& inputs, Reporter& reporter)
{
    QHash<size_t, Place> registered;
    for (const Trace& trace : inputs.flow.traces) {
        for (const OutsideCall& call : trace.calls) {
            if (call.name.endsWith("HostRegister") && call.arguments.value(0).identity != 0)
                registered.insert(call.arguments[0].identity, call.site.place);
        }
    }
    for (const Trace& trace : inputs.flow.traces) {
        for (const Launch& launch : trace.launches) {
            const auto pointer = std::ranges::find_if(
                launch.arguments, [&](const Value& argument) { return registered.contains(argument.identity); });
            if (pointer == launch.arguments.end())
                continue;
            const Site& site = launch.site;
            reporter.report(
                {.key = functionKey(site.place, site.function),
                 .title = Message::tr("%1 gives a kernel the host's address of registered memory").with(site.function),
                 .failsAs = Failure::FailsAtRunTime,
                 .dependency = "registered host memory",
                 .proposal = Message::tr("Pass the pointer that cudaHostGetDevicePointer gives.")},
                locationIn(trace, site.place, trace.site.function,
                           {stepAt(Message::tr("The memory is registered here."), registered[pointer->identity]),
                            {Message::tr("On an AMD GPU it may have another address, and the kernel then faults.")}}));
        }
    }
}

} // namespace portside
