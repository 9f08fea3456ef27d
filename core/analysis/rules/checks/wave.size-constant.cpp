// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/dataflow/arithmetic.h"
#include "core/analysis/rules/lanes.h"
#include "core/source/lexer/controlflow.h"

namespace portside {
namespace {

/// A named constant that is used as the warp size somewhere.
struct WidthConstant {
    Source source;
    Failure failsAs = Failure::NeedsConfirming;
    Step evidence;
    /// Where it is known to be used as the warp size.
    QSet<Place> asWidth;
    /// The keys of the functions that depend on it as the warp size.
    QSet<QString> functions;
};

Claim warpSizeClaim(const QString& key, const Message& title, Failure failsAs, const QStringList& targets)
{
    return {
        .key = key,
        .title = title,
        .failsAs = failsAs,
        .dependency = "warp width",
        .proposal = Message::tr(
            "Use warpSize in device code and the device's warpSize property on the host. Size arrays for 64 lanes."),
        .targets = targets};
}

// A kernel with cross-lane operations depends on its block dimensions, whatever width it passes to them.
void addLaunchShapes(const Trace& trace, QHash<Place, WidthConstant>& constants)
{
    for (const Launch& launch : trace.crossLaneOps.isEmpty() ? QList<Launch>() : trace.launches) {
        for (const Source& source :
             launch.block.member("x").sources + launch.block.member("y").sources + launch.block.member("z").sources) {
            if (const auto known = constants.find(source.definition); known != constants.end()) {
                known->asWidth << source.written;
                known->functions << functionKey(trace.site.place, trace.site.function);
            }
        }
    }
}

void addShuffleWidths(const Trace& trace, QHash<Place, WidthConstant>& constants)
{
    for (const CrossLaneOp& operation : trace.crossLaneOps) {
        for (const Source& source : operation.width.value_or(Value()).sources) {
            if (const auto known = constants.find(source.definition); known != constants.end())
                known->asWidth << source.written;
        }
    }
}

// A product of other sizes is 32 by chance, as `16 * blocks / 8` is.
bool isComputedFromSizes(const Source& constant)
{
    const SourceText& text = constant.definition.file->text();
    const int name = constant.definition.token();
    return !isWarpSizeName(constant.name) && text.spelling(name + 1) == "=" &&
           text.text(text.rangeOf(name, endOfStatement(text, name))).section(',', 0, 0).contains('*');
}

QHash<Place, WidthConstant> findWidthConstants(const Flow& flow)
{
    QHash<Place, WidthConstant> constants;
    for (const Trace& trace : flow.traces) {
        for (const LaneAssumption& assumption : indexAssumptions(trace) + shuffleAssumptions(trace)) {
            for (const Source& source : assumption.constant.sources) {
                // A 16 means half a warp only where it is used on its own. In a formula it could as well be a tile
                // dimension.
                const bool isPartOfFormula =
                    source.role != Source::Role::Whole && source.value == 16 && !isWarpSizeName(source.name);
                if (source.name.isEmpty() || isPartOfFormula || !source.definition.file ||
                    isComputedFromSizes(source) || !locationIn(trace, assumption.site.place, {}, {}).place.file)
                    continue;
                WidthConstant& constant = constants[source.definition];
                if (constant.asWidth.isEmpty() || assumption.failsAs < constant.failsAs) {
                    constant.failsAs = assumption.failsAs;
                    constant.evidence =
                        stepAt(Message::tr("%1 uses it as the warp size.").with(assumption.site.function),
                               assumption.site.place);
                }
                constant.source = source;
                constant.asWidth << source.written << assumption.site.place;
                constant.functions << functionKey(assumption.site.place, assumption.site.function)
                                   << functionKey(trace.site.place, trace.site.function);
            }
        }
    }
    for (const Trace& trace : flow.traces) {
        addLaunchShapes(trace, constants);
        addShuffleWidths(trace, constants);
    }
    return constants;
}

// Finds where a constant divides data, as the number of bits in a word does.
QSet<Place> findUsesOnData(const Flow& flow)
{
    QSet<Place> places;
    for (const Trace& trace : flow.traces) {
        for (const Operation& operation : trace.operations) {
            const bool splitsData = operation.left.has(Trait::Loaded) && !operation.left.has(Trait::ThreadIndex) &&
                                    groupSizeOf(operation.op, operation.right);
            for (const Source& source : splitsData ? operation.right.sources : QList<Source>())
                places.insert(source.written);
        }
    }
    return places;
}

QList<Place> referencesTo(const Source& constant, const Program& program)
{
    const ProgramFile& definingFile = *constant.definition.file;
    const FunctionExtent* scope = definingFile.text().token(constant.definition.token()).inDirective
                                      ? nullptr
                                      : definingFile.functionAt(constant.definition.range.begin);
    const std::string name = constant.name.toStdString();
    QList<Place> references;
    for (const auto& [path, file] : program.files()) {
        const auto includesDefinition = [&](const PlannedUnit* unit) { return definingFile.units.contains(unit); };
        if (&file != &definingFile && (scope || std::ranges::none_of(file.units, includesDefinition)))
            continue;
        for (int index = 0; index < file.text().tokenCount(); ++index) {
            const Place place{&file, file.text().token(index).range};
            const bool isDefinition = &file == &definingFile && place.range.contains(constant.definition.range.begin);
            if (file.text().spelling(index) == name && !isDefinition && place.isCompiledForAmd() &&
                (!scope || scope->range.contains(place.range.begin)))
                references.append(place);
        }
    }
    return references;
}

void reportConstant(const RuleInputs& inputs, Reporter& reporter, const WidthConstant& constant,
                    const QSet<Place>& onData)
{
    const Source& source = constant.source;
    const FunctionExtent* scope = source.definition.file->functionAt(source.definition.range.begin);
    const Claim claim =
        warpSizeClaim(functionKey(source.definition, scope ? scope->name + "::" + source.name : source.name),
                      Message::tr("%1 hard-codes a warp size of 32").with(source.name), constant.failsAs,
                      targetsWithLanes(inputs.program, 64));
    const Step definition = stepAt(Message::tr("%1 is %2.").with(source.name, source.value), source.definition);
    QList<Step> otherMeanings;
    QList<Step> unlinked;
    for (const Place& reference : referencesTo(source, inputs.program)) {
        const auto holds = [&](const Place& place) {
            return place.file == reference.file && place.range.overlaps(reference.range);
        };
        const QString function = functionAround(reference);
        if (std::ranges::any_of(onData, holds))
            otherMeanings << stepAt(
                Message::tr(
                    "In %1 it divides data, perhaps as the bits in a word. Check that use before you change it.")
                    .with(function),
                reference);
        else if (std::ranges::any_of(constant.asWidth, holds) ||
                 (isWarpSizeName(source.name) && constant.functions.contains(functionKey(reference, function))))
            reportWarpSizeHazard(
                inputs, reporter, claim,
                {reference,
                 source.name,
                 {definition, stepAt(Message::tr("%1 uses it as the warp size.").with(function), reference)}});
        else
            unlinked << stepAt(
                Message::tr("It is also used in %1, where the analysis cannot tell whether it means the warp size.")
                    .with(function),
                reference);
    }
    const Place name{source.definition.file, source.definition.file->text().token(source.definition.token()).range};
    reportWarpSizeHazard(inputs, reporter, claim,
                         {name, source.name, QList{definition, constant.evidence} + otherMeanings + unlinked});
}

// The constant that holds the warp size is the first name that the value passed through.
std::pair<QString, QString> keyAndNameOf(const Value& value, const Site& site)
{
    const Link* first = nullptr;
    for (const Link* link = value.trail.get(); link; link = link->earlier.get())
        first = link;
    return first ? std::pair(functionKey(first->place, first->name), first->name)
                 : std::pair(functionKey(site.place, site.function + "::warpSize"), QString("warpSize"));
}

void checkConstantExpressions(const RuleInputs& inputs, Reporter& reporter, const Trace& trace)
{
    for (const auto& [site, value] : trace.constantUses) {
        const auto [key, name] = keyAndNameOf(value, site);
        const QStringList targets =
            inputs.program.targetsWhere([](const Target& target) { return target.hasRocm("7.0"); });
        reportWarpSizeHazard(
            inputs, reporter,
            warpSizeClaim(key, Message::tr("%1 is used as a constant expression").with(name), Failure::DoesNotBuild,
                          targets),
            locationIn(trace, site.place, name,
                       value.steps() +
                           QList{stepAt(
                               Message::tr("This needs a constant expression, but from ROCm 7.0 warpSize is not one."),
                               site.place)}));
    }
}

void checkHostPass(const RuleInputs& inputs, Reporter& reporter, const Trace& trace)
{
    for (const Launch& launch : trace.launches) {
        for (const Value& part : {launch.block.member("x"), launch.block.member("y"), launch.grid.member("x"),
                                  launch.grid.member("y"), launch.sharedBytes}) {
            if (!part.has(Trait::DevicePassOnly))
                continue;
            const auto [key, name] = keyAndNameOf(part, launch.site);
            const Message why = Message::tr("The value depends on a macro that is defined only for device code, so "
                                            "this launch assumes a warp size of 32 while the kernel uses 64.");
            reportWarpSizeHazard(
                inputs, reporter,
                warpSizeClaim(key, Message::tr("%1 differs between host and device").with(name), Failure::SilentlyWrong,
                              targetsWithLanes(inputs.program, 64)),
                locationIn(trace, launch.site.place, name, part.steps() + QList{stepAt(why, launch.site.place)}));
        }
    }
}

// A test for a warp size of 32 rejects other sizes, unless there is another branch or another test for 64.
void checkWarpSizeTests(const RuleInputs& inputs, Reporter& reporter, const Trace& trace)
{
    const auto testsWidth = [](const Operation& operation, qint64 lanes) {
        const auto isWidth = [](const Value& value) {
            return value.number == Number{32, 64} && !value.has(Trait::AmdSpecific | Trait::Changing);
        };
        return (operation.op == "==" || operation.op == "!=") &&
               ((isWidth(operation.left) && operation.right.is(lanes)) ||
                (isWidth(operation.right) && operation.left.is(lanes)));
    };
    for (const Operation& operation : trace.operations) {
        const Site& site = operation.site;
        const auto allows64 = [&](const Operation& other) {
            return other.site.function == site.function && testsWidth(other, 64);
        };
        const bool isParameter =
            (operation.left.has(Trait::DependsOnWaveSize) ? operation.right : operation.left).trail != nullptr &&
            operation.op == "==" && trace.isKernel;
        if (!testsWidth(operation, 32) || operation.hasElseBranch || isParameter ||
            std::ranges::any_of(trace.operations, allows64))
            continue;
        reportWarpSizeHazard(
            inputs, reporter,
            warpSizeClaim(functionKey(site.place, site.function + "::warpSize"),
                          Message::tr("%1 accepts only a warp size of 32").with(site.function), Failure::FailsAtRunTime,
                          targetsWithLanes(inputs.program, 64)),
            locationIn(trace, site.place, site.place.text(),
                       {stepAt(Message::tr("%1 has no branch for a wavefront size of 64.").with(site.place.text()),
                               site.place)}));
    }
}

} // namespace

void checkWaveSizeConstant(const RuleInputs& inputs, Reporter& reporter)
{
    const QSet<Place> onData = findUsesOnData(inputs.flow);
    for (const WidthConstant& constant : findWidthConstants(inputs.flow))
        reportConstant(inputs, reporter, constant, onData);
    for (const Trace& trace : inputs.flow.traces) {
        checkConstantExpressions(inputs, reporter, trace);
        checkHostPass(inputs, reporter, trace);
        checkWarpSizeTests(inputs, reporter, trace);
    }
}

} // namespace portside
