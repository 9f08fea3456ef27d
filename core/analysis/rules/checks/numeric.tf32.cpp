// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/base/util/lists.h"
#include "core/source/lexer/callsyntax.h"

namespace portside {

void checkNumericTf32(const RuleInputs& inputs, Reporter& reporter)
{
    QList<Step> steps;
    for (const Target& target : inputs.program.targets()) {
        steps << Step{
            (target.hasTf32
                 ? Message::tr("%1 uses AMD's XF32 format instead, so the last bits of the results will differ.")
                 : Message::tr("%1 has no TF32 instructions, so precision and speed will both differ."))
                .with(target.architecture)};
    }
    const auto asMention = [](const ScriptUse& use) { return Mention{.place = use.place, .name = use.text}; };
    for (const Mention& mention :
         inputs.mentions.of("numeric.tf32") + mapped(inputs.scriptUses.of("numeric.tf32"), asMention)) {
        if (!mention.place.file->surveyed && isTestedFor(mention.place.file->text(), mention.place.token()))
            continue;
        if (mention.name == "CUBLAS_COMPUTE_32F_FAST_TF32" &&
            !mention.place.file->text().bytes().contains("cublasLt")) {
            reporter.report({.key = "project",
                             .title = Message::tr("hipBLAS does not support the compute type for TF32"),
                             .dependency = "TF32",
                             .proposal = Message::tr(
                                 "Use HIPBLAS_COMPUTE_32F, with HIPBLAS_XF32_XDL_MATH for speed, or call hipBLASLt.")},
                            {mention.place,
                             mention.name,
                             {{Message::tr("%1 requests TF32.").with(mention.name)},
                              {Message::tr("On AMD GPUs, only hipBLASLt has this compute type.")}}});
            continue;
        }
        reporter.report(
            {.key = "project",
             .title = Message::tr("TF32 arithmetic differs on AMD GPUs"),
             .suggestedClass = RemediationClass::Warnings,
             .dependency = "TF32",
             .proposal =
                 Message::tr("Choose the precision explicitly, and check the results against your tolerances.")},
            {mention.place, mention.name, QList<Step>{{Message::tr("%1 requests TF32.").with(mention.name)}} + steps});
    }
}

} // namespace portside
