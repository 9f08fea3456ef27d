// SPDX-License-Identifier: GPL-3.0-or-later
#include "builtinfindings.h"
#include "core/analysis/program/supportincludes.h"
#include "core/source/catalog/supportheaders.h"

namespace portside {
namespace {

Message translationOf(const BuiltinUse& use)
{
    const QString& becomes = use.replacement.becomes;
    if (becomes.isEmpty())
        return Message::tr("The translation removes %1.").with(use.name);
    return (use.replacement.isNumber() ? Message::tr("The translation writes its value, %1.")
                                       : Message::tr("The translation calls %1, which does what CUDA does."))
        .with(becomes);
}

Claim builtinClaimOf(const BuiltinUse& use, bool isHandled)
{
    const bool isChanged = use.rule == "api.changed" || use.replacement.failsAs == Failure::SilentlyWrong;
    return {.key = use.name,
            .title = (isChanged ? Message::tr("%1 differs from its HIP equivalent")
                                : Message::tr("%1 has no HIP equivalent"))
                         .with(use.name),
            .failsAs = use.isCertain ? use.replacement.failsAs : Failure::NeedsConfirming,
            .outcome = use.rule == "api.unsupported" ? HipifyOutcome::Unsupported : HipifyOutcome::NotCaptured,
            .dependency = use.library,
            .proposal = isHandled ? translationOf(use)
                                  : Message::tr("Where CUDA's %1 is meant, write out what it computes, as %2 does.")
                                        .with(use.name, use.replacement.becomes),
            .isHandled = isHandled};
}

bool offerCloseReplacement(const BuiltinUse& use, Reporter& reporter)
{
    const bool needsHeader = !supportNamesIn(use.replacement.becomes.toUtf8()).isEmpty();
    if (use.edits.isEmpty() || (needsHeader && !canUseSupportHeaders(*use.place.file)))
        return false;
    Claim claim = builtinClaimOf(use, false);
    claim.proposal = Message::tr("The fix writes %1, which comes close. %2")
                         .with(use.replacement.becomes, use.replacement.fixDiffers);
    if (!reporter.report(claim, {use.place, use.name, {{use.replacement.difference}, {claim.proposal}}}))
        return true;
    for (const Edit& edit : use.edits)
        reporter.offer(claim.key, Message::tr("Use %1, which comes close").with(use.replacement.becomes),
                       {use.place.file, edit.range}, QString::fromUtf8(edit.replacement));
    return true;
}

} // namespace

void reportBuiltinUses(const QString& rule, const RuleInputs& inputs, Reporter& reporter)
{
    for (const BuiltinUse& use : inputs.builtinUses.all()) {
        const bool isExact = use.replacement.fixDiffers.isEmpty();
        if (use.rule != rule || (!isExact && offerCloseReplacement(use, reporter)))
            continue;
        const auto apply = [&](const Edit& edit) {
            return reporter.translate({use.place.file, edit.range}, QString::fromUtf8(edit.replacement));
        };
        const bool isHandled = isExact && !use.edits.isEmpty() && std::ranges::all_of(use.edits, apply);
        const Message outcome =
            isHandled ? translationOf(use)
            : use.edits.isEmpty()
                ? use.obstacle
                : Message::tr("C code and code that is compiled at run time cannot include the support headers, so the "
                              "translation leaves it.");
        QList<Step> steps{{use.replacement.difference}, {outcome}};
        if (!use.isCertain && isHandled)
            steps.insert(1, {Message::tr("This use may be harmless. That depends on its types and values, and on "
                                         "whether the host runs it.")});
        reporter.report(builtinClaimOf(use, isHandled), {use.place, use.name, steps});
    }
}

} // namespace portside
