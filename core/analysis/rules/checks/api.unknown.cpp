// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/builtinfindings.h"
#include "core/analysis/rules/caselabelfix.h"
#include "core/analysis/rules/hipequivalents.h"
#include "core/analysis/rules/lanes.h"

namespace portside {

void checkApiUnknown(const RuleInputs& inputs, Reporter& reporter)
{
    reportBuiltinUses("api.unknown", inputs, reporter);
    for (const ApiUse& use : inputs.apiUses) {
        if ((use.verdict != ApiMapping::Unknown && use.verdict != ApiMapping::Pasted) ||
            inputs.mentions.explains(use.file, use.range) || inputs.builtinUses.explains(use))
            continue;
        if (inputs.warps.replaces(use.file, use.range)) {
            reportReplacedWarpName(inputs, use, reporter);
            continue;
        }
        Claim claim{.failsAs = Failure::DoesNotBuild,
                    .dependency = use.library.isEmpty() ? "CUDA toolkit" : use.library};
        if (use.verdict == ApiMapping::Pasted) {
            claim.key = "##" + use.macro;
            claim.title = Message::tr("%1 builds CUDA names by token pasting").with(use.macro);
            claim.proposal = Message::tr(
                "Write the names out in full, or paste the HIP prefix and check that each resulting name exists.");
            reporter.report(
                claim,
                locationOf(
                    use,
                    {Message::tr(
                         "%1 is built with ## and never appears in the source, so the translation cannot rename it.")
                         .with(use.name)}));
            continue;
        }
        const QString route = inputs.program.catalog().workaroundFor(use.name);
        claim.key = use.name;
        claim.title = Message::tr("%1 is not in the catalog").with(use.name);
        claim.proposal = route.isEmpty() ? Message::tr("Look for an equivalent in the headers of your ROCm version.")
                                         : Message::phrase(route);
        reporter.report(
            claim,
            locationOf(use,
                       {Message::tr(
                            "%1 belongs to the CUDA toolkit but is not in Portside's catalog, so it is not translated.")
                            .with(use.name)}));
        offerToSkipCaseLabel(use, reporter);
    }
}

} // namespace portside
