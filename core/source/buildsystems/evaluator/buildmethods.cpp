// SPDX-License-Identifier: GPL-3.0-or-later
#include "buildevaluator.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

QString stripped(QString text, const BuildValue& characters, bool atStart, bool atEnd)
{
    const auto goes = [&](QChar c) {
        return characters.isTextual() ? QStringView(characters.text).left(64).contains(c) : c.isSpace();
    };
    while (atEnd && !text.isEmpty() && goes(text.back()))
        text.chop(1);
    return atStart ? text.mid(std::ranges::find_if_not(std::as_const(text), goes) - text.cbegin()) : text;
}

QStringList splitText(const QString& text, const CallArguments& arguments, bool fromEnd)
{
    const BuildValue separator = arguments.at(0, "sep");
    const QString glue = separator.isTextual() ? separator.text : " ";
    QStringList parts = separator.isTextual() ? text.split(glue) : text.simplified().split(' ', Qt::SkipEmptyParts);
    const BuildValue most = arguments.at(1, "maxsplit");
    const qsizetype count = most.toInteger();
    if (!most.isNumeric() || count < 0 || count >= parts.size())
        return parts;
    return fromEnd ? QStringList{parts.first(parts.size() - count).join(glue)} + parts.last(count)
                   : parts.first(count) << parts.mid(count).join(glue);
}

} // namespace

// The methods of both languages are here, as their names do not clash.
BuildValue BuildEvaluator::callTextMethod(const QString& text, const QString& name, const CallArguments& arguments)
{
    static const QRegularExpression pythonField(R"(\{\{|\}\}|\{(\w*)[^{}]*\})");
    static const QRegularExpression mesonField(R"(@(\d+)@)");
    static const QRegularExpression notInName(R"([^A-Za-z0-9])");
    static const QRegularExpression constraint(R"(^([<>=!]*)\s*(.*))");
    const QString first = arguments.text(0);
    budget().spendOnText(first.size());
    if (name == "format")
        return formatted(text, m_language == BuildLanguage::Meson ? mesonField : pythonField, arguments);
    if (name == "join") {
        const QStringList parts =
            textsOf(newList(arguments.at(0).kind == Kind::Dict ? arguments.at(0).items() : arguments.positional));
        budget().spendOnText(parts.size() * text.size());
        return Value::ofText(parts.join(text));
    }
    if (name == "replace") {
        budget().spendOnText(text.count(first) * arguments.text(1).size());
        return Value::ofText(QString(text).replace(first, arguments.text(1)));
    }
    if (name == "split" || name == "rsplit" || name == "splitlines") {
        budget().spend(text.size() / 2);
        return newList(name == "splitlines" ? text.split('\n', Qt::SkipEmptyParts)
                                            : splitText(text, arguments, name == "rsplit"));
    }
    if (name.endsWith("strip"))
        return Value::ofText(stripped(text, arguments.at(0), name != "rstrip", name != "lstrip"));
    if (name == "startswith" || name == "endswith") {
        return Value::ofBool(std::ranges::any_of(textsOf(arguments.at(0)), [&](const QString& part) {
            return name == "startswith" ? text.startsWith(part) : text.endsWith(part);
        }));
    }
    if (name == "lower" || name == "to_lower" || name == "upper" || name == "to_upper")
        return Value::ofText(name.endsWith("lower") ? text.toLower() : text.toUpper());
    if (name == "removeprefix")
        return Value::ofText(text.mid(text.startsWith(first) ? first.size() : 0));
    if (name == "removesuffix")
        return Value::ofText(text.chopped(text.endsWith(first) ? first.size() : 0));
    if (name == "find" || name == "index" || name == "rfind")
        return Value::ofNumber(double(name == "rfind" ? text.lastIndexOf(first) : text.indexOf(first)));
    if (name == "contains")
        return Value::ofBool(text.contains(first));
    if (name == "isdigit")
        return Value::ofBool(!text.isEmpty() && std::ranges::all_of(text, [](QChar c) { return c.isDigit(); }));
    if (name == "to_int")
        return Value::ofNumber(text.toDouble());
    if (name == "substring")
        return slice(Value::ofText(text), arguments.at(0), arguments.at(1), Value::none());
    if (name == "underscorify")
        return Value::ofText(QString(text).replace(notInName, "_"));
    if (name == "version_compare") {
        const QRegularExpressionMatch match = constraint.match(first);
        const QString relation = match.captured(1);
        const Value result =
            operate(relation.contains('<') || relation.contains('>') ? relation : "==", {Kind::Version, text},
                    Value::ofText(match.captured(2)));
        return Value::ofBool(result.isTrue() != (relation == "!="));
    }
    return name == "decode" || name == "encode" ? Value::ofText(text) : Value();
}

