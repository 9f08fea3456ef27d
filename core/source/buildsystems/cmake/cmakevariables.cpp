// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakestate.h"

#include <set>

namespace portside {
namespace {

void setCommand(CMakeState& state, const QStringList& arguments)
{
    const QString name = arguments.value(0);
    const bool isForced = arguments.size() > 4 && arguments.last() == "FORCE";
    const qsizetype cache = arguments.size() - (isForced ? 4 : 3);
    if (cache > 0 && arguments[cache] == "CACHE") {
        const QString value = arguments.mid(1, cache - 1).join(';');
        const bool overwrites = isForced || arguments[cache + 1] == "INTERNAL";
        if (overwrites || !state.cache.contains(name))
            state.setInCache(name, value);
        // Most projects predate policy CMP0126, and count on the new entry being seen.
        if (overwrites)
            state.set(name, std::nullopt);
        if (arguments[cache + 1] == "BOOL")
            state.possibleSwitches.append({name, isCMakeFalse(value) ? "ON" : "OFF"});
        return;
    }
    const bool isForParent = arguments.size() > 1 && arguments.last() == "PARENT_SCOPE";
    const QStringList items = arguments.mid(1, arguments.size() - (isForParent ? 2 : 1));
    const std::optional<QString> value = items.isEmpty() ? std::nullopt : std::optional(items.join(';'));
    if (name.startsWith("ENV{"))
        state.setInCache(name, value.value_or(QString()));
    else if (isForParent)
        state.setInParent(name, value);
    else
        state.set(name, value);
}

void unsetCommand(CMakeState& state, const QStringList& arguments)
{
    if (arguments.value(1) == "CACHE")
        state.cache.remove(arguments[0]);
    else
        setCommand(state, arguments);
}

void optionCommand(CMakeState& state, const QStringList& arguments)
{
    const QString name = arguments.value(0);
    if (state.find(name))
        return;
    const bool isOff = isCMakeFalse(arguments.value(2));
    state.setInCache(name, isOff ? "OFF" : "ON");
    state.possibleSwitches.append({name, isOff ? "ON" : "OFF"});
}

void parseArgumentsCommand(CMakeState& state, const QStringList& arguments)
{
    const bool isFromArgv = arguments.value(0) == "PARSE_ARGV";
    const QStringList own = arguments.mid(isFromArgv ? 2 : 0);
    const QString prefix = own.value(0) + '_';
    const QStringList options = splitCMakeList(own.value(1));
    const QStringList singles = splitCMakeList(own.value(2));
    const QStringList keywords = options + singles + splitCMakeList(own.value(3));
    QStringList given = splitCMakeList(own.mid(4).join(';'));
    for (int index = arguments.value(1).toInt(); isFromArgv && index < state.value("ARGC").toInt(); ++index) {
        state.charge(sizeof(QString));
        given.append(state.value("ARGV" + QString::number(index)));
    }
    state.charge(keywords.size() * given.size());

    const auto groups = argumentsByKeyword(given, keywords);
    QStringList unparsed = groups[{}];
    for (const QString& keyword : keywords) {
        const QStringList values = groups[keyword];
        const qsizetype taken = options.contains(keyword) ? 0 : singles.contains(keyword) ? 1 : values.size();
        unparsed += values.mid(taken);
        if (options.contains(keyword))
            state.set(prefix + keyword, groups.contains(keyword) ? "TRUE" : "FALSE");
        else
            state.set(prefix + keyword,
                      values.isEmpty() ? std::nullopt : std::optional(values.mid(0, taken).join(';')));
    }
    state.set(prefix + "UNPARSED_ARGUMENTS", unparsed.isEmpty() ? std::nullopt : std::optional(unparsed.join(';')));
}

void separateArgumentsCommand(CMakeState& state, const QStringList& arguments)
{
    const QString name = arguments.value(0);
    state.set(name, arguments.size() == 1 ? state.value(name).replace(' ', ';')
                                          : splitCommand(arguments.mid(2).join(' ')).join(';'));
}

void transformList(CMakeState& state, const QString& name, const QStringList& arguments)
{
    static const QHash<QString, int> operandCounts{{"APPEND", 1}, {"PREPEND", 1}, {"REPLACE", 2}};
    const QString action = arguments.value(0);
    const QString operand = arguments.value(1);
    const auto rest =
        argumentsByKeyword(arguments.mid(1 + operandCounts.value(action)), {"AT", "REGEX", "OUTPUT_VARIABLE"});
    const QRegularExpression selector = state.regex(rest["REGEX"].value(0));
    QStringList items = state.list(name);
    for (qsizetype index = 0; index < items.size(); ++index) {
        QString& item = items[index];
        const bool isAt =
            rest["AT"].contains(QString::number(index)) || rest["AT"].contains(QString::number(index - items.size()));
        if (rest.contains("AT") ? !isAt : !item.contains(selector))
            continue;
        state.charge(operand.size());
        if (action == "APPEND" || action == "PREPEND") {
            item.insert(action == "APPEND" ? item.size() : 0, operand);
            continue;
        }
        const QString result = "list item";
        cmakeStringCommands()["string"](
            state, action == "REPLACE" ? QStringList{"REGEX", action, operand, arguments.value(2), result, item}
                                       : QStringList{action, item, result});
        item = state.value(result);
    }
    state.set(rest["OUTPUT_VARIABLE"].value(0, name), items.join(';'));
}

qsizetype positionIn(const QStringList& items, const QString& index)
{
    return index.toInt() < 0 ? index.toInt() + items.size() : index.toInt();
}

/// For the subcommands that leave the list as it is, and set the last argument.
std::optional<QString> queryList(CMakeState& state, const QString& action, const QStringList& items,
                                 const QStringList& operands)
{
    if (action == "LENGTH")
        return QString::number(items.size());
    if (action == "FIND")
        return QString::number(items.indexOf(operands.value(0)));
    if (action == "SUBLIST")
        return items.mid(operands.value(0).toInt(), operands.value(1).toInt()).join(';');
    if (action == "JOIN") {
        state.charge(items.size() * operands.value(0).size());
        return items.join(operands.value(0));
    }
    if (action != "GET")
        return std::nullopt;
    QStringList found;
    for (const QString& index : operands.mid(0, operands.size() - 1)) {
        found.append(items.value(positionIn(items, index), "NOTFOUND"));
        state.charge(found.last().size());
    }
    return found.join(';');
}

void editList(CMakeState& state, const QString& action, QStringList& items, const QStringList& operands)
{
    if (action == "PREPEND" || action == "INSERT") {
        const qsizetype position =
            action == "INSERT" ? std::clamp<qsizetype>(positionIn(items, operands.value(0)), 0, items.size()) : 0;
        items = items.mid(0, position) + operands.mid(action == "INSERT" ? 1 : 0) + items.mid(position);
    } else if (action == "REMOVE_ITEM") {
        const QSet<QString> unwanted(operands.begin(), operands.end());
        items.removeIf([&](const QString& item) { return unwanted.contains(item); });
    } else if (action == "REMOVE_AT") {
        std::set<qsizetype> positions;
        for (const QString& index : operands)
            positions.insert(positionIn(items, index));
        QStringList kept;
        for (qsizetype index = 0; index < items.size(); ++index) {
            if (!positions.contains(index))
                kept.append(items[index]);
        }
        items = kept;
    } else if (action == "REMOVE_DUPLICATES") {
        items.removeDuplicates();
    } else if (action == "FILTER") {
        const QRegularExpression pattern = state.regex(operands.value(2));
        items.removeIf([&](const QString& item) { return item.contains(pattern) == (operands.value(0) == "EXCLUDE"); });
    } else if (action == "POP_FRONT" || action == "POP_BACK") {
        for (const QString& name : operands.isEmpty() ? QStringList{"list item"} : operands) {
            if (items.isEmpty())
                state.set(name, std::nullopt);
            else
                state.set(name, action == "POP_FRONT" ? items.takeFirst() : items.takeLast());
        }
    } else if (action == "SORT") {
        items.sort(operands.contains("INSENSITIVE") ? Qt::CaseInsensitive : Qt::CaseSensitive);
        if (operands.contains("NATURAL"))
            std::ranges::stable_sort(items,
                                     [](const QString& a, const QString& b) { return compareCMakeVersions(a, b) < 0; });
    }
    if (action == "REVERSE" || (action == "SORT" && operands.contains("DESCENDING")))
        std::ranges::reverse(items);
}

void listCommand(CMakeState& state, const QStringList& arguments)
{
    const QString action = arguments.value(0);
    const QString name = arguments.value(1);
    const QStringList operands = arguments.mid(2);
    if (action == "APPEND")
        return operands.isEmpty() ? void() : state.append(name, operands.join(';'), ";");
    if (action == "TRANSFORM")
        return transformList(state, name, operands);
    QStringList items = state.list(name);
    if (const std::optional<QString> result = queryList(state, action, items, operands))
        return state.set(arguments.last(), result);
    editList(state, action, items, operands);
    state.set(name, items.join(';'));
}

void enableLanguageCommand(CMakeState& state, const QStringList& languages)
{
    for (const QString& language : languages) {
        state.languages.insert(language);
        state.set("CMAKE_" + language + "_COMPILER_LOADED", "1");
        state.appendProperty(state.globalProperties, "ENABLED_LANGUAGES", {language});
    }
    if (languages.contains("CUDA") && !state.isOn("CMAKE_CUDA_COMPILER"))
        state.setInCache("CMAKE_CUDA_COMPILER", "/usr/local/cuda/bin/nvcc");
}

void projectCommand(CMakeState& state, const QStringList& arguments)
{
    const QString name = arguments.value(0);
    const auto groups = argumentsByKeyword(arguments.mid(1), {"VERSION", "DESCRIPTION", "HOMEPAGE_URL", "LANGUAGES"});
    const bool isTop = state.directory == &state.directories.front();
    CMakeProperties values{{"_SOURCE_DIR", state.directory->source},
                           {"_BINARY_DIR", state.directory->binary},
                           {"_IS_TOP_LEVEL", isTop ? "ON" : "OFF"},
                           {"_DESCRIPTION", groups["DESCRIPTION"].value(0)}};
    if (const QString version = groups["VERSION"].value(0); !version.isEmpty()) {
        values.insert("_VERSION", version);
        const QStringList parts{"MAJOR", "MINOR", "PATCH", "TWEAK"};
        for (int index = 0; index < parts.size(); ++index)
            values.insert("_VERSION_" + parts[index], version.section('.', index, index));
    }
    state.set("PROJECT_NAME", name);
    if (isTop)
        state.setInCache("CMAKE_PROJECT_NAME", name);
    for (const auto& [suffix, value] : values.asKeyValueRange()) {
        state.set("PROJECT" + suffix, value);
        state.setInCache(name + suffix, value);
        if (isTop)
            state.setInCache("CMAKE_PROJECT" + suffix, value);
    }
    const QStringList languages = groups[{}] + groups["LANGUAGES"] + groups["VERSION"].mid(1);
    enableLanguageCommand(state, languages.isEmpty() ? QStringList{"C", "CXX"} : languages);
}

// For the stand-ins of CMake's modules: sets a result that only running something could tell.
void guessCommand(CMakeState& state, const QStringList& arguments)
{
    state.isGuessing = true;
    state.setInCache(arguments.value(0), arguments.value(1));
}

} // namespace

CMakeCommands cmakeVariableCommands()
{
    return {{"set", setCommand},
            {"unset", unsetCommand},
            {"option", optionCommand},
            {"list", listCommand},
            {"cmake_parse_arguments", parseArgumentsCommand},
            {"separate_arguments", separateArgumentsCommand},
            {"project", projectCommand},
            {"enable_language", enableLanguageCommand},
            {"portside_guess", guessCommand}};
}

} // namespace portside
