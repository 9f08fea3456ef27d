// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/macrobodies.h"
#include "core/analysis/rules/scriptclaims.h"

namespace portside {
namespace {

/// `options` is what the build gives nvcc. It is empty for an intrinsic.
Claim claimOfFastMath(const QString& options)
{
    return {.key = "project",
            .title = Message::tr("Fast math gives different results under HIP"),
            .suggestedClass = RemediationClass::Warnings,
            .dependency = "fast math",
            .proposal =
                options.contains("use_fast_math")
                    ? Message::tr("Use -fgpu-flush-denormals-to-zero, -fno-hip-fp32-correctly-rounded-divide-sqrt "
                                  "and -fgpu-approx-transcendentals in place of --use_fast_math, and check the "
                                  "results against your tolerances.")
                    : Message::tr("Check the results against your tolerances.")};
}

} // namespace

void checkNumericFastMath(const RuleInputs& inputs, Reporter& reporter)
{
    const QList<ScriptUse> inScripts = inputs.scriptUses.of("numeric.fast-math");
    for (const ScriptUse& use : inScripts)
        reporter.report(claimOfFastMath(use.text), locationOf(use));
    for (const PlannedUnit* planned : inScripts.isEmpty() ? inputs.program.units() : QList<const PlannedUnit*>()) {
        const QString options = planned->flags.approximatingOptions().join(' ');
        if (!options.isEmpty() && planned->unit.isRequired) {
            reporter.report(claimOfFastMath(options),
                            {{inputs.program.file(planned->unit.file), {}},
                             options,
                             {{Message::tr("The file is compiled with %1.").with(options)},
                              {Message::tr("Clang silently ignores nvcc's -use_fast_math, and its own "
                                           "-ffast-math also folds isnan() to 0 and changes host code.")}}});
        }
    }
    for (const Mention& mention : inputs.mentions.of("numeric.fast-math")) {
        if (isInUnusedMacro(mention.place, inputs.program))
            continue;
        reporter.report(claimOfFastMath({}),
                        {mention.place,
                         mention.name,
                         {{Message::tr("%1 is an approximation whose error differs between NVIDIA and AMD GPUs.")
                               .with(mention.name)}}});
    }
}

} // namespace portside
