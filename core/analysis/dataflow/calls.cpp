// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "interpreter.h"

#include <QScopedValueRollback>

namespace portside {
namespace {

constexpr int maxCallDepth = 24;
/// A host function that never touches the device is entered only if it has at most this many nodes, like a helper that
/// rounds up.
constexpr int largestHelper = 80;
/// The nodes that all traces of one function may evaluate. It is enough for hundreds of instantiations of a small
/// kernel, or a few of a huge one.
constexpr qint64 budgetOfOneFunction = 200'000;

// The launch rules need a kernel's shared variables even when the kernel is not traced.
QList<SharedVariable> sharedVariablesOf(const Code& code)
{
    QList<SharedVariable> variables;
    for (const Node& node : code.body->sharedDeclarations) {
        if (code.placeOf(node.place).isCompiledForAmd())
            variables.append({code.placeOf(node.place), node.symbol, node.sharedBytes});
    }
    return variables;
}

size_t signatureOf(const Code& code, const QList<Value>& arguments, const Value& callee, int lanes)
{
    size_t hash = qHashMulti(0, code.body, code.parse->unit->unit.flagsHash, code.parse->isForcedBranchParse,
                             callee.signature(), lanes);
    for (const Value& argument : arguments)
        hash = qHashMulti(hash, argument.signature());
    return hash;
}

Value asDim3(const Value& value)
{
    if (value.members)
        return value;
    const Value one = Value::ofNumber({1, 1});
    return value.bits > 0 || value.number ? Value().withMember("x", value).withMember("y", one).withMember("z", one)
                                          : value;
}

} // namespace

Value notablePartOf(const Value& value)
{
    if (value.members) {
        Value part;
        for (const auto& [name, member] : value.members->asKeyValueRange()) {
            if (const Value notable = notablePartOf(member); !notable.isBlank())
                part = part.withMember(name, notable);
        }
        return part;
    }
    const bool isNotable = value.number && (value.has(Trait::DependsOnWaveSize) || value.is(32) || value.is(31) ||
                                            value.is(16) || value.is(0xffffffff) || value.is(-1));
    return isNotable && !value.has(Trait::Changing) ? value : Value();
}

Trace& traceFrom(Exploration& exploration, const Code& code, const QList<Value>& arguments, const Value& callee,
                 int lanes)
{
    const size_t signature = signatureOf(code, arguments, callee, lanes);
    if (Trace* known = exploration.tracesBySignature.value(signature))
        return *known;
    const StoredBody& body = *code.body;
    Trace& trace = exploration.flow.traces.emplace_back(Trace{.site = {code.placeOf(body.place), body.name},
                                                              .key = body.key,
                                                              .isKernel = body.isKernel,
                                                              .isForcedBranchParse = code.parse->isForcedBranchParse,
                                                              .body = &body,
                                                              .unit = code.parse->unit});
    exploration.tracesBySignature.insert(signature, &trace);
    const bool isWholeTemplate = body.kind == Body::Kind::Template && arguments.isEmpty();
    if (isWholeTemplate || exploration.spent.value(trace.site.place) < budgetOfOneFunction) {
        Interpreter(exploration, trace, lanes).run(code, arguments, callee);
        // Traces are kept to the end of the scan, and these are their largest parts.
        trace.operations.squeeze();
        trace.stores.squeeze();
        trace.accesses.squeeze();
    } else {
        exploration.visited.insert(&body);
        exploration.flow.sampled.append(body.name);
        trace.sharedVariables = sharedVariablesOf(code);
    }
    return trace;
}

void Interpreter::run(const Code& code, const QList<Value>& arguments, const Value& callee)
{
    const qint64 granted = m_budget;
    enter(code, arguments, callee);
    m_shared.spent[m_trace.site.place] += granted - m_budget;
    if (m_budget <= 0)
        m_shared.flow.truncated.append(code.body->name);
}

void Interpreter::runForStores(const Code& code)
{
    m_at.muted = 1;
    m_collectsStores = true;
    m_budget = budgetOfOneFunction / 10;
    enter(code, {}, {});
}

QList<Value> Interpreter::enter(const Code& code, const QList<Value>& arguments, const Value& callee,
                                const Value& object)
{
    const Body& body = m_shared.bodyOf(*code.body);
    if (m_at.muted == 0 || body.kind != Body::Kind::Plain)
        m_shared.visited.insert(code.body);
    if (body.kind == Body::Kind::Instantiation)
        m_shared.instantiated.insert(code.placeOf(body.place));
    Frame frame{.body = body,
                .variables = QList<Value>(body.variableCount),
                .callee = callee,
                .outerBranches = m_at.branches.size()};
    if (!m_frame)
        m_at.onDevice = body.isKernel || body.isDeviceFunction;
    const QScopedValueRollback entered(m_at.code, code);
    m_recorder.enterFunction(body);
    const QScopedValueRollback current(m_frame, &frame);
    const QScopedValueRollback stack(m_stack, m_stack + QList{code.body});
    const QScopedValueRollback guard(m_at.guard);
    const QScopedValueRollback branches(m_at.branches);
    const QScopedValueRollback lanes(m_at.lanes);
    const QScopedValueRollback choice(m_at.isChoice, false);

    for (qsizetype index = 0; index < body.parameters.size(); ++index) {
        const Node& parameter = nodeAt(body.parameters[index]);
        Value value = arguments.value(index);
        if (value.isBlank() && child(parameter, 0).op != Op::Nothing && index < arguments.size())
            value =
                evaluate(child(parameter, 0)).linked(Link::Kind::Argument, parameter.symbol, placeOf(parameter.place));
        else if (value.isBlank())
            value = unknown();
        value.traits |= Trait::Passed;
        if (body.isKernel && parameter.type.kind == CodeType::Kind::Pointer)
            value.traits |= Trait::DevicePointer;
        frame.variables[parameter.value] = convert(parameter, value, parameter.type, parameter.symbol);
    }
    Value self = object.isBlank() ? unknown() : object;
    if (body.self >= 0)
        frame.variables[body.self] = self;
    const Recorder::Mark start = m_recorder.mark();
    catchJumps("return", [&] { evaluate(nodeAt(body.root)); });
    m_recorder.leaveFunction(body, start);
    if (body.self >= 0)
        self = frame.variables[body.self];
    return QList{body.isConstructor ? self : frame.result.value_or(unknown())} +
           mapped(body.parameters, [&](int index) { return frame.variables[nodeAt(index).value]; }) + QList{self};
}

Value Interpreter::evaluateFunction(const Node& node)
{
    Value function{.function = node.symbol};
    for (qsizetype index = 0; index < node.children.size(); ++index) {
        const Node& binding = child(node, index);
        const Value value = evaluate(child(binding, 0));
        m_recorder.constantUse(binding, value);
        function = function.withMember(
            binding.symbol, value.linked(Link::Kind::TemplateArgument, binding.symbol, placeOf(binding.place)));
    }
    return function;
}

Value Interpreter::evaluateCall(const Node& node)
{
    const Value callee = evaluate(child(node, 0));
    QList<Value> operands;
    for (qsizetype index = 1; index < node.children.size(); ++index)
        operands.append(evaluate(child(node, index)));
    if (node.op == Op::Launch) {
        // Clang does not fill in the default size of shared memory in a template.
        if (child(node, 3).op == Op::Nothing)
            operands[2] = Value::ofNumber({});
        launch(node, child(node, 0), callee,
               {m_at.siteOf(node), operands[0], operands[1], operands[2], operands.mid(3)}, 4);
        return {};
    }
    if (node.symbol == "dim3") {
        Value shape =
            asDim3(operands.size() > 1 && child(node, 2).op != Op::Nothing ? operands[1] : Value::ofNumber({1, 1}));
        if (operands.size() > 2 && !shape.members)
            shape = asDim3(Value::ofNumber({1, 1})).withMember("x", operands[1]);
        for (qsizetype axis = 1; axis < 3 && axis + 1 < operands.size(); ++axis) {
            if (child(node, axis + 2).op != Op::Nothing)
                shape = shape.withMember(QString("xyz"[axis]), operands[axis + 1]);
        }
        return shape;
    }
    const Code code = callee.function.isEmpty() ? Code() : m_shared.index.find(callee.function, *m_at.code.parse);
    if (code.body) {
        const Value result = callOwnFunction(node, code, operands.mid(1), callee, operands[0]);
        const bool usesCaptures = operands.size() == 1 && operands[0].members && operands[0].members->contains("()");
        return usesCaptures ? operands[0].member("()") : result;
    }
    const bool isCopy = operands.size() == 2 && !node.type.name.isEmpty() &&
                        node.type.name == child(node, 2).type.name && node.symbol == node.type.name;
    return isCopy ? operands[1] : callExternalFunction(node, callee, operands[0], operands.mid(1));
}

QList<Value> Interpreter::bindArguments(const Node& call, qsizetype first, const Code& code, QList<Value> arguments)
{
    for (qsizetype index = 0; index < std::min(arguments.size(), code.body->parameterNames.size()); ++index) {
        const QString& parameter = code.body->parameterNames[index];
        arguments[index] =
            arguments[index].linked(Link::Kind::Argument, parameter, placeOf(child(call, first + index).place));
    }
    return arguments;
}

Value Interpreter::callOwnFunction(const Node& call, const Code& code, QList<Value> arguments, const Value& callee,
                                   const Value& object)
{
    const StoredBody& body = *code.body;
    const bool isWorthEntering = m_at.onDevice || m_shared.index.usesDevice(code) || body.nodeCount <= largestHelper;
    // The AMD build has its own definition, which is traced on its own.
    const bool isReplaced = !code.placeOf(body.place).isCompiledForAmd();
    if (!isWorthEntering || isReplaced || m_budget <= 0 || m_stack.size() > maxCallDepth || m_stack.contains(&body)) {
        m_recorder.barrier();
        for (qsizetype index = 0; index < arguments.size(); ++index) {
            if (arguments[index].has(Trait::AddressOf) || body.outputParameters.contains(index))
                writeThrough(child(call, index + 2), unknown());
        }
        if (object.members)
            writeThrough(child(call, 1), unknown(object.traits));
        return unknown(isReplaced ? Trait::AmdSpecific | Trait::Varying : Traits());
    }

    arguments = bindArguments(call, 2, code, arguments);
    const bool isCacheable =
        !m_at.onDevice && m_at.isRecording(call) && (body.nodeCount > largestHelper || !body.returnsValue);
    const size_t signature = isCacheable ? signatureOf(code, arguments + QList{object}, callee, m_at.lanes) : 0;
    QList<Value> results = isCacheable ? m_shared.hostResults.value(signature) : QList<Value>();
    if (results.isEmpty()) {
        const QScopedValueRollback muted(m_at.muted, m_at.isRecording(call) ? 0 : 1);
        const QScopedValueRollback callers(m_at.callers, m_at.callers + QList{placeOf(call.place)});
        results = enter(code, arguments, callee, object);
    }
    if (isCacheable)
        m_shared.hostResults.insert(signature, results);
    for (qsizetype index = 0; index < std::min(arguments.size(), body.parameterNames.size()); ++index) {
        if (arguments[index].has(Trait::AddressOf) || body.outputParameters.contains(index))
            writeThrough(child(call, index + 2), results[index + 1]);
    }
    if (results.last().members != object.members)
        writeThrough(child(call, 1), results.last());
    return results.first();
}

// Writes to an output argument, which is a variable, its address, or a pointer known to hold that address.
void Interpreter::writeThrough(const Node& argument, const Value& value)
{
    const Node& inner = withoutCasts(argument);
    const bool takesAddress = inner.op == Op::Unary && inner.symbol == "&";
    const Node& target = takesAddress ? withoutCasts(child(inner, 0)) : inner;
    if (target.op != Op::Variable && target.op != Op::Global && target.op != Op::Member &&
        !(target.op == Op::Index && value.has(Trait::DevicePointer)))
        return;
    const QScopedValueRollback muted(m_at.muted, m_at.muted + 1);
    Value written = value;
    written.traits.setFlag(Trait::AddressOf, !takesAddress && evaluate(target).has(Trait::AddressOf));
    const Value pointer = target.op == Op::Variable && !takesAddress ? evaluate(target) : Value();
    written.pointee = pointer.pointee;
    if (pointer.has(Trait::AddressOf) && pointer.pointee.first == &m_frame->body) {
        Value& variable = m_frame->variables[pointer.pointee.second];
        variable = value;
        variable.traits.setFlag(Trait::AddressOf, false);
        variable.pointee = {};
    }
    if (target.op == Op::Variable)
        m_frame->variables[target.value] = written;
    else
        assign(target.op == Op::Index ? child(target, 0) : target, written, target);
}

void Interpreter::launch(const Node& node, const Node& kernelName, const Value& kernel, Launch shape,
                         qsizetype firstArgument)
{
    const Code code = m_shared.index.find(kernel.function, *m_at.code.parse);
    if (!m_at.isRecording(node))
        return;
    shape.grid = asDim3(shape.grid);
    shape.block = asDim3(shape.block);
    if (!code.body) {
        // The grid and block sizes are worth checking even when the kernel's definition was not found.
        const Place name = placeOf(kernelName.place);
        // Behind a macro or an expression, the kernel goes by the function that launches it.
        static const QRegularExpression plainName(R"(^[\w:]+(?=\s*(<|$)))");
        const QRegularExpressionMatch written = plainName.match(name.text());
        m_shared.flow.traces.push_back({.site = {name, written.hasMatch() ? written.captured() : m_frame->body.name},
                                        .isKernel = true,
                                        .isForcedBranchParse = m_trace.isForcedBranchParse,
                                        .launches = {shape}});
        return;
    }
    // A kernel is traced again for each distinct set of arguments, so keep only the values that matter to a rule.
    QList<Value> arguments = bindArguments(node, firstArgument, code, shape.arguments);
    for (Value& argument : arguments) {
        argument = notablePartOf(argument);
        if (!argument.number)
            argument.identity = unknown().identity;
    }
    Trace& trace = traceFrom(m_shared, code, arguments, kernel, m_at.lanes);
    if (m_trace.isForcedBranchParse == trace.isForcedBranchParse)
        trace.launches.append(shape);
}

} // namespace portside
