// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/rules/twins.h"

namespace portside {

void checkLibrarySubstitute(const Evidence& evidence, Reporter& reporter)
{
    for (const ApiUse& use : evidence.apiUses) {
        if (use.verdict != Verdict::Substitute)
            continue;
        const Library& library = *evidence.program.catalog().library(use.library);
        Claim claim{.key = library.name,
                    .title = Message::tr("%1 must give way to %2").with(library.name, library.candidate),
                    .suggestedClass =
                        library.effort == "rewrite" ? RemediationClass::Redesign : RemediationClass::Substitute,
                    .failsAs = library.effort == "drop-in" ? Failure::NeedsConfirming : Failure::DoesNotBuild,
                    .outcome = HipifyOutcome::Unsupported,
                    .dependency = library.name,
                    .proposal = Message::verbatim(library.candidate)};
        if (library.candidate.isEmpty()) {
            claim.title = Message::tr("%1 has no counterpart in ROCm").with(library.name);
            claim.suggestedClass = RemediationClass::Redesign;
            claim.proposal = Message::tr("None is known.");
        }
        const QString candidate = use.entry ? use.entry->roc.name : use.replacement;
        const Message step = candidate.isEmpty() ? Message::tr("%1 belongs to %2.").with(use.name, library.name)
                                                 : Message::tr("%1 belongs to %2. A candidate to evaluate is %3.")
                                                       .with(use.name, library.name, candidate);
        reporter.report(claim, sightingOf(use, {step}));
    }
}

} // namespace portside
