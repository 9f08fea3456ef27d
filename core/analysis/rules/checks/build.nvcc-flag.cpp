// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/scriptclaims.h"

namespace portside {
namespace {

Message adviceForLinking(const Library& library)
{
    if (!library.linkName.isEmpty())
        return Message::tr("Link %1.").with(library.linkName);
    return library.candidate.isEmpty() ? Message::tr("ROCm has no equivalent library.")
                                       : Message::tr("Link %1 after porting the code to it.").with(library.candidate);
}

} // namespace

void checkBuildNvccFlag(const RuleInputs& inputs, Reporter& reporter)
{
    for (const ScriptUse& use : inputs.scriptUses.of("build.nvcc-flag")) {
        const Marker& marker = *use.marker;
        Claim claim{.key = marker.name,
                    .title = marker.name.startsWith('-')
                                 ? Message::tr("%1 is an nvcc-specific option").with(marker.name)
                                 : Message::tr("%1 must be replaced in the build").with(Message::phrase(marker.name)),
                    .suggestedClass = RemediationClass::Warnings,
                    .failsAs = marker.failsAs,
                    .dependency = marker.name.startsWith('-') ? "nvcc options" : "CUDA toolchain",
                    .proposal = Message::phrase(marker.advice)};
        Message meaning = Message::tr("%1 is specific to the CUDA toolchain.").with(use.text);
        if (use.library) {
            claim.key = "link " + use.library->name;
            claim.title = Message::tr("%1 is linked, and must be replaced").with(use.library->name);
            claim.proposal = adviceForLinking(*use.library);
            meaning = Message::tr("%1 links the NVIDIA library %2.").with(use.text, use.library->name);
        }
        reporter.report(claim, locationOf(use, meaning));
    }
}

} // namespace portside
