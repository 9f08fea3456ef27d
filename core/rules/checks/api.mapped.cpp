// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/model/terms.h"
#include "core/rules/twins.h"

namespace portside {

void checkApiMapped(const RuleInputs& inputs, Reporter& reporter)
{
    for (const ApiUse& use : inputs.apiUses) {
        if (use.verdict != Verdict::Mapped || caveatOf(use, inputs.program))
            continue;
        const QString section = use.entry ? use.entry->section : Message::tr("Headers").id;
        const Library* library = inputs.program.catalog().library(use.library);
        const Message step =
            use.kind == ApiKind::ImplicitHeader
                ? Message::tr("nvcc includes the runtime and parts of the C library by itself. HIP does not.")
                : (use.adjustments.isEmpty()
                       ? Message::tr("%1 becomes %2.")
                       : Message::tr("%1 becomes %2, with the cast, argument or include that HIP needs."))
                      .with(use.name, twinOf(use));
        reporter.report(
            {.key = use.library + '/' + section,
             .title = section.isEmpty() ? termFor(use.library)
                                        : Message::tr("%1: %2").with(termFor(use.library), Message::phrase(section)),
             .suggestedClass = RemediationClass::Automatic,
             .failsAs = Failure::NeedsConfirming,
             .outcome = HipifyOutcome::Converted,
             .dependency = use.library,
             .proposal = Message::tr("The %1 names, as translated").with(library ? library->candidate : "HIP")},
            sightingOf(use, {step}));
    }
}

} // namespace portside
