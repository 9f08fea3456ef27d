// SPDX-License-Identifier: GPL-3.0-or-later
#include "analyse.h"

#include "core/analysis/program/repeatedincludes.h"
#include "core/analysis/program/supportincludes.h"
#include "core/base/util/allocation.h"
#include "core/base/util/lists.h"
#include "core/source/lexer/chevrons.h"
#include "core/source/lexer/edits.h"
#include "kernellist.h"
#include "libraryuses.h"
#include "mergedport.h"
#include "specialpaths.h"

namespace portside {
namespace {

QList<Inclusion> inclusionsOf(const ProgramFile& file)
{
    QList<Inclusion> inclusions;
    for (const IncludeLine& include : file.text().includes()) {
        if (const QString path = file.includeTargets.value(include.range.begin); !path.isEmpty())
            inclusions.append({{include.range.begin + 1, include.range.end - 1}, path});
    }
    return inclusions;
}

QList<Edit> dialectEditsOf(const ProgramFile& file)
{
    QList<Edit> edits = file.surveyed ? QList<Edit>() : chevronEdits(file.text());
    for (const DialectUse& use : file.facts ? file.facts->dialectUses : QList<DialectUse>())
        edits += use.isOnlyForHip() ? QList<Edit>() : use.edits;
    return withoutOverlaps(edits);
}

FileRecord recordOf(const ProgramFile& file)
{
    return {.path = file.path(),
            .hash = file.source->hash,
            .state = file.state,
            .reason = file.source->problem,
            .skipped = file.facts ? file.facts->skipped : QList<Range>(),
            .nvidiaOnly = file.platform.nvidiaOnly,
            .units = mapped(file.units, [](const PlannedUnit* planned) { return planned->unit.id; }),
            .kind = file.surveyed ? file.surveyed->kind : FileKind::Source,
            .inclusions = inclusionsOf(file),
            .dialectEdits = dialectEditsOf(file)};
}

// Stores the text of every file that the results point to, so that a reviewer without the checkout can follow a
// finding's steps.
void keepTexts(ScanResult& result, const Program& program)
{
    const auto keep = [&](const QString& path) {
        if (const ProgramFile* file = program.file(path))
            result.texts.insert(file->source->hash, file->text().bytes());
    };
    for (const Finding& finding : std::as_const(result.findings)) {
        for (const Occurrence& occurrence : finding.occurrences) {
            keep(occurrence.file);
            for (const Step& step : occurrence.steps)
                keep(step.file);
        }
        for (const Fix& fix : finding.fixes)
            keep(fix.file);
    }
    for (const Fix& fix : std::as_const(result.sharedFixes))
        keep(fix.file);
    for (const Kernel& kernel : std::as_const(result.kernels)) {
        keep(kernel.file);
        keep(kernel.launchFile);
    }
    for (const LibraryUse& use : std::as_const(result.libraryUses)) {
        for (const CallSite& site : use.sites)
            keep(site.file);
    }
}

// Macros can generate thousands of functions.
Message namesInNote(const QStringList& functions)
{
    constexpr int mostNamed = 25;
    const QString named = functions.mid(0, mostNamed).join(", ");
    return functions.size() > mostNamed ? Message::tr("%1 and %2 more").with(named, functions.size() - mostNamed)
                                        : Message::verbatim(named);
}

} // namespace

ScanResult analyse(const Program& program, const TorchInstallation& torch, int threads)
{
    const RuleInputs inputs(program, torch, threads);
    returnFreedMemory();
    const RuleResults ruled = runRules(inputs);
    ScanResult result{.info = {.counts = countsOf(inputs.apiUses)},
                      .findings = ruled.findings,
                      .specialPaths = listSpecialPaths(inputs),
                      .libraryUses = libraryUsesOf(inputs),
                      .sharedFixes = ruled.sharedFixes};
    markMergedOccurrences(result.findings, program);
    result.kernels = listKernels(inputs, result.findings);
    result.info.counts.parseFailures = int(std::ranges::count_if(program.units(), [](const PlannedUnit* planned) {
        const Unit& unit = planned->unit;
        return unit.isRequired && (unit.state == UnitState::Failed || !unit.diagnostics.isEmpty());
    }));
    for (const auto& [path, file] : program.surveyedFiles())
        result.files.insert(path, recordOf(file));
    for (const auto& [path, file] : program.files()) {
        if (file.source->host)
            result.sourceStrings.insert(file.source->host->path, file.source->rangeInHost);
        else
            result.files.insert(path, recordOf(file));
    }
    for (const ApiUse& use : inputs.apiUses) {
        QList<Edit>& edits = result.files[use.file->source->onDisk().path].edits;
        if (!use.replacement.isEmpty())
            edits.append({use.range, use.replacement.toUtf8(), use.kind != ApiKind::ImplicitHeader,
                          use.kind == ApiKind::Chevrons});
        edits += use.adjustments;
    }
    for (FileRecord& file : result.files) {
        file.edits = overlaid(file.edits, ruled.edits.value(file.path));
        if (const ProgramFile* source = program.file(file.path); source && !source->surveyed)
            file.edits = withoutRepeatedIncludes(source->text(), file.edits);
    }
    addSupportIncludes(result, program);
    if (!inputs.flow.truncated.isEmpty()) {
        result.info.notes.append(Message::tr("These functions make too many calls for data-flow analysis, so some of "
                                             "their callees were examined without argument values: %1.")
                                     .with(namesInNote(inputs.flow.truncated)));
    }
    if (!inputs.flow.tooDeep.isEmpty()) {
        result.info.notes.append(
            Message::tr("These functions are nested too deeply for data-flow analysis to cover all of their code: %1.")
                .with(namesInNote(inputs.flow.tooDeep)));
    }
    if (!inputs.flow.jumping.isEmpty()) {
        result.info.notes.append(Message::tr("These functions have jumps that data-flow analysis does not follow, such "
                                             "as a goto that leads back: %1.")
                                     .with(namesInNote(inputs.flow.jumping)));
    }
    if (!inputs.flow.sampled.isEmpty()) {
        result.info.notes.append(Message::tr("These functions have too many instantiations or launches for data-flow "
                                             "analysis to cover all of them: %1.")
                                     .with(namesInNote(inputs.flow.sampled)));
    }
    keepTexts(result, program);
    return result;
}

} // namespace portside
