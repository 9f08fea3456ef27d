// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/base/util/lists.h"

#include <QRegularExpression>

namespace portside {
namespace {

struct ReductionFault {
    Message difference;
    Message remedy;
};

/// `Class::function` for one of CUB's device-wide reductions and scans; else empty.
QString reductionNamed(const QString& symbol)
{
    static const QRegularExpression name(R"(^cub::(?:\w+::)*(Device(?:(?:Segmented)?Reduce|Scan)::\w+)$)");
    return symbol.startsWith("cub::") ? name.match(symbol).captured(1) : QString();
}

// A functor that takes any type adds in the type that it is given.
bool takesAnyType(const QString& functor)
{
    static const QRegularExpression generic(
        R"((cub::(Sum|Min|Max)|\b(plus|multiplies|minimum|maximum)\s*(<\s*(void)?\s*>)?)\s*[({])");
    return functor.contains(generic);
}

// The first two arguments are the temporary storage and its size, and the next two the input and the output.
std::optional<ReductionFault> faultOfReduction(const QString& name, const QList<Node>& arguments,
                                               const SourceText& text)
{
    const CodeType input = arguments.value(2).type;
    const QString output = arguments.value(3).type.name;
    const bool lacksLimits =
        input.name == "__nv_bfloat16" || (input.name == "__half" && name.startsWith("DeviceSegmentedReduce::M"));
    if ((name.endsWith("Min") || name.endsWith("Max")) && lacksLimits)
        return {
            {Message::tr("hipCUB does not know the range of %1, and starts from 0. So no maximum is negative, and no "
                         "minimum positive.")
                 .with(input.name),
             Message::tr("Call Reduce, with the limit of the type as the initial value.")}};
    if (name == "DeviceSegmentedReduce::Reduce" && (output == "__half" || output == "__nv_bfloat16") &&
        arguments.value(8).type.kind == CodeType::Kind::Float)
        return {{Message::tr("hipCUB accumulates in %1, the type of the output. CUB accumulates in the functor's.")
                     .with(output),
                 Message::tr("Write the results as float, and convert them afterwards.")}};
    // A scan in place has no output.
    const int functor = arguments.value(3).type.kind == CodeType::Kind::Pointer ? 4 : 3;
    if (name == "DeviceScan::ExclusiveScan" && input.leadsToFloat &&
        arguments.value(functor + 1).type.kind == CodeType::Kind::Integer &&
        takesAnyType(text.text(arguments.value(functor).place.range)))
        return {
            {Message::tr("hipCUB accumulates in the type of the initial value, an integer, and so drops fractions."),
             Message::tr("Give the initial value the type of the input.")}};
    return std::nullopt;
}

void checkReductionsIn(const Body& body, const Program& program, Reporter& reporter)
{
    for (const Node& call : body.nodes) {
        const QString name = call.op == Op::Call ? reductionNamed(call.symbol) : QString();
        const ProgramFile* file = name.isEmpty() ? nullptr : program.file(body.files.value(call.place.file));
        if (!file)
            continue;
        const QList<Node> arguments = mapped(call.children.mid(2), [&](int index) { return body.nodes[index]; });
        const std::optional<ReductionFault> fault = faultOfReduction(name, arguments, file->text());
        if (!fault)
            continue;
        const Place place{file, call.place.range};
        reporter.report({.key = functionKey(place, functionAround(place)),
                         .title = Message::tr("%1 gives another result under hipCUB").with(name),
                         .failsAs = Failure::SilentlyWrong,
                         .dependency = "CUB",
                         .proposal = fault->remedy},
                        {place, name, {{fault->difference}}});
    }
}

} // namespace

void checkLibraryReduction(const RuleInputs& inputs, Reporter& reporter)
{
    QSet<const StoredBody*> bodies;
    for (const PlannedUnit* planned : inputs.program.units()) {
        for (const ParsedCode& code : inputs.program.codeOf(*planned))
            bodies.unite({code.bodies.cbegin(), code.bodies.cend()});
    }
    // Bodies are large and stay packed, unless they have such a call.
    for (const StoredBody* body : std::as_const(bodies)) {
        if (!std::ranges::all_of(body->mentions, &QString::isEmpty, reductionNamed))
            checkReductionsIn(body->whole(), inputs.program, reporter);
    }
}

} // namespace portside
