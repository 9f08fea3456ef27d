// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/scriptclaims.h"
#include "core/source/lexer/statementbounds.h"

namespace portside {
namespace {

// 448 is the largest E4M3 value. As an integer it could as well be a size, so it counts only if its line mentions FP8.
bool isE4m3Maximum(const SourceText& text, int index, bool fileUsesFp8)
{
    static const QRegularExpression asFloat(R"(^448\.0*[fF]?$)");
    static const QRegularExpression named("fp8|e4m3", QRegularExpression::CaseInsensitiveOption);
    if (!text.spelling(index).starts_with("448"))
        return false;
    const bool isFloat = asFloat.match(text.text(index)).hasMatch();
    const bool isNamed =
        named.match(text.lines().textOf(text.lines().lineOf(text.token(index).range.begin))).hasMatch();
    return isFloat ? fileUsesFp8 || isNamed : isNamed && text.spelling(index) == "448";
}

/// The name in hip_compat/fp8.h.
QString fp8SupportNameOf(const QString& name)
{
    if (name.startsWith("__nv_"))
        return "hip_compat::" + name.mid(5);
    return (name.startsWith("__NV_E") ? "hip_compat::fp8_interpretation_t::" : "hip_compat::saturation_t::") +
           name.mid(5).toLower();
}

// The conversions to FP4, FP6 and E8M0 stay ROCm's, and take its enumerators.
bool isForOtherFormat(const Mention& mention)
{
    const SourceText& text = mention.place.file->text();
    int index = mention.place.token();
    for (; index > 0 && text.spelling(index) != ";"; --index) {
        if (text.spelling(index).starts_with("__nv_cvt_") && text.closerOf(index + 1) > mention.place.token())
            return !text.text(index).contains("fp8");
    }
    return false;
}

// Such a branch stands in for cuda_fp8.h in a build without FP8, which this is not.
bool isInPlaceOfHeader(const ProgramFile& file, int offset)
{
    if (!file.facts || !anyContains(file.facts->skipped, offset) || anyContains(file.platform.amdOnly, offset))
        return false;
    const SourceText& text = file.text();
    const auto includesHeader = [&](const Branch& branch) {
        return std::ranges::any_of(text.includes(), [&](const IncludeLine& include) {
            return include.header == "cuda_fp8.h" && branch.body.contains(include.range.begin) &&
                   !anyContains(file.facts->skipped, include.range.begin);
        });
    };
    static const QRegularExpression bringsTypes(R"((?i)hip|include|\{)");
    return std::ranges::any_of(text.branches(), [&](const Branch& branch) {
        return branch.body.contains(offset) && branch.previous >= 0 &&
               includesHeader(text.branches()[branch.previous]) && !text.text(branch.body).contains(bringsTypes);
    });
}

/// The FP8 types that the project defines itself, as one does that has its own layer over several vendors.
QSet<QString> fp8TypesDefinedIn(const Program& program)
{
    QSet<QString> names;
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (int index = text.bytes().contains("__nv_fp8") ? 0 : text.tokenCount(); index < text.tokenCount();
             ++index) {
            const std::string_view before = text.spelling(index - 1);
            const std::string_view after = text.spelling(index + 1);
            if (text.spelling(index).starts_with("__nv_fp8") &&
                !isInPlaceOfHeader(file, text.token(index).range.begin) &&
                (before == "define" || (before == "using" && after == "=") || (before == "struct" && after == "{") ||
                 (after == ";" && text.spelling(startOfStatement(text, index)) == "typedef")))
                names << text.text(index);
        }
    }
    return names;
}

// ROCm's header needs Clang. The support header declares all that a host compiler needs.
void checkFp8Include(const Mention& mention, Claim claim, Reporter& reporter)
{
    const auto isHostCxx = [](const PlannedUnit* planned) { return planned->unit.dialect == Dialect::Cxx; };
    const auto& units = mention.place.file->units;
    if (units.isEmpty() || !std::ranges::all_of(units, isHostCxx))
        return;
    claim.isHandled = reporter.translate(mention.place, "hip/hip_fp16.h");
    reporter.report(
        claim, {mention.place,
                mention.name,
                {{Message::tr("GCC cannot compile hip_fp8.h, so host code gets FP8 from the support header alone.")}}});
}

} // namespace

