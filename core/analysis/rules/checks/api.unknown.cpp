// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/program/pastednames.h"
#include "core/analysis/rules/builtinfindings.h"
#include "core/analysis/rules/caselabelfix.h"
#include "core/analysis/rules/hipequivalents.h"
#include "core/analysis/rules/lanes.h"
#include "core/analysis/rules/macrobodies.h"

namespace portside {

namespace {

void reportPaste(const ApiUse& use, const Catalog& catalog, bool isHandled, Reporter& reporter)
{
    const QString& macro = use.macro;
    const Library* library =
        catalog.libraryByNamingConvention(use.name.section(", ", 0, 0).section("##", 0, 0) + "Xyz");
    reporter.report(
        {.key = "##" + macro,
         .title = Message::tr("%1 builds CUDA names by token pasting").with(macro),
         .failsAs = Failure::DoesNotBuild,
         .dependency = library && !library->isPartOfHip() ? library->name : "CUDA toolkit",
         .proposal = isHandled
                         ? Message::tr("The translation renames the pieces, so that the macro builds HIP's names.")
                         : Message::tr("Write the names out in full, or paste the HIP prefix and check that "
                                       "each resulting name exists."),
         .isHandled = isHandled},
        locationOf(use, {Message::tr("%1 is built with ##, and never appears in the source.").with(use.name)}));
}

bool isTestedOrUndefined(const SourceText& text, int token)
{
    const Directive* directive = text.directiveOf(token);
    return directive && (directive->kind == DirectiveKind::If || directive->kind == DirectiveKind::Elif ||
                         text.spelling(token - 1) == "undef");
}

// Without the header that declares a plain word such as `all`, Clang takes the toolkit's function of that name.
bool mayBeFromMissingHeader(const ApiUse& use)
{
    static const QRegularExpression plainWord("^(?!cu|nv|tex|surf)[a-z]+$");
    const auto hasErrors = [](const PlannedUnit* planned) { return planned->unit.errorCount > 0; };
    return use.name.contains(plainWord) && !use.file->units.isEmpty() &&
           std::ranges::all_of(use.file->units, hasErrors);
}

void checkPastedNames(const RuleInputs& inputs, Reporter& reporter)
{
    const PastedNames pasted(inputs.program);

    for (const ApiUse& use : inputs.apiUses) {
        if (use.verdict != ApiMapping::Pasted || inputs.mentions.explains(use.file, use.range) ||
            inputs.builtinUses.explains(use))
            continue;
        if (inputs.warps.replaces(use.file, use.range)) {
            reportReplacedWarpName(inputs, use, reporter);
            continue;
        }
        const auto isTranslated = [&](const QString& name) { return pasted.translates(name); };
        const bool isHandled = use.name.contains("##") ? pasted.translatesChainAt(use.file, use.range.begin)
                                                       : std::ranges::all_of(use.name.split(", "), isTranslated);

        reportPaste(use, inputs.program.catalog(), isHandled, reporter);
    }
    for (const PastedNames::Rename& rename : pasted.renames())
        reporter.translate({rename.file, rename.range}, rename.replacement);
}

} // namespace

void checkApiUnknown(const RuleInputs& inputs, Reporter& reporter)
{
    reportBuiltinUses("api.unknown", inputs, reporter);
    checkPastedNames(inputs, reporter);
    for (const ApiUse& use : inputs.apiUses) {
        if (use.verdict != ApiMapping::Unknown || mayBeFromMissingHeader(use) ||
            inputs.mentions.explains(use.file, use.range) || inputs.builtinUses.explains(use))
            continue;
        if (inputs.warps.replaces(use.file, use.range)) {
            reportReplacedWarpName(inputs, use, reporter);
            continue;
        }
        if (isInUnusedMacro({use.file, use.range}, inputs.program))
            continue;
        // The preprocessor accepts a name that it does not know.
        const SourceText& text = use.file->text();
        const bool isOnlyForPreprocessor = isTestedOrUndefined(text, text.tokenAt(use.range.begin));
        Claim claim{.failsAs = isOnlyForPreprocessor ? Failure::NeedsConfirming : Failure::DoesNotBuild,
                    .dependency = use.library.isEmpty() ? "CUDA toolkit" : use.library};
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
