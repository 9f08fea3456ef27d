// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/hipequivalents.h"
#include "core/base/model/terms.h"

namespace portside {
namespace {

Message stepOf(const ApiUse& use)
{
    if (use.kind == ApiKind::ImplicitHeader)
        return Message::tr(
            "nvcc includes the runtime header and parts of the C library implicitly. HIP needs explicit includes.");
    if (use.kind == ApiKind::Chevrons)
        return Message::tr("nvcc accepts spaces inside the <<< and >>> of a kernel launch. HIP does not.");
    return (use.adjustments.isEmpty()
                ? Message::tr("%1 becomes %2.")
                : Message::tr("%1 becomes %2, with the cast, argument or include that HIP needs."))
        .with(use.name, hipNameOf(use));
}

} // namespace

void checkApiMapped(const RuleInputs& inputs, Reporter& reporter)
{
    for (const ApiUse& use : inputs.apiUses) {
        if (use.verdict != ApiMapping::Mapped || caveatOf(use, inputs.program) ||
            inputs.torchUses.isRenamedByTorch(use) ||
            (use.name == "cooperative_groups.h" && inputs.groups.replacesIn(use.file)))
            continue;
        const Message unlisted = use.kind == ApiKind::Chevrons ? Message::tr("Launches") : Message::tr("Headers");
        const QString section = use.entry ? use.entry->section : unlisted.id;
        const Library* library = inputs.program.catalog().library(use.library);
        reporter.report({.key = use.library + '/' + section,
                         .title = section.isEmpty()
                                      ? termFor(use.library)
                                      : Message::tr("%1: %2").with(termFor(use.library), Message::phrase(section)),
                         .suggestedClass = RemediationClass::Automatic,
                         .failsAs = Failure::NeedsConfirming,
                         .outcome = HipifyOutcome::Converted,
                         .dependency = use.library,
                         .proposal = Message::tr("The translation renames these to their %1 equivalents.")
                                         .with(library ? library->candidate : "HIP")},
                        locationOf(use, {inputs.builtinUses.explains(use)
                                             ? Message::tr("%1 differs from its HIP equivalent").with(use.name)
                                             : stepOf(use)}));
    }
}

} // namespace portside
