// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/ptx/inlineptx.h"
#include "core/analysis/rules/reporter.h"

namespace portside {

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

    const auto reportUnusedInclude = [&](const Mention& include) {
        const QString file = functionAround(include.place);
        reporter.report({.key = functionKey(include.place, file),
                         .title = Message::tr("%1 includes %2, which HIP lacks").with(file, include.name),
                         .suggestedClass = RemediationClass::Warnings,
                         .failsAs = Failure::DoesNotBuild,
                         .outcome = HipifyOutcome::Unsupported,
                         .dependency = "WMMA",
                         .proposal = Message::tr("Remove the include, or move it to the files that use WMMA.")},
                        {include.place, include.name, {{Message::tr("This file does not use WMMA itself.")}}});
    };

    // An include or a using-directive is not reported in a file whose functions already have a finding.
    QSet<const ProgramFile*> inFunctions;
    const QList<Mention> mentions = inputs.mentions.of("matrix.wmma");
    for (const bool inside : {true, false}) {
        for (const Mention& mention : mentions) {
            if ((mention.place.file->functionAt(mention.place.range.begin) != nullptr) != inside ||
                (!inside && inFunctions.contains(mention.place.file)))
                continue;
            if (mention.name.endsWith(".h") && !mention.place.file->text().bytes().contains("wmma"))
                reportUnusedInclude(mention);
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
