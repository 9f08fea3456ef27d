// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakestate.h"

#include "core/base/util/lists.h"

namespace portside {
namespace {

void declareTarget(CMakeState& state, const QStringList& arguments, bool isLibrary)
{
    static const QStringList kinds{"STATIC", "SHARED", "MODULE", "OBJECT", "INTERFACE", "UNKNOWN"};
    static const QStringList modifiers{"IMPORTED", "GLOBAL", "WIN32", "MACOSX_BUNDLE", "EXCLUDE_FROM_ALL"};
    if (arguments.value(1) == "ALIAS") {
        if (CMakeTarget* target = state.target(arguments.value(2)))
            state.targetsByName.insert(arguments[0], target);
        return;
    }
    QString kind = state.isOn("BUILD_SHARED_LIBS") ? "SHARED" : "STATIC";
    QStringList sources = arguments.mid(1);
    while (kinds.contains(sources.value(0)) || modifiers.contains(sources.value(0))) {
        const QString word = sources.takeFirst();
        kind = kinds.contains(word) ? word : kind;
    }
    CMakeTarget& target = state.addTarget(arguments.value(0), isLibrary ? kind + "_LIBRARY" : QString("EXECUTABLE"),
                                          kind != "INTERFACE" && !arguments.contains("IMPORTED"));
    state.appendProperty(target.properties, "SOURCES", sources);
}

/// An argument may hold a list. Relative paths become absolute, except within generator expressions.
QStringList absoluteItems(CMakeState& state, const QStringList& arguments)
{
    int depth = 0;
    return mapped(splitCMakeList(arguments.join(';')), [&](const QString& item) {
        const bool isPlain = depth == 0 && !item.startsWith("$<");
        depth = std::max(0, depth + int(item.count("$<") - item.count('>')));
        state.charge(state.directory->source.size());
        return !isPlain || item.startsWith('/') ? item : state.directory->source + '/' + item;
    });
}

/// For the commands of the form `target_x(target PRIVATE items PUBLIC items INTERFACE items)`.
void addToTarget(CMakeState& state, const QStringList& arguments, const QString& property, bool holdsPaths = false)
{
    static const QStringList scopes{"PRIVATE", "PUBLIC", "INTERFACE", "LINK_PRIVATE", "LINK_PUBLIC"};
    CMakeTarget* target = state.target(arguments.value(0));
    if (!target)
        return;
    const auto add = [&](const QString& scope, const QString& name, const QStringList& items) {
        const bool before = arguments.mid(1, 2).contains("BEFORE");
        if (scope != "INTERFACE")
            state.appendProperty(target->properties, name, items, before);
        if (!scope.endsWith("PRIVATE"))
            state.appendProperty(target->properties, "INTERFACE_" + name, items, before);
    };
    // Only target_link_libraries has items without a scope.
    QList<std::pair<QString, QStringList>> groups{{"PUBLIC", {}}};
    for (const QString& argument : arguments.mid(1)) {
        if (scopes.contains(argument))
            groups.append({argument, {}});
        else if (groups.size() > 1 || property == "LINK_LIBRARIES")
            groups.last().second.append(argument);
    }
    for (const auto& [scope, items] : std::as_const(groups)) {
        const auto fileSet = argumentsByKeyword(items, {"FILE_SET", "BASE_DIRS", "FILES"});
        if (fileSet.contains("FILE_SET"))
            add(scope, "INCLUDE_DIRECTORIES", absoluteItems(state, fileSet.value("BASE_DIRS", {"."})));
        else
            add(scope, property, holdsPaths ? absoluteItems(state, items) : items);
        if (arguments.value(1) == "SYSTEM")
            add(scope, "SYSTEM_INCLUDE_DIRECTORIES", absoluteItems(state, items));
    }
}

void includeDirectoriesCommand(CMakeState& state, const QStringList& arguments)
{
    QStringList folders = arguments;
    const bool before = folders.removeAll("BEFORE") > 0;
    folders.removeAll("AFTER");
    folders.removeAll("SYSTEM");
    folders = absoluteItems(state, folders);
    state.appendProperty(state.directory->properties, "INCLUDE_DIRECTORIES", folders, before);
    state.charge(std::ssize(state.targets));
    for (CMakeTarget& target : state.targets) {
        if (target.directory == state.directory && target.compiles)
            state.appendProperty(target.properties, "INCLUDE_DIRECTORIES", folders, before);
    }
}

void addDefinitionsCommand(CMakeState& state, const QStringList& arguments)
{
    static const QRegularExpression definition(R"(^[-/]D\w+(=[^ ]*|=".*")?$)");
    for (const QString& flag : arguments) {
        if (flag.contains(definition))
            state.appendProperty(state.directory->properties, "COMPILE_DEFINITIONS", {flag.mid(2)});
        else
            state.appendProperty(state.directory->properties, "DEFINITION_FLAGS", {flag});
    }
}

void removeDefinitionsCommand(CMakeState& state, const QStringList& arguments)
{
    for (const char* property : {"COMPILE_DEFINITIONS", "DEFINITION_FLAGS"}) {
        QStringList items = splitCMakeList(state.directory->properties.value(property));
        state.charge(items.size() * arguments.size());
        items.removeIf(
            [&](const QString& item) { return arguments.contains(item) || arguments.contains("-D" + item); });
        state.directory->properties.insert(property, items.join(';'));
    }
}

/// Null if there is no such owner. The pointer is valid until the next call.
CMakeProperties* propertiesOf(CMakeState& state, const QString& scope, const QString& name)
{
    if (scope == "TARGET")
        return state.target(name) ? &state.target(name)->properties : nullptr;
    if (scope == "SOURCE")
        return &state.sourceProperties[state.sourcePath(name)];
    if (scope != "DIRECTORY")
        return scope == "GLOBAL" ? &state.globalProperties : nullptr;
    state.charge(std::ssize(state.directories));
    const auto found = std::ranges::find(state.directories, state.sourcePath(name), &CMakeDirectory::source);
    return found == state.directories.end() ? nullptr : &found->properties;
}

void setPropertyCommand(CMakeState& state, const QStringList& arguments)
{
    const qsizetype keyword = arguments.indexOf("PROPERTY");
    if (keyword < 1)
        return;
    const auto groups =
        argumentsByKeyword(arguments.mid(1, keyword - 1), {"APPEND", "APPEND_STRING", "DIRECTORY", "TARGET_DIRECTORY"});
    const QString property = arguments.value(keyword + 1);
    const QStringList values = arguments.mid(keyword + 2);
    for (const QString& name : groups.value({}, {QString()})) {
        CMakeProperties* properties = propertiesOf(state, arguments[0], name);
        if (!properties)
            continue;
        const QString earlier = groups.contains("APPEND_STRING") ? properties->value(property) : QString();
        if (!groups.contains("APPEND"))
            properties->remove(property);
        state.appendProperty(*properties, property, {earlier + values.join(';')});
    }
}

void setProperties(CMakeState& state, const QString& scope, const QStringList& arguments)
{
    const qsizetype keyword = arguments.indexOf("PROPERTIES");
    for (qsizetype index = keyword + 1; keyword >= 0 && index + 1 < arguments.size(); index += 2) {
        state.charge(keyword * qsizetype(sizeof(QString)));
        setPropertyCommand(state, QStringList{scope} + arguments.mid(0, keyword)
                                      << "PROPERTY" << arguments.mid(index, 2));
    }
}

void getProperty(CMakeState& state, const QString& output, const CMakeProperties* properties, const QString& property,
                 const QString& fallback)
{
    state.set(output, properties ? properties->value(property, fallback) : fallback);
}

void getPropertyCommand(CMakeState& state, const QStringList& arguments)
{
    const qsizetype keyword = arguments.indexOf("PROPERTY");
    const QString property = arguments.value(keyword + 1);
    const CMakeProperties* properties = propertiesOf(state, arguments.value(1), keyword > 2 ? arguments[2] : QString());
    if (const QString question = arguments.value(keyword + 2); question == "SET" || question == "DEFINED")
        state.set(arguments.value(0), properties && properties->contains(property) ? "1" : "0");
    else
        getProperty(state, arguments.value(0), properties, property, {});
}

void addToDirectory(CMakeState& state, const QStringList& arguments, const QString& property)
{
    state.appendProperty(state.directory->properties, property, arguments);
}

} // namespace

CMakeCommands cmakeTargetCommands()
{
    using S = CMakeState&;
    using A = const QStringList&;
    return {
        {"add_library", [](S state, A all) { declareTarget(state, all, true); }},
        {"add_executable", [](S state, A all) { declareTarget(state, all, false); }},
        {"target_sources", [](S state, A all) { addToTarget(state, all, "SOURCES", true); }},
        {"target_include_directories", [](S state, A all) { addToTarget(state, all, "INCLUDE_DIRECTORIES", true); }},
        {"target_compile_definitions", [](S state, A all) { addToTarget(state, all, "COMPILE_DEFINITIONS"); }},
        {"target_compile_options", [](S state, A all) { addToTarget(state, all, "COMPILE_OPTIONS"); }},
        {"target_compile_features", [](S state, A all) { addToTarget(state, all, "COMPILE_FEATURES"); }},
        {"target_precompile_headers", [](S state, A all) { addToTarget(state, all, "PRECOMPILE_HEADERS"); }},
        {"target_link_libraries", [](S state, A all) { addToTarget(state, all, "LINK_LIBRARIES"); }},
        {"include_directories", includeDirectoriesCommand},
        {"add_definitions", addDefinitionsCommand},
        {"remove_definitions", removeDefinitionsCommand},
        {"add_compile_definitions", [](S state, A all) { addToDirectory(state, all, "COMPILE_DEFINITIONS"); }},
        {"add_compile_options", [](S state, A all) { addToDirectory(state, all, "COMPILE_OPTIONS"); }},
        {"link_libraries", [](S state, A all) { addToDirectory(state, all, "LINK_LIBRARIES"); }},
        {"set_property", setPropertyCommand},
        {"set_target_properties", [](S state, A all) { setProperties(state, "TARGET", all); }},
        {"set_source_files_properties", [](S state, A all) { setProperties(state, "SOURCE", all); }},
        {"set_directory_properties", [](S state, A all) { setProperties(state, "DIRECTORY", all); }},
        {"get_property", getPropertyCommand},
        {"get_target_property",
         [](S state, A all) {
             getProperty(state, all.value(0), propertiesOf(state, "TARGET", all.value(1)), all.value(2),
                         all.value(0) + "-NOTFOUND");
         }},
        {"get_source_file_property",
         [](S state, A all) {
             getProperty(state, all.value(0), propertiesOf(state, "SOURCE", all.value(1)), all.value(all.size() - 1),
                         "NOTFOUND");
         }},
        {"get_directory_property", [](S state, A all) {
             const QString folder = all.value(1) == "DIRECTORY" ? all.value(2) : QString();
             getProperty(state, all.value(0), propertiesOf(state, "DIRECTORY", folder), all.value(all.size() - 1), {});
         }}};
}

} // namespace portside
