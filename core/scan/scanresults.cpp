// SPDX-License-Identifier: GPL-3.0-or-later
#include "scanresults.h"

#include "core/base/lists.h"
#include "core/rules/rules.h"

namespace portside {
namespace {

FileRecord recordOf(const ProgramFile& file)
{
    return {.path = file.path(),
            .hash = file.source->hash,
            .state = file.state,
            .reason = file.source->problem,
            .skipped = file.facts ? file.facts->skipped : QList<Range>(),
            .nvidiaOnly = file.platform.nvidiaOnly,
            .units = mapped(file.units, [](const PlannedUnit* planned) { return planned->unit.id; })};
}

// Steps may lead into files that hold no occurrence, and a reviewer without the checkout must be able to follow them.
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
    }
}

} // namespace

ScanResult analyse(const Program& program)
{
    const QList<ApiUse> apiUses = findApiUses(program);
    ScanResult result{.findings = runRules({program, apiUses})};
    for (const auto& [path, file] : program.files())
        result.files.insert(path, recordOf(file));
    for (const ApiUse& use : apiUses) {
        if (!use.replacement.isEmpty())
            result.files[use.file->path()].edits.append(
                {use.range, use.replacement.toUtf8(), use.kind != ApiKind::ImplicitHeader});
    }
    keepTexts(result, program);
    return result;
}

} // namespace portside
