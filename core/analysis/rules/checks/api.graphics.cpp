// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"

namespace portside {

void checkApiGraphics(const RuleInputs& inputs, Reporter& reporter)
{
    const QStringList instinct =
        inputs.program.targetsWhere([](const Target& target) { return !target.hasWorkgroupProcessors; });
    for (const Mention& mention : inputs.mentions.of("api.graphics")) {
        reporter.report({.key = "project",
                         .title = Message::tr("Sharing buffers with OpenGL needs a GPU that can draw"),
                         .suggestedClass = RemediationClass::Redesign,
                         .failsAs = Failure::FailsAtRunTime,
                         .dependency = "graphics interoperation",
                         .proposal = Message::tr("Copy the data through the host to the GPU that draws."),
                         .targets = instinct},
                        {mention.place,
                         mention.name,
                         {{Message::tr("%1 compiles, but %2 cannot draw.").with(mention.name, instinct.join(", "))}}});
    }
}

} // namespace portside
