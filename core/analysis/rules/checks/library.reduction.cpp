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

/// `Class::function` for one of CUB's device-wide reductions and scans, or `thrust::reduce`; else empty.
QString reductionNamed(const QString& symbol)
{
    static const QRegularExpression name(R"(^cub::(?:\w+::)*(Device(?:(?:Segmented)?Reduce|Scan)::\w+)$)");
    if (symbol.startsWith("thrust::") && symbol.endsWith("::reduce"))
        return "thrust::reduce";
    return symbol.startsWith("cub::") ? name.match(symbol).captured(1) : QString();
}

// A functor that takes any type adds in the type that it is given.
bool takesAnyType(const CodeType& functor)
{
    static const QRegularExpression generic(
        R"(^cub::(\w+::)*(Sum|Min|Max)$|::(plus|multiplies|minimum|maximum)<(void)?>$)");
    return functor.name.contains(generic);
}

struct NumberType {
    /// 0 if it is not known to be a number.
    int bytes = 0;
    bool isFloat = false;

    bool losesValuesOf(const NumberType& other) const
    {
        return bytes > 0 && other.bytes > 0 && (isFloat == other.isFloat ? bytes < other.bytes : other.isFloat);
    }
};

NumberType numberTypeOf(const CodeType& type)
{
    const bool isFloat = type.kind == CodeType::Kind::Float;
    return {isFloat || type.kind == CodeType::Kind::Integer ? type.bytes : 0, isFloat};
}

/// What a pointer, or an iterator of Thrust's device vectors, leads to.
NumberType elementTypeOf(const CodeType& iterator)
{
    static const QRegularExpression devicePointer(
        R"(^thrust::(?:[\w:]*normal_iterator<thrust::)?[\w:]*device_ptr<(?:const )?(?:(?:un)?signed )?([\w ]+)>)");
    static const QHash<QString, NumberType> byName{
        {"bool", {1}},        {"char", {1}},        {"short", {2}},        {"int", {4}},
        {"long", {8}},        {"long long", {8}},   {"__half", {2, true}}, {"__nv_bfloat16", {2, true}},
        {"float", {4, true}}, {"double", {8, true}}};
    if (iterator.elementBytes > 0)
        return {iterator.elementBytes, iterator.leadsToFloat};
    return byName.value(iterator.kind == CodeType::Kind::Other ? devicePointer.match(iterator.name).captured(1)
                                                               : iterator.name);
}

// The last four arguments are the range, the initial value and the functor. Pointers are the host's without a policy.
std::optional<ReductionFault> faultOfThrustReduce(const QList<Node>& arguments)
{
    const CodeType input = arguments.value(arguments.size() - 4).type;
    const CodeType functor = arguments.value(arguments.size() - 1).type;
    const bool isOnDevice =
        arguments.size() == 5 ? arguments.first().type.name.contains("cuda_cub") : input.name.contains("device_ptr");
    const bool combines = functor.name.contains("plus") || functor.name.contains("multiplies");
    NumberType sum = elementTypeOf(input);
    // Small integers are promoted.
    if (sum.bytes > 0 && !sum.isFloat)
        sum.bytes = std::max(sum.bytes, 4);
    if (!isOnDevice || !combines || !takesAnyType(functor) ||
        !sum.losesValuesOf(numberTypeOf(arguments.value(arguments.size() - 2).type)))
        return std::nullopt;
    return {{Message::tr("rocThrust accumulates in the type of the input, and Thrust in that of the initial value."),
             Message::tr("Give the functor the type of the initial value, as in plus<double>.")}};
}

// The first two arguments are the temporary storage and its size, and the next two the input and the output.
std::optional<ReductionFault> faultOfReduction(const QString& name, const QList<Node>& arguments)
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
    const int functor = takesAnyType(arguments.value(3).type) ? 3 : 4;
    if (name == "DeviceScan::ExclusiveScan" && takesAnyType(arguments.value(functor).type) &&
        numberTypeOf(arguments.value(functor + 1).type).losesValuesOf(elementTypeOf(input)))
        return {
            {Message::tr("hipCUB accumulates in the type of the initial value, which cannot hold the input's values."),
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
        const bool isThrust = name.startsWith("thrust::");
        const std::optional<ReductionFault> fault =
            isThrust ? faultOfThrustReduce(arguments) : faultOfReduction(name, arguments);
        if (!fault)
            continue;
        const Place place{file, call.place.range};
        reporter.report(
            {.key = functionKey(place, functionAround(place)),
             .title = Message::tr("%1 gives another result under %2").with(name, isThrust ? "rocThrust" : "hipCUB"),
             .failsAs = Failure::SilentlyWrong,
             .dependency = isThrust ? "Thrust" : "CUB",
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
