// SPDX-License-Identifier: GPL-3.0-or-later
#include "buildevaluator.h"
#include "core/base/util/lists.h"

#include <QDir>
#include <QVersionNumber>

#include <cmath>

namespace portside {
namespace {

BuildValue calculate(const QString& operation, double left, double right)
{
    if (operation == "+" || operation == "-")
        return BuildValue::ofNumber(operation == "+" ? left + right : left - right);
    if (operation == "*" || operation == "**")
        return BuildValue::ofNumber(operation == "*" ? left * right : std::pow(left, right));
    if (right == 0 || (operation != "/" && operation != "//" && operation != "%"))
        return {};
    return BuildValue::ofNumber(operation == "/"   ? left / right
                                : operation == "%" ? std::fmod(left, right)
                                                   : std::floor(left / right));
}

QVersionNumber versionOf(const BuildValue& value)
{
    const QString text = value.kind == BuildValue::Kind::List
                             ? mapped(value.items().mid(0, 4), &BuildValue::toText).join('.')
                             : value.toText();
    return QVersionNumber::fromString(text).normalized();
}

} // namespace

BuildValue BuildEvaluator::newObject(const QString& type, const QHash<QString, Value>& attributes)
{
    budget().spend(4 + attributes.size());
    return {Kind::Object, type, 0, &m_objects.emplace_back(BuildObject{.attributes = attributes})};
}

BuildValue BuildEvaluator::newList(const Values& items)
{
    budget().spend(2 + items.size());
    return {Kind::List, {}, 0, &m_objects.emplace_back(BuildObject{.items = items})};
}

BuildValue BuildEvaluator::newList(const QStringList& texts, Kind kind)
{
    budget().spend(texts.size());
    return newList(mapped(texts, [kind](const QString& text) { return Value{kind, text}; }));
}

BuildValue BuildEvaluator::newDict(const Values& pairs)
{
    Value dict = newList(Values());
    dict.kind = Kind::Dict;
    for (const Value& pair : pairs)
        setItem(dict, pair.items().value(0), pair.items().value(1));
    return dict;
}

BuildEvaluator::Values BuildEvaluator::pairsOf(const Value& dict)
{
    Values pairs;
    for (qsizetype index = 0; dict.kind == Kind::Dict && index < dict.object->items.size(); ++index)
        pairs.append(newList(Values{dict.object->items[index], dict.object->values[index]}));
    return pairs;
}

qsizetype BuildEvaluator::indexOf(const Value& container, const Value& item)
{
    const Values items = container.items();
    const auto found = std::ranges::find_if(items, [&](const Value& each) { return compare(each, item) == 0; });
    return found == items.end() ? -1 : found - items.begin();
}

std::optional<BuildValue> BuildEvaluator::itemOf(const Value& container, const Value& key)
{
    if (container.kind == Kind::Dict) {
        const qsizetype index = indexOf(container, key);
        return index < 0 ? std::nullopt : std::optional(container.object->values[index]);
    }
    const qsizetype size = container.kind == Kind::Text ? container.text.size() : container.items().size();
    const qsizetype index = key.toInteger() + (key.number < 0 ? size : 0);
    if (!key.isNumeric() || index < 0 || index >= size)
        return std::nullopt;
    return container.kind == Kind::Text ? Value::ofText(container.text[index]) : container.items().at(index);
}

void BuildEvaluator::setItem(const Value& container, const Value& key, const Value& value)
{
    if (container.kind == Kind::List && itemOf(container, key)) {
        Values& items = container.object->items;
        items[key.toInteger() + (key.number < 0 ? items.size() : 0)] = value;
    } else if (container.kind == Kind::Dict) {
        if (const qsizetype index = indexOf(container, key); index >= 0) {
            container.object->values[index] = value;
        } else {
            container.object->items.append(key);
            container.object->values.append(value);
        }
    }
}

BuildValue BuildEvaluator::slice(const Value& value, const Value& start, const Value& end, const Value& step)
{
    if ((value.kind != Kind::List && !value.isTextual()) || step.kind != Kind::None || start.isUnknown() ||
        end.isUnknown())
        return {};
    const qsizetype size = value.isTextual() ? value.text.size() : value.items().size();
    const auto bound = [size](const Value& index, qsizetype fallback) {
        return index.isNumeric() ? std::clamp<qsizetype>(index.toInteger() + (index.number < 0 ? size : 0), 0, size)
                                 : fallback;
    };
    const qsizetype from = bound(start, 0);
    const qsizetype length = std::max<qsizetype>(0, bound(end, size) - from);
    budget().spendOnText(length);
    return value.isTextual() ? Value::ofText(value.text.mid(from, length)) : newList(value.items().mid(from, length));
}

BuildEvaluator::Values BuildEvaluator::flattened(const Value& value)
{
    const StepBudget::Level level(budget());
    budget().spendOnText(value.text.size());
    if (value.kind != Kind::List)
        return value.kind == Kind::None ? Values() : Values{value};
    Values items;
    for (const Value& item : value.items())
        items += flattened(item);
    return items;
}

QStringList BuildEvaluator::textsOf(const Value& value)
{
    return mapped(flattened(value), &Value::toText);
}

int BuildEvaluator::compare(const Value& left, const Value& right)
{
    const StepBudget::Level level(budget());
    budget().spend(std::min(left.text.size(), right.text.size()) / 64);
    if (left.isUnknown() || right.isUnknown())
        return left.isUnknown() ? 1 : -1;
    if (left.kind == Kind::None || right.kind == Kind::None)
        return int(right.kind == Kind::None) - int(left.kind == Kind::None);
    if (left.kind == Kind::Version || right.kind == Kind::Version)
        return QVersionNumber::compare(versionOf(left), versionOf(right));
    if (left.isNumeric() && right.isNumeric())
        return int(left.number > right.number) - int(left.number < right.number);
    if (left.isTextual() && right.isTextual())
        return left.text.compare(right.text);
    if (left.kind != right.kind || (left.kind != Kind::List && left.kind != Kind::Dict))
        return left.object && left.object == right.object ? 0 : 1;
    const Values leftItems = left.items();
    const Values rightItems = right.items();
    for (qsizetype index = 0; index < std::min(leftItems.size(), rightItems.size()); ++index) {
        if (const int order = compare(leftItems[index], rightItems[index]); order != 0)
            return order;
    }
    return int(leftItems.size() - rightItems.size());
}

BuildValue BuildEvaluator::formatted(const QString& pattern, const QRegularExpression& field,
                                     const CallArguments& arguments)
{
    QString result;
    qsizetype end = 0;
    qsizetype position = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(pattern)) {
        const QString name = match.captured(1);
        bool isIndex = false;
        const int index = name.toInt(&isIndex);
        const bool isEscape = match.capturedLength() == 2 && match.captured()[0] == match.captured()[1];
        const QString value = isEscape ? match.captured().left(1)
                                       : arguments.positional
                                             .value(isIndex          ? index
                                                    : name.isEmpty() ? position++
                                                                     : -1,
                                                    arguments.keywords.value(name))
                                             .toText();
        budget().spendOnText(value.size());
        result += pattern.mid(end, match.capturedStart() - end) + value;
        end = match.capturedEnd();
    }
    return Value::ofText(result + pattern.mid(end));
}

