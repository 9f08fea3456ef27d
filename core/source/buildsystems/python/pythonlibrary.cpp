// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "core/source/buildsystems/shell/shellsession.h"
#include "setupscript.h"

namespace portside {

BuildValue SetupScript::externalValue(const QString& name)
{
    static const QHash<QString, Value> constants{{"True", Value::ofBool(true)},
                                                 {"False", Value::ofBool(false)},
                                                 {"None", Value::none()},
                                                 {"os.name", Value::ofText("posix")},
                                                 {"os.sep", Value::ofText("/")},
                                                 {"os.path.sep", Value::ofText("/")},
                                                 {"os.pathsep", Value::ofText(":")},
                                                 {"os.curdir", Value::ofText(".")},
                                                 {"os.pardir", Value::ofText("..")},
                                                 {"sys.platform", Value::ofText("linux")},
                                                 {"torch.version.cuda", Value::ofText(assumedCudaVersion)},
                                                 {"torch.version.hip", Value::none()}};
    if (name == "os.environ")
        return m_environment;
    if (name == "sys.argv" || name == "sys.path")
        return name == "sys.argv" ? m_commandLine : m_searchPath;
    if (name.endsWith("cpp_extension.CUDA_HOME"))
        return Value::ofText(assumedCudaHome);
    if (name.endsWith("cpp_extension.ROCM_HOME") || name.endsWith("cpp_extension.HIP_HOME"))
        return Value::none();
    return constants.value(name, Value::unknown(name));
}

BuildValue SetupScript::callExternal(const QString& name, const CallArguments& arguments)
{
    static const QRegularExpression version(R"((\b(Loose|Strict)?Version|version\.parse|parse_version)$)");
    static const QHash<QString, QString> texts{
        {"platform.system", "Linux"}, {"platform.machine", "x86_64"}, {"platform.processor", "x86_64"}};
    const Value first = arguments.at(0);
    const QString last = name.section('.', -1);
    for (const auto group : {&SetupScript::callBuildFunction, &SetupScript::callBuiltin, &SetupScript::callIteration}) {
        if (const std::optional<Value> result = (this->*group)(name, arguments))
            return *result;
    }
    if (texts.contains(name))
        return Value::ofText(texts[name]);
    if (name == "os.getenv" || name == "os.environ.get")
        return callMethod(m_environment, "get", arguments);
    if (name == "os.chdir" && first.isTextual())
        m_folder = absolute(first.text);
    if (name.startsWith("os.") || name.startsWith("glob.") || name.startsWith("pathlib.") || name == "open" ||
        name == "io.open")
        return callPathFunction(last, arguments);
    if (name.startsWith("re."))
        return callRegularExpression(last, arguments);
    if (name.contains(version))
        return first.isTextual() && !first.text.contains(Value::gap) ? Value{Kind::Version, first.text} : Value();
    if (name == "shlex.split")
        return newList(splitCommand(first.toText()));
    if (name == "shutil.which" || last == "find_executable") {
        const QString path = ShellSession(reading(), m_folder).run(joinCommand({"which", first.toText()})).trimmed();
        return path.isEmpty() ? Value::none() : Value::ofText(path);
    }
    if (name == "copy.copy" || name == "copy.deepcopy") {
        const StepBudget::Level level(budget());
        const auto copyOf = [&](const Value& item) { return last == "copy" ? item : callExternal(name, {{item}}); };
        return first.kind == Kind::Dict   ? newDict(mapped(pairsOf(first), copyOf))
               : first.kind == Kind::List ? newList(mapped(first.items(), copyOf))
                                          : first;
    }
    if (last == "strtobool")
        return Value::ofBool(QStringList{"1", "y", "yes", "true", "on"}.contains(first.toText().toLower()));
    if (last == "find_spec" && namesOtherAccelerator(first.toText()))
        return Value::none();
    return Value::unknown(name + "()");
}

std::optional<BuildValue> SetupScript::callBuiltin(const QString& name, const CallArguments& arguments)
{
    const Value first = arguments.at(0);
    if (name == "str" || name == "os.fspath" || name == "shlex.quote")
        return first.isUnknown() ? first : Value::ofText(first.toText());
    if (name == "bool")
        return Value::ofBool(first.isTrue());
    if (name == "int" || name == "float") {
        bool isNumber = first.isNumeric();
        const Value value = Value::ofNumber(isNumber ? first.number : first.text.toDouble(&isNumber));
        return !isNumber ? Value() : name == "int" ? Value::ofNumber(double(value.toInteger())) : value;
    }
    if (name == "len")
        return first.isUnknown()
                   ? Value()
                   : Value::ofNumber(double(first.isTextual() ? first.text.size() : first.items().size()));
    if (name == "dict" || name.endsWith("OrderedDict")) {
        Value dict = newDict();
        callMethod(dict, "update", arguments);
        return dict;
    }
    if (name == "isinstance") {
        static const QHash<QString, Kind> kinds{
            {"str", Kind::Text},   {"list", Kind::List}, {"tuple", Kind::List},       {"dict", Kind::Dict},
            {"int", Kind::Number}, {"bool", Kind::Bool}, {"pathlib.Path", Kind::Path}};
        return Value::ofBool(std::ranges::any_of(flattened(arguments.at(1)), [&](const Value& type) {
            return type.kind == Kind::Class ? first.object && first.object->parent == type.object
                                            : kinds.value(type.text, Kind::Object) == first.kind;
        }));
    }
    if (name == "getattr" || name == "hasattr") {
        const Value value = attributeOf(first, arguments.text(1));
        const bool isThere = !value.isUnknown() || (first.isUnknown() && value.isTrue());
        return name == "hasattr" ? Value::ofBool(isThere) : isThere ? value : arguments.at(2);
    }
    return name == "super" ? std::optional(Value::unknown(name)) : std::nullopt;
}

std::optional<BuildValue> SetupScript::callIteration(const QString& name, const CallArguments& arguments)
{
    const Value first = arguments.at(0);
    Values items = first.items();
    Values results;
    if (name == "list" || name == "tuple" || name == "set" || name == "iter" || name == "sorted" ||
        name == "reversed") {
        if (name == "reversed")
            std::ranges::reverse(items);
        Value list = first.isUnknown() ? first : newList(items);
        if (name == "sorted")
            callMethod(list, "sort", {});
        return list;
    }
    if (name == "any" || name == "all")
        return Value::ofBool(name == "any" ? std::ranges::any_of(items, &Value::isTrue)
                                           : std::ranges::all_of(items, &Value::isTrue));
    if (name == "next")
        return items.value(0, arguments.at(1));
    if (name == "min" || name == "max" || name == "sum") {
        items = name != "sum" && arguments.positional.size() > 1 ? arguments.positional : items;
        Value result = name == "sum" ? arguments.positional.value(1, Value::ofNumber(0)) : items.value(0);
        for (const Value& item : std::as_const(items))
            result = name == "sum"                                    ? operate("+", result, item)
                     : (compare(item, result) < 0) == (name == "min") ? item
                                                                      : result;
        return result;
    }
    if (name == "range") {
        const bool hasStart = arguments.positional.size() > 1;
        const qsizetype step = std::max<qsizetype>(1, arguments.at(2).toInteger());
        for (qsizetype value = hasStart ? first.toInteger() : 0; value < arguments.at(hasStart ? 1 : 0).toInteger();
             value += step) {
            budget().spend(2);
            results.append(Value::ofNumber(double(value)));
        }
    } else if (name == "enumerate" || name == "zip") {
        for (qsizetype index = 0; index < items.size(); ++index) {
            const auto itemAt = [index](const Value& list) { return list.items().value(index); };
            results.append(newList(name == "zip" ? mapped(arguments.positional, itemAt)
                                                 : Values{Value::ofNumber(double(index)), items[index]}));
        }
    } else if (name == "map" || name == "filter") {
        if (arguments.at(1).isUnknown())
            return Value();
        for (const Value& item : arguments.at(1).items()) {
            const Value result = first.kind == Kind::None ? item : call(first, {{item}});
            if (name == "map" || result.isTrue())
                results.append(name == "map" ? result : item);
        }
    } else if (name.startsWith("itertools.chain")) {
        for (const Value& list : name.endsWith("from_iterable") ? items : arguments.positional) {
            budget().spend(list.items().size());
            results += list.items();
        }
    } else if (name == "itertools.product") {
        results = {newList(Values())};
        for (const Value& list : arguments.positional) {
            for (const Value& start : std::exchange(results, {}))
                results += mapped(list.items(), [&](const Value& item) { return newList(start.items() << item); });
        }
    } else {
        return std::nullopt;
    }
    return newList(results);
}

BuildValue SetupScript::callRegularExpression(const QString& name, const CallArguments& arguments)
{
    if (name == "compile")
        return newObject("pattern", {{"pattern", arguments.at(0)}});
    const Value subject = arguments.at(name == "sub" ? 2 : 1);
    if (!subject.isTextual())
        return {};
    const QString pattern =
        (name.endsWith("match") ? "\\A(?:" : "(?m:") + arguments.text(0) + (name == "fullmatch" ? ")\\z" : ")");
    Values found;
    QStringList between;
    qsizetype end = 0;
    for (auto match = reading().match(pattern, subject.text); match.hasMatch();
         match = reading().match(pattern, subject.text, end)) {
        if (name == "search" || name.endsWith("match"))
            return newObject("match", {{"texts", newList(match.capturedTexts())}});
        if (match.capturedLength() == 0)
            break;
        const int groups = match.lastCapturedIndex();
        found.append(groups > 1 ? newList(match.capturedTexts().mid(1)) : Value::ofText(match.captured(groups)));
        between.append(subject.text.mid(end, match.capturedStart() - end));
        end = match.capturedEnd();
    }
    const Value parts = newList(between << subject.text.mid(end));
    if (name == "sub")
        return callMethod(Value::ofText(arguments.text(1)), "join", {{parts}});
    return name == "findall" ? newList(found) : name == "split" ? parts : Value::none();
}

} // namespace portside
