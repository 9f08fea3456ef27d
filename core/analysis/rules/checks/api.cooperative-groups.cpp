// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/replacedincludes.h"
#include "core/analysis/rules/reporter.h"

namespace portside {

namespace {

// The classes and functions keep their names, so only the namespace and the includes change.
void replaceGroupsIn(const ProgramFile& file, Reporter& reporter)
{
    const SourceText& text = file.text();
    for (const IncludeLine& include : text.includes()) {
        if (include.header.startsWith("cooperative_groups") && !file.includeTargets.contains(include.range.begin))
            replaceInclude({&file, {include.range.begin + 1, include.range.end - 1}}, reporter);
    }
    for (int index = 0; index < text.tokenCount(); ++index) {
        const Directive* directive = text.spelling(index) == "cooperative_groups" ? text.directiveOf(index) : nullptr;
        if (text.spelling(index) == "cooperative_groups" && (!directive || directive->kind == DirectiveKind::Define))
            reporter.translate({&file, text.token(index).range}, "hip_compat::cooperative_groups");
    }
}

Message reasonOf(const GroupGap& gap)
{
    const Message name = Message::phrase(gap.feature.name);
    if (!gap.difference.isEmpty())
        return gap.difference;
    return gap.feature.rocm.isEmpty()
               ? Message::tr("HIP's cooperative groups do not support %1.").with(name)
               : Message::tr("HIP's cooperative groups support %1 only from ROCm %2.").with(name, gap.feature.rocm);
}

void reportGap(const RuleInputs& inputs, const GroupGap& gap, Reporter& reporter)
{
    const bool isHandled = gap.isReplaceable() && inputs.groups.replacesIn(gap.place.file);
    const Message title = gap.difference.isEmpty() ? Message::tr("%1: missing from HIP's cooperative groups")
                                                   : Message::tr("%1: different in HIP's cooperative groups");
    const Message advice = gap.feature.advice.isEmpty() ? Message::tr("Write out what CUDA's member computes.")
                                                        : Message::phrase(gap.feature.advice);
    reporter.report({.key = gap.feature.name,
                     .title = title.with(Message::phrase(gap.feature.name)),
                     .failsAs = gap.failsAs,
                     .outcome = gap.difference.isEmpty() ? HipifyOutcome::Unsupported : HipifyOutcome::NotCaptured,
                     .dependency = "cooperative groups",
                     .proposal = isHandled ? Message::tr("The translation uses hip_compat::cooperative_groups, which "
                                                         "has CUDA's classes and functions, in place of HIP's.")
                                           : advice,
                     .targets = inputs.program.targetsWhere([&](const Target& target) {
                         return gap.targets.contains(target.name()) &&
                                (isHandled || gap.feature.rocm.isEmpty() || !target.hasRocm(gap.feature.rocm));
                     }),
                     .isHandled = isHandled},
                    {gap.place, gap.symbol, {{reasonOf(gap)}}});
}

} // namespace

void checkApiCooperativeGroups(const RuleInputs& inputs, Reporter& reporter)
{
    for (const auto& [path, file] : inputs.program.files()) {
        if (inputs.groups.replacesIn(&file))
            replaceGroupsIn(file, reporter);
    }
    for (const GroupGap& gap : inputs.groups.gaps()) {
        if (!gap.isReplaceable() || !inputs.groups.isReplacedAlready(gap.place.file))
            reportGap(inputs, gap, reporter);
    }
}

} // namespace portside