BuildValue BuildEvaluator::operate(const QString& operation, const Value& left, const Value& right)
{
    static const QRegularExpression percentField(R"(%%|%(?:\((\w+)\))?[-\d.]*[a-z])");
    budget().spendOnText(left.text.size() + right.text.size());
    if (operation == "in")
        return Value::ofBool(right.isTextual() ? left.isTextual() && right.text.contains(left.text)
                                               : indexOf(right, left) >= 0);
    if (operation == "==" || operation == "<" || operation == "<=" || operation == ">" || operation == ">=") {
        const int order = compare(left, right);
        return Value::ofBool(operation.contains(order == 0 ? '=' : order < 0 ? '<' : '>'));
    }
    if (left.isNumeric() && right.isNumeric())
        return calculate(operation == "/" && m_language == BuildLanguage::Meson ? "//" : operation, left.number,
                         right.number);
    const auto asItems = [](const Value& value) { return value.kind == Kind::List ? value.items() : Values{value}; };
    if ((left.kind == Kind::List || right.kind == Kind::List) && (operation == "+" || operation == "|"))
        return newList(asItems(left) + asItems(right));
    if (left.kind == Kind::List && operation == "-") {
        Values kept = left.items();
        kept.removeIf([&](const Value& item) { return indexOf(right, item) >= 0; });
        return newList(kept);
    }
    if (left.kind == Kind::Dict && (operation == "+" || operation == "|"))
        return newDict(pairsOf(left) + pairsOf(right));
    if (!left.isTextual() && !right.isTextual())
        return {};
    if (operation == "+")
        return Value::ofText(left.toText() + right.toText());
    if (operation == "/") {
        const QString path = joinedPath(left.toText(), right.toText());
        return m_language == BuildLanguage::Meson ? Value::ofText(path) : Value::ofPath(QDir::cleanPath(path));
    }
    if (operation != "%")
        return {};
    CallArguments arguments{asItems(right)};
    for (const Value& pair : pairsOf(right))
        arguments.keywords.insert(pair.items().first().toText(), pair.items().last());
    return formatted(left.toText(), percentField, arguments);
}

} // namespace portside