BuildValue BuildEvaluator::callListMethod(const Value& list, const QString& name, const CallArguments& arguments)
{
    Values& items = list.object->items;
    const Value first = arguments.at(0);
    if (name == "append" || name == "add") {
        items.append(first);
    } else if (name == "extend" || name == "update") {
        budget().spend(first.items().size());
        items += first.isUnknown() ? Values{first} : first.items();
    } else if (name == "insert") {
        budget().spendOnText(items.size());
        items.insert(std::clamp<qsizetype>(first.toInteger(), 0, items.size()), arguments.at(1));
    } else if (name == "remove" || name == "discard" || name == "index" || name == "contains") {
        const qsizetype index = indexOf(list, first);
        if (index >= 0 && (name == "remove" || name == "discard"))
            items.removeAt(index);
        return name == "contains" ? Value::ofBool(index >= 0) : index < 0 ? Value() : Value::ofNumber(double(index));
    } else if (name == "pop") {
        budget().spendOnText(items.size());
        const qsizetype index = first.isNumeric() && first.number >= 0 ? first.toInteger() : items.size() - 1;
        return first.isUnknown() || index < 0 || index >= items.size() ? Value() : items.takeAt(index);
    } else if (name == "sort") {
        budget().spend(items.size() * 8);
        std::ranges::stable_sort(items, {},
                                 [](const Value& item) { return std::pair(item.toInteger(), item.text.left(256)); });
    } else if (name == "copy") {
        return newList(items);
    } else if (name == "length") {
        return Value::ofNumber(double(items.size()));
    } else {
        return name == "get" ? itemOf(list, first).value_or(arguments.at(1)) : Value();
    }
    return Value::none();
}

BuildValue BuildEvaluator::callDictMethod(const Value& dict, const QString& name, const CallArguments& arguments)
{
    const Value key = arguments.at(0);
    if (name == "keys" || name == "values" || name == "items")
        return newList(name == "items" ? pairsOf(dict) : name == "keys" ? dict.object->items : dict.object->values);
    if (name == "copy")
        return newDict(pairsOf(dict));
    if (name == "has_key" || name == "has")
        return Value::ofBool(indexOf(dict, key) >= 0);
    if (name == "update" || name == "merge_from") {
        for (const Value& pair : key.kind == Kind::Dict ? pairsOf(key) : key.items())
            setItem(dict, pair.items().value(0), pair.items().value(1));
        for (const QString& keyword : sortedUnique(arguments.keywords.keys()))
            setItem(dict, Value::ofText(keyword), arguments.keywords[keyword]);
        return Value::none();
    }
    if (name != "get" && name != "pop" && name != "setdefault")
        return callExternalMethod(dict, name, arguments);
    const qsizetype index = indexOf(dict, key);
    Value value = index < 0 ? arguments.at(1, "default") : dict.object->values[index];
    if (name == "setdefault")
        setItem(dict, key, value);
    if (name == "pop" && index >= 0) {
        budget().spendOnText(dict.object->items.size());
        dict.object->items.removeAt(index);
        dict.object->values.removeAt(index);
    }
    return value;
}

} // namespace portside
