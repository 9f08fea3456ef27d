// SPDX-License-Identifier: GPL-3.0-or-later
#include "buildevaluator.h"

#include "core/base/util/lists.h"

namespace portside {

void BuildEvaluator::runFile(const QString& path, const Value& scope)
{
    SyntaxParser parser(m_reading.read(path).value_or(QString()), m_language, m_nodes, budget());
    const Node code = parser.parseFile();
    if (parser.hasSkipped()) {
        m_reading.markIncomplete();
        m_reading.note(Message::tr("Some statements of %1 were not understood, so options may be missing.")
                           .with(m_reading.tree().relativePath(path).value_or(path)));
    }
    runIn(scope, code);
    if (m_jump != "raise")
        m_jump.clear();
}

BuildEvaluator::Values BuildEvaluator::runIn(const Value& scope, Node code)
{
    const Value outerScope = std::exchange(m_scope, scope);
    const Values outerItems = std::exchange(m_yielded, {});
    evaluate(code);
    m_scope = outerScope;
    return std::exchange(m_yielded, outerItems);
}

BuildValue BuildEvaluator::evaluate(Node node)
{
    using enum SyntaxNode::Kind;
    if (!node)
        return Value::none();
    const StepBudget::Level level(budget());
    const auto child = [&](qsizetype index) { return evaluate(node->child(index)); };
    switch (node->kind) {
    case Name:
        budget().spendOnText(node->text.size());
        if (const std::optional<Value> value = m_scope.attribute(node->text))
            return *value;
        return externalValue(node->text);
    case Number:
        return Value::ofNumber(node->text.startsWith("0x") ? double(node->text.toLongLong(nullptr, 0))
                                                           : QString(node->text).remove('_').toDouble());
    case Text: return Value::ofText(node->text);
    case Format: return callTextMethod({}, "join", {{newList(evaluateItems(node->children))}});
    case List: return newList(evaluateItems(node->children));
    case Collect: {
        const Value inner = newObject("scope");
        inner.object->parent = m_scope.object;
        const Values items = runIn(inner, node->child(0));
        return node->text == "dict" ? newDict(items) : newList(items);
    }
    case Attribute: return attributeOf(child(0), node->text);
    case Index: {
        const Value container = child(0);
        const std::optional<Value> item = itemOf(container, child(1));
        if (!item && container.kind == Kind::Dict)
            raise();
        return item.value_or(Value());
    }
    case Slice: {
        const Values parts{child(0), child(1), child(2), child(3)};
        return slice(parts[0], parts[1], parts[2], parts[3]);
    }
    case Call: return evaluateCall(*node);
    case Unary:
        return node->text == "not" ? Value::ofBool(!child(0).isTrue())
                                   : operate(node->text, Value::ofNumber(0), child(0));
    case Binary: {
        const Value left = child(0);
        if (node->text == "and" || node->text == "or")
            return left.isTrue() == (node->text == "or") ? left : child(1);
        return operate(node->text, left, child(1));
    }
    case If: return child(child(0).isTrue() ? 1 : 2);
    case Import: return importName(node->text);
    default: return evaluateStatement(*node);
    }
}

BuildValue BuildEvaluator::evaluateStatement(const SyntaxNode& node)
{
    using enum SyntaxNode::Kind;
    Value result;
    switch (node.kind) {
    case Block:
        for (qsizetype index = 0; index < node.children.size() && m_jump.isEmpty(); ++index)
            evaluate(node.child(index));
        break;
    case Assign: return evaluateAssignment(node);
    case For:
    case While: evaluateLoop(node); break;
    case Yield: {
        const Values items = evaluateItems(node.children);
        m_yielded += items;
        break;
    }
    case Function:
        result = newObject("function");
        result.kind = Kind::Function;
        result.object->parent = m_scope.object;
        result.object->code = &node;
        break;
    case Class: {
        // A class keeps the name of its outermost base, which the script does not define.
        const Value base = evaluate(node.child(1));
        const Value members = newObject("scope");
        members.object->parent = m_scope.object;
        runIn(members, node.child(0));
        result = newObject(base.text, std::exchange(members.object->attributes, {}));
        result.kind = Kind::Class;
        result.object->parent = base.object;
        break;
    }
    case Try: {
        m_openTries += node.child(1) ? 1 : 0;
        evaluate(node.child(0));
        m_openTries -= node.child(1) ? 1 : 0;
        const bool isCaught = m_jump == "raise" && node.child(1);
        m_jump = isCaught ? QString() : m_jump;
        if (m_jump.isEmpty())
            evaluate(node.child(isCaught ? 1 : 2));
        evaluate(node.child(3));
        break;
    }
    case Jump:
        m_returned = evaluate(node.child(0));
        if (node.text == "raise")
            raise();
        else if (m_jump.isEmpty())
            m_jump = node.text;
        break;
    // A scope's items are the names that it declares global.
    case Global: m_scope.object->items.append(Value::ofText(node.text)); break;
    default: break;
    }
    return result;
}

bool BuildEvaluator::mentions(const SyntaxNode* code, const QRegularExpression& pattern)
{
    if (!code)
        return false;
    const StepBudget::Level level(budget());
    budget().spendOnText(code->text.size());
    return code->text.contains(pattern) ||
           std::ranges::any_of(code->children, [&](Node child) { return mentions(child, pattern); });
}

void BuildEvaluator::evaluateLoop(const SyntaxNode& node)
{
    // A condition that is unknown would stay true for ever.
    constexpr qsizetype mostRounds = 1000;
    const bool isFor = node.kind == SyntaxNode::Kind::For;
    const Value range = isFor ? evaluate(node.child(1)) : Value::none();
    const Values items =
        m_language == BuildLanguage::Meson && range.kind == Kind::Dict ? pairsOf(range) : range.items();
    static const QRegularExpression aboutSources(R"((?i)source|src|files|ext(ension)?s?(_|$)|subdir|\.(cu|cpp)$)");
    if (range.isUnknown() && mentions(&node, aboutSources))
        m_reading.markIncomplete();
    for (qsizetype index = 0; isFor ? index < items.size() : index < mostRounds && evaluate(node.child(0)).isTrue();
         ++index) {
        if (isFor)
            assign(node.child(0), items[index]);
        evaluate(node.children.last());
        const bool ends = !m_jump.isEmpty() && m_jump != "continue";
        if (m_jump == "break" || m_jump == "continue")
            m_jump.clear();
        if (ends)
            break;
    }
}

BuildEvaluator::Values BuildEvaluator::evaluateItems(const QList<Node>& nodes)
{
    Values items;
    for (const Node node : nodes) {
        if (node->kind != SyntaxNode::Kind::Star) {
            items.append(evaluate(node));
            continue;
        }
        const Value value = evaluate(node->child(0));
        budget().spend(value.items().size());
        items += node->text == "**" ? pairsOf(value) : value.isUnknown() ? Values{value} : value.items();
    }
    return items;
}

BuildValue BuildEvaluator::evaluateAssignment(const SyntaxNode& node)
{
    Value value = evaluate(node.child(1));
    if (!node.text.isEmpty()) {
        const Value old = evaluate(node.child(0));
        // Python extends a list in place, and Meson makes a new one.
        if (m_language == BuildLanguage::Python && old.kind == Kind::List && node.text == "+")
            return callListMethod(old, "extend", {{value}});
        value = operate(node.text, old, value);
    }
    if (m_jump != "raise")
        assign(node.child(0), value);
    return value;
}

void BuildEvaluator::assign(Node target, const Value& value)
{
    using enum SyntaxNode::Kind;
    const StepBudget::Level level(budget());
    budget().spendOnText(target->text.size());
    if (target->kind == Name && target->text == "*" && value.object) {
        budget().spend(value.object->attributes.size());
        QHash<QString, Value> names = value.object->attributes;
        names.removeIf([](const auto& entry) { return entry.key().startsWith('_'); });
        m_scope.object->attributes.insert(names);
    } else if (target->kind == Name) {
        BuildObject* scope = m_scope.object;
        budget().spend(scope->items.size());
        if (std::ranges::count(scope->items, target->text, &Value::text) > 0) {
            while (scope->parent && !scope->attributes.contains(target->text))
                scope = scope->parent;
        }
        scope->attributes.insert(target->text, value);
    } else if (target->kind == List) {
        const Values items = value.items();
        for (qsizetype index = 0; index < target->children.size(); ++index)
            assign(target->child(index), items.value(index));
    } else if (target->kind == Attribute || target->kind == Index) {
        const Value container = evaluate(target->child(0));
        if (target->kind == Index)
            setItem(container, evaluate(target->child(1)), value);
        else if (container.object)
            container.object->attributes.insert(target->text, value);
    }
}

BuildValue BuildEvaluator::attributeOf(const Value& value, const QString& name)
{
    budget().spendOnText(value.text.size() + name.size());
    if (value.isUnknown())
        return externalValue(value.text + '.' + name);
    const std::optional<Value> found = value.attribute(name);
    return found ? *found : externalAttribute(value, name);
}

BuildValue BuildEvaluator::evaluateCall(const SyntaxNode& node)
{
    const Node callee = node.child(0);
    const bool isMethod = callee->kind == SyntaxNode::Kind::Attribute;
    const Value target = evaluate(isMethod ? callee->child(0) : callee);
    CallArguments arguments;
    for (const Node argument : node.children.mid(1)) {
        if (argument->kind == SyntaxNode::Kind::Keyword) {
            arguments.keywords.insert(argument->text, evaluate(argument->child(0)));
        } else if (argument->kind == SyntaxNode::Kind::Star && argument->text == "**") {
            for (const Value& pair : evaluateItems({argument}))
                arguments.keywords.insert(pair.items().first().toText(), pair.items().last());
        } else {
            arguments.positional += evaluateItems({argument});
        }
    }
    return isMethod ? callMethod(target, callee->text, arguments) : call(target, arguments);
}

BuildValue BuildEvaluator::callMethod(const Value& self, const QString& name, CallArguments arguments)
{
    budget().spendOnText(self.text.size());
    if (self.kind == Kind::Text || self.kind == Kind::Version)
        return callTextMethod(self.text, name, arguments);
    if (self.kind == Kind::List || self.kind == Kind::Dict)
        return self.kind == Kind::List ? callListMethod(self, name, arguments) : callDictMethod(self, name, arguments);
    if (self.isUnknown())
        return call(Value::unknown(self.text + '.' + name), arguments);
    const std::optional<Value> method = m_language == BuildLanguage::Python ? self.attribute(name) : std::nullopt;
    if (!method)
        return callExternalMethod(self, name, arguments);
    // Without decorators, the first parameter's name tells a method from a static one.
    const Node first = method->kind == Kind::Function ? method->object->code->child(1) : nullptr;
    if (first && (first->text == "cls" || (first->text == "self" && self.kind != Kind::Class)) &&
        !self.isObject("module"))
        arguments.positional.prepend(self);
    return call(*method, arguments);
}

BuildValue BuildEvaluator::call(const Value& function, CallArguments arguments)
{
    const StepBudget::Level level(budget());
    if (function.kind == Kind::Function)
        return callFunction(function, arguments);
    if (function.kind == Kind::Class && (function.attribute("__init__") || function.text.isEmpty())) {
        Value instance = newObject("instance", arguments.keywords);
        instance.object->parent = function.object;
        callMethod(instance, "__init__", arguments);
        return instance;
    }
    for (const Value& argument : std::as_const(arguments.positional))
        budget().spendOnText(argument.text.size() + argument.items().size() * 16);
    return function.isUnknown() || function.kind == Kind::Class ? callExternal(function.text, arguments) : Value();
}

BuildValue BuildEvaluator::callFunction(const Value& function, CallArguments arguments)
{
    const SyntaxNode& code = *function.object->code;
    const Value locals = newObject("scope");
    locals.object->parent = function.object->parent;
    budget().spend(code.children.size());
    for (const Node parameter : code.children.mid(1)) {
        Value value;
        if (parameter->text.startsWith("**")) {
            value = newDict();
            for (const QString& key : sortedUnique(arguments.keywords.keys()))
                setItem(value, Value::ofText(key), arguments.keywords[key]);
        } else if (parameter->text.startsWith('*')) {
            value = newList(std::exchange(arguments.positional, {}));
        } else if (!arguments.positional.isEmpty()) {
            value = arguments.positional.takeFirst();
        } else if (arguments.keywords.contains(parameter->text)) {
            value = arguments.keywords.take(parameter->text);
        } else if (parameter->child(0)) {
            const SyntaxNode defaultValue{SyntaxNode::Kind::Yield, {}, parameter->children};
            value = runIn(locals, &defaultValue).value(0);
        }
        locals.object->attributes.insert(QString(parameter->text).remove('*'), value);
    }
    const Values yielded = runIn(locals, code.child(0));
    const Value result = m_jump == "return" ? m_returned : Value::none();
    if (m_jump != "raise")
        m_jump.clear();
    return yielded.isEmpty() ? result : newList(yielded);
}

} // namespace portside
