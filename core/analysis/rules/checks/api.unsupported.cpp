// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/program/supportincludes.h"
#include "core/analysis/rules/builtinfindings.h"
#include "core/analysis/rules/caselabelfix.h"
#include "core/analysis/rules/hipequivalents.h"
#include "core/analysis/rules/lanes.h"
#include "core/analysis/rules/replacedincludes.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

// Returns a workaround. It is empty if none is known, as for a host call that only NVIDIA's driver implements.
Message routeOf(const ApiUse& use, const Catalog& catalog)
{
    if (const QString route = catalog.workaroundFor(use.name); !route.isEmpty())
        return Message::phrase(route);
    if (!use.entry)
        return {};
    if (!use.entry->roc.name.isEmpty())
        return Message::tr("Evaluate %1, from the ROCm library that the HIP library wraps.").with(use.entry->roc.name);
    if (!use.entry->cudaRemoved.isEmpty() || !use.entry->cudaDeprecated.isEmpty())
        return Message::tr("It is deprecated in CUDA. Switch to its replacement before porting.");
    if (use.library == "CUDA device" || use.library == "CUB")
        return Message::tr("Implement it in plain device code.");
    return use.isCall ? Message() : Message::tr("Remove it, or port it together with the call that uses it.");
}

void offerFixedScaleType(const ApiUse& use, Reporter& reporter)
{
    if (use.name != "CUBLASLT_MATMUL_DESC_SCALE_TYPE" || !canUseSupportHeaders(*use.file))
        return;
    const SourceText& text = use.file->text();
    const int attribute = text.tokenAt(use.range.begin);
    for (int call = attribute; call >= startOfStatement(text, attribute); --call) {
        if (text.spelling(call) != "cublasLtMatmulDescSetAttribute" || text.argumentsAt(call + 1).value(1) != attribute)
            continue;
        const Message title = Message::tr("Accept float as the scale type, which the descriptor must be created with");
        reporter.offer(use.name, title, {use.file, text.token(call).range}, "hip_compat::matmulDescSetAttribute");
        reporter.offer(use.name, title, {use.file, use.range}, "hip_compat::MatmulDescScaleType()");
    }
}

} // namespace

void checkApiUnsupported(const RuleInputs& inputs, Reporter& reporter)
{
    reportBuiltinUses("api.unsupported", inputs, reporter);
    for (const ApiUse& use : inputs.apiUses) {
        if (use.verdict != ApiMapping::Unsupported || inputs.mentions.explains(use.file, use.range) ||
            inputs.builtinUses.explains(use))
            continue;
        if (inputs.warps.replaces(use.file, use.range)) {
            reportReplacedWarpName(inputs, use, reporter);
            continue;
        }
        const bool isHandled = use.kind == ApiKind::Header && replaceInclude({use.file, use.range}, reporter);
        const Message route = isHandled ? Message::tr("The translation includes a support header in its place.")
                                        : routeOf(use, inputs.program.catalog());
        reporter.report(
            {.key = use.name,
             .title = Message::tr("%1 has no HIP equivalent").with(use.name),
             .suggestedClass = route.isEmpty() ? RemediationClass::Blocked : RemediationClass::Manual,
             .failsAs = Failure::DoesNotBuild,
             .outcome = HipifyOutcome::Unsupported,
             .dependency = use.library,
             .proposal = route.isEmpty() ? Message::tr("No replacement is known.") : route,
             .isHandled = isHandled},
            locationOf(use,
                       {isHandled
                            ? route
                            : Message::tr(
                                  "The catalog lists no HIP equivalent for %1, so the translation leaves it unchanged.")
                                  .with(use.name)}));
        offerToSkipCaseLabel(use, reporter);
        offerFixedScaleType(use, reporter);
    }
}

} // namespace portside
