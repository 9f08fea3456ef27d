// SPDX-License-Identifier: GPL-3.0-or-later
#include "interpreter.h"

#include "arithmetic.h"

#include <QScopedValueRollback>

namespace portside {
namespace {

constexpr int maxEvaluationDepth = 400;

} // namespace

Value Interpreter::unknown(Traits traits)
{
    return {.traits = traits, .identity = qHash(++m_shared.lastIdentity) | 1};
}

Value Interpreter::evaluate(const Node& node)
{
    if (node.op == Op::Nothing || m_depth > maxEvaluationDepth)
        return {};
    --m_budget;
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    Value value = evaluateUnfolded(node);
    // Clang folded constants with NVIDIA's definitions and a warp size of 32, so use its result only where neither
    // matters.
    const bool isFolded = node.hasValue && node.op != Op::Variable && node.op != Op::Declare;
    if (isFolded && !value.number && !value.has(Trait::AmdSpecific | Trait::DependsOnWaveSize)) {
        value.number = value.addend = {node.value, node.value};
        value.identity = 0;
    }
    if (value.bits == 0 && !value.has(Trait::AmdSpecific))
        value.bits = node.type.bits;
    return value;
}

Value Interpreter::evaluateMuted(const Node& node)
{
    const QScopedValueRollback muted(m_at.muted, m_at.muted + 1);
    return evaluate(node);
}

Value Interpreter::evaluateUnfolded(const Node& node)
{
    switch (node.op) {
    case Op::Literal:
    case Op::TemplateParameter: return evaluateLiteral(node);
    case Op::Constant: return evaluateConstant(node);
    case Op::Variable: return evaluateVariable(node);
    case Op::Global: return evaluateGlobal(node);
    case Op::Builtin: return evaluateBuiltin(node);
    case Op::Function: return evaluateFunction(node);
    case Op::Member: return evaluateMember(node);
    case Op::Unary: return evaluateUnary(node);
    case Op::Assign: return evaluateAssignment(node);
    case Op::Cast: {
        Value value = convert(node, evaluate(child(node, 0)), node.type);
        // After a pointer cast the element size may differ, so the step is unknown.
        if (node.type.kind == CodeType::Kind::Pointer && value.step != 0)
            value.step.reset();
        // A struct that is laid over shared bytes is shared too.
        if (const Node& bytes = child(node, 0);
            node.type.kind == CodeType::Kind::Other && !node.type.name.isEmpty() &&
            (bytes.op == Op::Index || (bytes.op == Op::Unary && bytes.symbol == "*")))
            value.traits |= evaluateMuted(child(bytes, 0)).traits & Trait::Shared;
        return value;
    }
    case Op::Call:
    case Op::Launch: return evaluateCall(node);
    case Op::Conditional:
    case Op::If: return runBranches(node);
    case Op::Index: {
        const Value array = evaluate(child(node, 0));
        return access(node, array, evaluate(child(node, 1)), Access::Kind::Read);
    }
    case Op::Binary: {
        const Value left = evaluate(child(node, 0));
        const QScopedValueRollback guard(m_at.guard, node.symbol == "&&" ? m_at.guard | left.traits : m_at.guard);
        return operate(node, node.symbol, left, evaluate(child(node, 1)));
    }
    case Op::Declare: runDeclaration(node); break;
    case Op::Return: runReturn(node); break;
    case Op::Loop: runLoop(node); break;
    case Op::Assembly: runAssembly(node); break;
    case Op::Switch: runSwitch(node); break;
    case Op::Label: runLabel(node); break;
    case Op::Jump:
    case Op::Goto: runJump(node); break;
    case Op::Lambda: {
        const QScopedValueRollback branches(m_at.branches);
        const QScopedValueRollback result(m_frame->result);
        m_frame->result.reset();
        runConditionally([&] { catchJumps("return", [&] { runGroup(node); }); });
        // Only here are the captured variables known.
        return m_frame->result ? unknown().withMember("()", *m_frame->result) : unknown();
    }
    default: return runGroup(node);
    }
    return {};
}

Value Interpreter::evaluateLiteral(const Node& node)
{
    if (const Value bound = m_frame->callee.member(node.symbol);
        bound.number || bound.has(Trait::AmdSpecific) || !bound.function.isEmpty())
        return bound;
    if (!node.hasValue)
        return {.identity = qHash(node.symbol)};
    const Value value = m_shared.constants.ofLiteral(node.value, placeOf(node.place), placeOf(node.spelled));
    return node.symbol.isEmpty() || value.is(0) || value.is(1)
               ? value
               : value.linked(Link::Kind::TemplateArgument, node.symbol, placeOf(node.place));
}

Value Interpreter::evaluateConstant(const Node& node)
{
    const QString name = QString::number(node.children.value(0)) + QString::number(quintptr(m_at.code.body), 16);
    if (!m_constants.contains(name))
        m_constants.insert(name, evaluateMuted(child(node, 0)));
    Value value = m_constants[name];
    if (!value.number && node.hasValue && !value.has(Trait::AmdSpecific | Trait::DependsOnWaveSize))
        value = Value::ofNumber({node.value, node.value});
    value.bits = placeOf(node.type.alias).file && !placeOf(node.type.alias).isCompiledForAmd() ? 0 : node.type.bits;
    value.traits.setFlag(Trait::AmdSpecific, value.has(Trait::AmdSpecific) || (value.bits == 0 && node.type.bits > 0));
    return m_shared.constants.ofNamed(value, node.symbol, placeOf(node.place), placeOf(node.spelled));
}

Value Interpreter::evaluateVariable(const Node& node)
{
    Value& stored = m_frame->variables[node.value];
    if (stored.isBlank())
        stored = unknown();
    Value value = stored;
    for (Source& source : value.sources) {
        if (source.name == node.symbol)
            source.written = placeOf(node.place);
    }
    return value;
}

Value Interpreter::evaluateGlobal(const Node& node)
{
    m_recorder.sharedVariable(node);
    const Traits traits =
        Traits().setFlag(Trait::Shared, node.sharedBytes >= 0).setFlag(Trait::Volatile, node.type.leadsToVolatile);
    const Value untouched{.traits = traits, .identity = qHash(node.symbol)};
    Value value = m_globals.value(node.symbol, m_shared.storedValues.isEmpty()
                                                   ? untouched
                                                   : m_shared.storedValues.value(storedName(node), untouched));
    value.traits |= traits;
    return value;
}

QString Interpreter::storedName(const Node& node) const
{
    const ProgramFile* declared = placeOf(node.spelled).file;
    if (node.op == Op::Global)
        return node.symbol + '@' + (declared ? declared->path() : QString());
    const QString& type = child(node, 0).type.name;
    return type.isEmpty() ? QString() : type.section('<', 0, 0).section(' ', -1) + '.' + node.symbol;
}

void Interpreter::store(const Node& target, const Value& value)
{
    const QString name =
        m_collectsStores && (target.op == Op::Global || target.op == Op::Member) ? storedName(target) : QString();
    // Vectors and pairs hold all kinds of numbers.
    static const QRegularExpression component(R"(\.([xyzw]|first|second)$)");
    if (name.isEmpty() || name.contains(component))
        return;
    m_shared.storedValues.insert(name, either(m_shared.storedValues.value(name, value), value));
}

Value Interpreter::evaluateUnary(const Node& node)
{
    const Node& operand = child(node, 0);
    if (node.symbol == "&" && operand.op == Op::Index) {
        const Value array = evaluate(child(operand, 0));
        return applyBinary("+", array, evaluate(child(operand, 1)), node.type);
    }
    Value value = evaluate(operand);
    if (node.symbol == "++" || node.symbol == "--") {
        if (!value.has(Trait::Changing) && (operand.op == Op::Variable || (value.number && operand.op != Op::Index)))
            assign(operand, applyBinary(node.symbol.left(1), value, Value::ofNumber({1, 1}), node.type), node);
        return value;
    }
    if (node.symbol == "&" || (node.symbol == "*" && value.has(Trait::AddressOf))) {
        if (node.symbol == "*" && value.pointee.first == &m_frame->body)
            return m_frame->variables[value.pointee.second];
        value.traits.setFlag(Trait::AddressOf, node.symbol == "&");
        value.pointee = node.symbol == "&" && operand.op == Op::Variable
                            ? std::pair<const void*, int>(&m_frame->body, operand.value)
                            : Value().pointee;
        return value;
    }
    return node.symbol == "*" ? access(node, value, Value::ofNumber({}), Access::Kind::Read)
                              : applyUnary(node.symbol, value, node.type);
}

Value Interpreter::operate(const Node& node, const QString& op, const Value& left, const Value& right)
{
    Value result = applyBinary(op, left, right, node.type);
    constexpr Traits shifted = Trait::ShiftedByLane | Trait::ShiftedConstant;
    if (result.has(shifted) && !left.has(shifted) && !right.has(shifted))
        result.origin = placeOf(node.place);
    m_recorder.operation(node, op, left, right, result);
    return result;
}

Value Interpreter::evaluateAssignment(const Node& node)
{
    const Node& target = child(node, 0);
    Value value = evaluate(child(node, 1));
    if (node.symbol != "=") {
        const Value old = evaluate(target);
        value = operate(node, node.symbol.chopped(1), old, value);
        // The abstract value of a loop counter already covers all iterations.
        if (old.has(Trait::Changing) && target.op == Op::Variable && old.number)
            return old;
    }
    assign(target, value, node);
    return value;
}

const Node& Interpreter::withoutCasts(const Node& node) const
{
    const Node* inner = &node;
    while (inner->op == Op::Cast)
        inner = &child(*inner, 0);
    return *inner;
}

void Interpreter::assign(const Node& target, const Value& value, const Node& assignment)
{
    const Place place = placeOf(assignment.place);
    const Value stored = place.file && !place.isCompiledForAmd() ? unknown(Trait::AmdSpecific) : value;
    const bool isDereference = target.op == Op::Unary && target.symbol == "*";
    const bool isVariable = target.op == Op::Variable;
    // Whichever thread wrote it, all threads of the block read the same from one shared number or struct.
    const auto shareWithBlock = [](Value& written) {
        written.traits |= Trait::Shared;
        written.uniformity = {Uniformity::wavefront};
    };
    if (!isVariable)
        m_recorder.storeInMemory(assignment, stored, target.type);
    if (stored.has(Trait::Capability) || (stored.number && stored.has(Trait::DependsOnWaveSize)))
        store(target, stored);
    if (isVariable) {
        const Value old = m_frame->variables[target.value];
        CodeType type = target.type;
        type.isDeduced = old.has(Trait::LaneMask) && old.bits == 64;
        Value& variable = m_frame->variables[target.value] = convert(assignment, stored, type, target.symbol);
        const auto declaresIt = [&](const Node& each) { return each.symbol == target.symbol; };
        if (old.has(Trait::Shared) && type.kind != CodeType::Kind::Pointer &&
            std::ranges::any_of(m_at.code.body->sharedDeclarations, declaresIt))
            shareWithBlock(variable);
    } else if (target.op == Op::Global) {
        m_globals.insert(target.symbol, stored);
    } else if (target.op == Op::Member) {
        const Node& object = child(target, 0);
        const Value before = evaluateMuted(object);
        Value member = stored;
        if (before.has(Trait::Shared) && !before.has(Trait::Varying))
            shareWithBlock(member);
        const Value whole = before.withMember(target.symbol, member);
        if (object.op == Op::Variable)
            m_frame->variables[object.value] = whole;
        else
            assign(object, whole, assignment);
    } else if (target.op == Op::Index || isDereference) {
        const Value array = evaluate(child(target, 0));
        if (isDereference && array.has(Trait::AddressOf) && array.pointee.first == &m_frame->body)
            m_frame->variables[array.pointee.second] = stored;
        else if (isDereference && array.has(Trait::AddressOf))
            writeThrough(child(target, 0), stored);
        else
            access(target, array, isDereference ? Value::ofNumber({}) : evaluate(child(target, 1)),
                   Access::Kind::Write);
        if (const Node& named = child(target, 0); named.op == Op::Variable && array.extents.size() == 1)
            m_frame->variables[named.value] = array.withElement(stored);
    }
}

Value Interpreter::convert(const Node& node, Value value, const CodeType& type, const QString& name)
{
    value.traits.setFlag(Trait::Volatile, type.leadsToVolatile || value.has(Trait::Volatile));
    if (type.kind == CodeType::Kind::Bool || type.kind == CodeType::Kind::Float) {
        value.traits &= ~(Trait::LaneMask | Trait::ShiftedByLane);
        value.bits = 0;
    }
    if (type.kind != CodeType::Kind::Integer || type.isDeduced)
        return value;
    if (const Place alias = placeOf(type.alias); alias.file && !alias.isCompiledForAmd()) {
        value.traits |= Trait::AmdSpecific;
        value.bits = 0;
        return value;
    }
    m_recorder.conversion(node, value, name, type.bits);
    if (value.number && value.bits == 32 && type.bits == 32 && type.isUnsigned)
        value.number = value.addend = {value.number->at32 & 0xffffffff, value.number->at64 & 0xffffffff};
    value.bits = type.bits;
    return value;
}

} // namespace portside