void checkNumericFp8(const RuleInputs& inputs, Reporter& reporter)
{
    const auto targetsWith = [&](Fp8Format format) {
        return inputs.program.targetsWhere([&](const Target& target) { return target.fp8 == format; });
    };
    const Claim kept{
        .key = "project",
        .title = Message::tr("FP8 keeps NVIDIA's encoding, in software"),
        .failsAs = targetsWith(Fp8Format::Fnuz).isEmpty() ? Failure::NeedsConfirming : Failure::SilentlyWrong,
        .dependency = "FP8",
        .proposal = Message::tr("The translation converts FP8 in software, with CUDA's results on every target. "
                                "If that is too slow, gfx950 and gfx12 have instructions for the same encoding."),
        .isHandled = true};
    const Claim differs{
        .key = "project",
        .title = Message::tr("FP8 is encoded differently on the target"),
        .suggestedClass = RemediationClass::Warnings,
        .failsAs = Failure::SilentlyWrong,
        .dependency = "FP8",
        .proposal = Message::tr("Use the _fnuz types, scale to their E4M3 maximum of 240, and convert stored data."),
        .targets = targetsWith(Fp8Format::Fnuz)};
    const Claim inLibrary{
        .key = "library",
        .title = Message::tr("ROCm's libraries lack NVIDIA's FP8 encoding on the target"),
        .failsAs = Failure::FailsAtRunTime,
        .dependency = "FP8",
        .proposal =
            Message::tr("On gfx942, convert the data to FNUZ, whose E4M3 maximum is 240, and pass HIP_R_8F_E4M3_FNUZ "
                        "or HIP_R_8F_E5M2_FNUZ. On a target without FP8, use 16-bit floats."),
        .targets = targetsWith(Fp8Format::Fnuz) + targetsWith(Fp8Format::None)};

    const QSet<QString> ownTypes = fp8TypesDefinedIn(inputs.program);
    QSet<const ProgramFile*> users;
    for (const Mention& mention : inputs.mentions.of("numeric.fp8")) {
        const auto report = [&](const Claim& claim, const Message& step) {
            reporter.report(claim, {mention.place, mention.name, {{step.with(mention.name)}}});
        };
        if (mention.feature->name == "header") {
            checkFp8Include(mention, kept, reporter);
            continue;
        }
        if (isInPlaceOfHeader(*mention.place.file, mention.place.range.begin))
            continue;
        users.insert(mention.place.file);
        if (mention.feature->name == "library") {
            report(inLibrary,
                   Message::tr("%1 passes data in the OCP encoding of FP8, for which the target has no instructions."));
        } else if (!isForOtherFormat(mention)) {
            const bool isKept = ownTypes.isEmpty() && reporter.translate(mention.place, fp8SupportNameOf(mention.name));
            report(isKept ? kept : differs,
                   Message::tr(
                       "%1 is for the OCP encoding of FP8. On gfx942, ROCm's equivalent traps at run time or, with "
                       "NDEBUG, truncates the value, and its FNUZ types encode values differently."));
        }
    }
    for (const ScriptUse& use : inputs.scriptUses.of("numeric.fp8")) {
        Claim inPython = differs;
        inPython.failsAs = use.marker->failsAs;
        reporter.report(inPython, locationOf(use));
    }
    for (const auto& [path, file] : inputs.program.files()) {
        for (int index = 0; !users.isEmpty() && index < file.text().tokenCount(); ++index) {
            if (isE4m3Maximum(file.text(), index, users.contains(&file)))
                reporter.report(kept,
                                {{&file, file.text().token(index).range},
                                 "448",
                                 {{Message::tr("448 is the largest E4M3 value in OCP, which the translation keeps. "
                                               "Data that is converted to FNUZ must be scaled to 240.")}}});
        }
    }
}

} // namespace portside
