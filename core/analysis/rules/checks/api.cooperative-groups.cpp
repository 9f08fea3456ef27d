// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/program/supportincludes.h"
#include "core/analysis/rules/reporter.h"
#include "core/source/catalog/supportheaders.h"
#include "core/source/lexer/condition.h"

namespace portside {
namespace {

bool isTile(const SourceText& text, int argument)
{
    for (int index = argument - 1; index > 0 && text.spelling(index) != "{"; --index) {
        if (text.spelling(index) == text.spelling(argument) && text.spelling(index + 1) == "=")
            return text.text(text.rangeOf(index, text.argumentEnd(index))).contains("tiled_partition");
    }
    return false;
}

// HIP supports tiles, except those above 64 threads and, in older versions, tiles of another tile.
std::optional<Feature> unsupportedTileFeature(const Mention& mention)
{
    const SourceText& text = mention.place.file->text();
    const int name = mention.place.token();
    if (text.spelling(name + 1) != "<" || text.spelling(name + 3) != ">")
        return std::nullopt;
    if (integerLiteral(text.spelling(name + 2)).value_or(0) > 64)
        return Feature{
            .name = Message::tr("tiles above 64 threads").id,
            .advice =
                Message::tr("Use tiles no larger than a wavefront, and combine their results through shared memory.")
                    .id};
    if (isTile(text, name + 5))
        return Feature{.name = Message::tr("nested tiles").id,
                       .rocm = mention.feature->rocm,
                       .advice = Message::tr("Partition the block directly.").id};
    return std::nullopt;
}

// HIP accepts such a tile on every target, but its shuffles and barrier reach only one wavefront.
void reportTileOf64(const RuleInputs& inputs, const Mention& mention, Reporter& reporter)
{
    const SourceText& text = mention.place.file->text();
    const int name = mention.place.token();
    if (text.spelling(name + 1) != "<" || integerLiteral(text.spelling(name + 2)) != 64)
        return;
    reporter.report(
        {.key = "tiles of 64 threads",
         .title = Message::tr("A tile of 64 threads spans two wavefronts"),
         .failsAs = Failure::SilentlyWrong,
         .dependency = "cooperative groups",
         .proposal =
             Message::tr("Use tiles no larger than a wavefront, and combine their results through shared memory."),
         .targets = inputs.program.targetsWhere([](const Target& target) { return target.wavefront < 64; })},
        {mention.place,
         mention.name,
         {{Message::tr("HIP's tiles shuffle and synchronise within one wavefront only.")}}});
}

bool hasCollective(const Mention& mention)
{
    static const QRegularExpression provided(R"(^(reduce|(in|ex)clusive_scan|cooperative_groups/(reduce|scan)\.h)$)");
    return provided.match(mention.name).hasMatch() && canUseSupportHeaders(*mention.place.file);
}

// One support header stands for both of CUDA's. It adds to their namespace, so the calls do not change.
void includeCollectives(const Mention& include, QSet<const ProgramFile*>& including, Reporter& reporter)
{
    const ProgramFile* file = include.place.file;
    const Range name{include.place.range.begin - 1, include.place.range.end + 1};
    const LineIndex& lines = file->text().lines();
    if (including.contains(file)) {
        reporter.translate({file, {lines.rangeOf(lines.lineOf(name.begin)).begin, name.end}}, {});
        return;
    }
    reporter.translate({file, name}, '"' + supportHeaderPath(file->path(), "group_collectives.h") + '"');
    if (!file->text().isConditional(name.begin))
        including << file;
}

} // namespace

void checkApiCooperativeGroups(const RuleInputs& inputs, Reporter& reporter)
{
    QSet<const ProgramFile*> including;
    for (const Mention& mention : inputs.mentions.of("api.cooperative-groups")) {
        if (mention.feature->name == "tile")
            reportTileOf64(inputs, mention, reporter);
        const std::optional<Feature> missing =
            mention.feature->name == "tile" ? unsupportedTileFeature(mention) : *mention.feature;
        if (!missing)
            continue;
        const Message name = Message::phrase(missing->name);
        const Message why =
            missing->rocm.isEmpty()
                ? Message::tr("HIP's cooperative groups do not support %1.").with(name)
                : Message::tr("HIP's cooperative groups support %1 only from ROCm %2.").with(name, missing->rocm);
        const bool isHandled = hasCollective(mention);
        if (isHandled && mention.name.endsWith(".h"))
            includeCollectives(mention, including, reporter);
        reporter.report({.key = missing->name,
                         .title = Message::tr("%1: missing from HIP's cooperative groups").with(name),
                         .failsAs = Failure::DoesNotBuild,
                         .outcome = HipifyOutcome::Unsupported,
                         .dependency = "cooperative groups",
                         .proposal = isHandled ? Message::tr("The translation includes hip_compat/group_collectives.h, "
                                                             "which implements it with shuffles.")
                                               : Message::phrase(missing->advice),
                         .targets = inputs.program.targetsWhere([&](const Target& target) {
                             return missing->rocm.isEmpty() || !target.hasRocm(missing->rocm) || isHandled;
                         }),
                         .isHandled = isHandled},
                        {mention.place, mention.name, {{why}}});
    }
}

} // namespace portside
