// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/builtinfindings.h"
#include "core/analysis/rules/hipequivalents.h"

namespace portside {

void checkApiChanged(const RuleInputs& inputs, Reporter& reporter)
{
    reportBuiltinUses("api.changed", inputs, reporter);
    for (const ApiUse& use : inputs.apiUses) {
        const std::optional<EquivalentCaveat> caveat = caveatOf(use, inputs.program);
        if (!caveat || inputs.builtinUses.explains(use))
            continue;
        QList<Message> steps{caveat->reason};
        if (use.verdict == ApiMapping::Mapped)
            steps.prepend(Message::tr("%1 becomes %2.").with(use.name, hipNameOf(use)));

        reporter.report({.key = use.name,
                         .title = Message::tr("%1 differs from its HIP equivalent").with(use.name),
                         .suggestedClass = RemediationClass::Warnings,
                         .failsAs = caveat->failsAs,
                         .outcome = HipifyOutcome::Warnings,
                         .dependency = use.library,
                         .proposal = Message::verbatim(hipNameOf(use)),
                         .targets = caveat->targets},
                        locationOf(use, steps));
    }
}

} // namespace portside
