// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/program/unitfiles.h"
#include "core/analysis/ptx/inlineptx.h"
#include "core/analysis/rules/reporter.h"
#include "core/base/util/files.h"

namespace portside {
namespace {

bool isUsingDirective(const Mention& mention)
{
    const SourceText& text = mention.place.file->text();
    const int name = mention.place.token();
    return mention.name == "nvcuda" && text.spelling(name - 2) == "using" && text.spelling(name + 1) == ";";
}

bool onlyPreparesWmma(const Mention& mention)
{
    return mention.name == "mma.h" || isUsingDirective(mention);
}

// A macro or a branch that was not parsed may name WMMA through the using-directive.
QSet<const ProgramFile*> filesThatUseWmma(const Program& program, const QList<Mention>& mentions)
{
    QSet<const ProgramFile*> files;
    for (const Mention& mention : mentions) {
        if (!onlyPreparesWmma(mention))
            files << mention.place.file;
    }
    for (const auto& [path, file] : program.files()) {
        const SourceText& text = file.text();
        for (int index = text.bytes().contains("wmma") ? 0 : text.tokenCount(); index < text.tokenCount(); ++index) {
            if (text.spelling(index) == "wmma")
                files << &file;
        }
    }
    return files;
}

// Without WMMA, all that mma.h gives a unit is the 16-bit floats.
bool dropUnusedWmma(const Mention& mention, Reporter& reporter)
{
    const ProgramFile* file = mention.place.file;
    const SourceText& text = file->text();
    const Range range = mention.place.range;
    if (isUsingDirective(mention))
        return reporter.translate({file, text.rangeOf(mention.place.token() - 2, mention.place.token() + 1)}, {});
    // GCC cannot compile ROCm's bfloat16.
    const QString bfloat =
        file->hasUnitIn(Dialect::Cxx) ? QString() : text.lines().lineEnd() + "#include <hip/hip_bf16.h>";
    return reporter.translate({file, {range.begin - 1, range.end + 1}}, "<hip/hip_fp16.h>" + bfloat);
}

} // namespace

void checkMatrixWmma(const RuleInputs& inputs, Reporter& reporter)
{
    const bool anyHasMatrixCores =
        !inputs.program.targetsWhere([](const Target& target) { return !target.matrixInstructions.isEmpty(); })
             .isEmpty();
    const auto report = [&](const Place& place, const QString& name) {
        const QString function = functionAround(place);
        reporter.report(
            {.key = functionKey(place, function),
             .title = Message::tr("%1 uses NVIDIA's matrix instructions").with(function),
             .suggestedClass = RemediationClass::Redesign,
             .failsAs = Failure::DoesNotBuild,
             .outcome = HipifyOutcome::Unsupported,
             .dependency = "WMMA",
             .proposal = anyHasMatrixCores
                             ? Message::tr("Use rocWMMA, and redesign the warp and block layout. For a plain matrix "
                                           "multiplication, use hipBLASLt.")
                             : Message::tr("The target has no matrix instructions. Use hipBLAS or plain arithmetic.")},
            {place,
             name,
             {{Message::tr("%1 is part of NVIDIA's tensor core interface, whose matrix fragments are laid out for a "
                           "warp size of 32.")
                   .with(name)}}});
    };

    const auto reportUnusedInclude = [&](const Mention& include, bool isHandled) {
        const QString file = fileNameOf(include.place.file->path());
        reporter.report(
            {.key = functionKey(include.place, file),
             .title = Message::tr("%1 includes %2, which HIP lacks").with(file, "mma.h"),
             .suggestedClass = RemediationClass::Warnings,
             .failsAs = Failure::DoesNotBuild,
             .outcome = HipifyOutcome::Unsupported,
             .dependency = "WMMA",
             .proposal = isHandled ? Message::tr("The translation includes the headers of the 16-bit floats instead.")
                                   : Message::tr("Remove the include, or move it to the files that use WMMA."),
             .isHandled = isHandled},
            {include.place, include.name, {{Message::tr("This file does not use WMMA itself.")}}});
    };

    QList<Mention> mentions = inputs.mentions.of("matrix.wmma");
    const QSet<const ProgramFile*> users = filesThatUseWmma(inputs.program, mentions);
    const bool hasOwnHeader =
        std::ranges::any_of(inputs.program.files(), [](const auto& each) { return fileNameOf(each.first) == "mma.h"; });
    for (const Mention& mention : std::exchange(mentions, {})) {
        const auto isBesideIt = [&](const ProgramFile* user) {
            return mayShareAUnit(*mention.place.file, *user) || mayShareAUnit(*user, *mention.place.file);
        };
        if (!hasOwnHeader && std::ranges::none_of(users, isBesideIt) && dropUnusedWmma(mention, reporter))
            reportUnusedInclude(mention, true);
        else
            mentions << mention;
    }

    // An include or a using-directive is not reported in a file whose functions already have a finding.
    QSet<const ProgramFile*> inFunctions;
    for (const bool inside : {true, false}) {
        for (const Mention& mention : std::as_const(mentions)) {
            if ((mention.place.file->functionAt(mention.place.range.begin) != nullptr) != inside ||
                (!inside && inFunctions.contains(mention.place.file)))
                continue;
            if (mention.name.endsWith(".h") && !mention.place.file->text().bytes().contains("wmma"))
                reportUnusedInclude(mention, false);
            else
                report(mention.place, mention.name);
            if (inside)
                inFunctions.insert(mention.place.file);
        }
    }
    for (const auto& [path, file] : inputs.program.files()) {
        for (const PtxStatement& statement : findInlinePtx(file)) {
            for (const PtxOperation& operation : statement.operations) {
                if (operation.name.endsWith("mma"))
                    report({&file, statement.range}, operation.spelling);
            }
        }
    }
}

} // namespace portside
