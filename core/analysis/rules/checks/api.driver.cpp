// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"

namespace portside {

void checkApiDriver(const RuleInputs& inputs, Reporter& reporter)
{
    const QList<Mention> mentions = inputs.mentions.of("api.driver");
    // To ask for the runtime's own context, hold it and make it current works the same in HIP.
    const bool managesContexts = std::ranges::any_of(mentions, [](const Mention& each) {
        static const QRegularExpression ofPrimary("^cu(Ctx[GS]etCurrent|DevicePrimaryCtx(Retain|Release))");
        return each.feature->name == "contexts" && !each.name.contains(ofPrimary);
    });
    for (const Mention& mention : mentions) {
        if (mention.feature->name == "contexts" && !managesContexts)
            continue;
        const Feature& component = *mention.feature;
        const bool takesNvidiaCode =
            component.name == "module loading" || component.name == "linking" || component.name == "registration";
        const Message why =
            takesNvidiaCode
                ? Message::tr("%1 takes code compiled for NVIDIA GPUs, which its HIP equivalent cannot load.")
            : component.name == "contexts"
                ? Message::tr("%1 is deprecated in HIP, where all the contexts of a device are the same one.")
                : Message::tr("%1 depends on how NVIDIA's driver manages a process.");
        reporter.report({.key = component.name,
                         .title = Message::tr("%1: HIP's driver API differs").with(Message::phrase(component.name)),
                         .suggestedClass = takesNvidiaCode ? RemediationClass::Manual : RemediationClass::Warnings,
                         .failsAs = takesNvidiaCode ? Failure::FailsAtRunTime : Failure::NeedsConfirming,
                         .outcome = HipifyOutcome::Converted,
                         .dependency = "CUDA driver",
                         .proposal = Message::phrase(component.advice)},
                        {mention.place, mention.name, {{why.with(mention.name)}}});
    }
}

} // namespace portside
