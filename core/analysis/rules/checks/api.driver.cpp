// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/remoteness.h"
#include "core/analysis/rules/reporter.h"

namespace portside {

void checkApiDriver(const RuleInputs& inputs, Reporter& reporter)
{
    const QList<Mention> mentions = inputs.mentions.of("api.driver");
    // To ask for the runtime's own context, hold it and make it current works the same in HIP. What a vendored or
    // retired copy does with contexts says nothing about the rest.
    static const QRegularExpression ofPrimary("^cu(Ctx[GS]etCurrent|DevicePrimaryCtx(Retain|Release|SetFlags))");
    QSet<QString> managingContexts;
    for (const Mention& mention : mentions) {
        if (mention.feature->name == "contexts" && !mention.name.contains(ofPrimary))
            managingContexts << vendoredCodeOf(mention.place.file->path());
    }
    for (const Mention& mention : mentions) {
        if (mention.feature->name == "contexts" &&
            !managingContexts.contains(vendoredCodeOf(mention.place.file->path())))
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
