// SPDX-License-Identifier: GPL-3.0-or-later
#include "mesonproject.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/buildsystems/shell/shellsession.h"

namespace portside {

MesonProject::MesonProject(BuildReading& reading, const QStringList& switches)
    : BuildEvaluator(reading, BuildLanguage::Meson), m_switches(switches)
{
}

void MesonProject::run()
{
    runProject(folderOf(reading().topPath()));
}

BuildValue MesonProject::runProject(const QString& folder)
{
    if (m_subprojects.contains(folder))
        return m_subprojects[folder];
    const Value variables =
        newObject("subproject", {{"found", Value::ofBool(reading().isFile(folder + "/meson.build"))}});
    m_subprojects.insert(folder, variables);
    const QHash<QString, Value> builtIn{{"buildtype", Value::ofText("debug")},
                                        {"debug", Value::ofBool(true)},
                                        {"default_library", Value::ofText("shared")},
                                        {"prefix", Value::ofText("/usr/local")}};
    const Project outer = std::exchange(m_project, {.folder = folder, .options = builtIn});
    for (const char* name : {"/meson.options", "/meson_options.txt"})
        runFile(folder + name, newObject("scope"));
    runFolder(folder, variables);
    m_project = outer;
    return variables;
}

void MesonProject::runFolder(const QString& folder, const Value& variables)
{
    // Meson enters a folder only once.
    if (m_visited.contains(folder))
        return;
    m_visited.insert(folder);
    const QString outer = std::exchange(m_folder, folder);
    runFile(folder + "/meson.build", variables);
    m_folder = outer;
}

QString MesonProject::buildFolderFor(const QString& sourceFolder) const
{
    return pathFrom(buildFolderOf(reading().tree(), reading().description().topFile),
                    pathInside(folderOf(reading().topPath()), sourceFolder).value_or(QString()));
}

BuildValue MesonProject::externalValue(const QString& name)
{
    if (name == "true" || name == "false")
        return Value::ofBool(name == "true");
    return name == "meson" || name.endsWith("_machine") ? newObject(name.section('_', -1)) : Value::unknown(name);
}

void MesonProject::declareOption(const CallArguments& arguments)
{
    static const QRegularExpression aboutCuda("(?i)cuda|gpu|nvidia|nvcc");
    const QString name = arguments.text(0);
    const QString type = arguments.named("type").toText();
    const Value choices = arguments.named("choices");
    Value value = arguments.named("value");
    if (value.kind == Kind::None) {
        value = type == "boolean" ? Value::ofBool(true)
                : type == "array" ? newList(choices.items())
                                  : choices.items().value(0, Value::ofText(type == "feature" ? "auto" : ""));
    }
    if (type == "boolean" && value.isTextual())
        value = Value::ofBool(value.text == "true");
    m_project.options.insert(name, type == "feature" ? newObject("feature", {{"state", value}}) : value);
    if (name.contains(aboutCuda) && (type == "boolean" || type == "feature"))
        m_candidateSwitches.append("-D" + name + (type == "boolean" ? "=true" : "=enabled"));
    for (const QString& choice : textsOf(choices).filter(aboutCuda))
        m_candidateSwitches.append("-D" + name + '=' + choice);
}

// The new value has the type of the old one.
void MesonProject::setOption(const QString& setting)
{
    const QString text = setting.section('=', 1).trimmed();
    Value& option = m_project.options[setting.section('=', 0, 0).trimmed()];
    if (option.isObject("feature"))
        option = newObject("feature", {{"state", Value::ofText(text)}});
    else if (option.kind == Kind::List)
        option = newList(text.split(','));
    else if (option.isNumeric())
        option = option.kind == Kind::Bool ? Value::ofBool(text.toLower() == "true") : Value::ofNumber(text.toDouble());
    else
        option = Value::ofText(text);
}

void MesonProject::declareProject(const CallArguments& arguments)
{
    m_project.name = arguments.text(0);
    m_project.version = arguments.named("version").kind == Kind::Text ? arguments.named("version").text : "0";
    const Value defaults = arguments.named("default_options");
    for (const Value& setting : defaults.kind == Kind::Dict ? pairsOf(defaults) : flattened(defaults))
        setOption(textsOf(setting).join('='));
    for (const QString& setting : std::as_const(m_switches))
        setOption(setting.mid(2));
}

// What is required is taken as found. Of what is optional, only CUDA's parts and the system's are, as the headers of
// anything else may well be missing.
BuildValue MesonProject::lookUp(const QString& function, const CallArguments& arguments)
{
    static const QRegularExpression present(
        R"((?i)(^|/)(cu(da|blas|fft|rand|sparse|solver)\w*(-[\d.]+)?|nv\w+|p?threads?|openmp|m|dl|rt|python3?)$)");
    const QStringList names = textsOf(newList(arguments.positional));
    const QString name = names.value(0);
    const Value required = arguments.named("required");
    const QString state = required.attribute("state").value_or(Value()).toText();
    const bool isRequired =
        required.kind == Kind::None || (required.kind == Kind::Bool && required.isTrue()) || state == "enabled";
    const bool isFound = state != "disabled" && !name.isEmpty() && (isRequired || names.indexOf(present) >= 0);
    if (const QStringList fallback = textsOf(arguments.named("fallback")); fallback.size() == 2) {
        if (const auto own =
                runProject(pathFrom(m_project.folder, "subprojects/" + fallback[0])).attribute(fallback[1]))
            return *own;
    }
    if (isFound && function == "dependency" && !reading().description().packages.contains(name))
        reading().description().packages.append(name);
    return newObject("dependency", {{"found", Value::ofBool(isFound)},
                                    {"name", Value::ofText(name)},
                                    {"options", newList(name == "openmp" ? QStringList{"-fopenmp"} : QStringList())}});
}

BuildValue MesonProject::callExternal(const QString& name, const CallArguments& given)
{
    static const QRegularExpression target(
        R"(^(executable|(static_|shared_)?library|both_libraries|shared_module|build_target)$)");
    CallArguments arguments = given;
    for (const Value& pair : pairsOf(given.named("kwargs")))
        arguments.keywords.insert(pair.items().first().toText(), pair.items().last());
    const QString first = arguments.text(0);
    const Value all = newList(arguments.positional);
    if (name.contains(target))
        return addTarget(arguments);
    if (name == "files" || name == "include_directories")
        return newList(pathsOf(all), Kind::Path);
    if (name == "declare_dependency")
        return newDependency(arguments);
    if (name == "dependency" || name == "find_program")
        return lookUp(name, arguments);
    if (name == "subproject")
        return runProject(pathFrom(m_project.folder, "subprojects/" + first));
    if (name == "get_option")
        return m_project.options.value(first);
    if (name == "configuration_data")
        return newDict(pairsOf(arguments.at(0)));
    if (name == "configure_file" || name == "vcs_tag")
        return configureFile(arguments);
    if (name == "custom_target")
        return addCustomCommand(arguments.named("command"), arguments.named("input"));
    if (name == "generator")
        return newObject(name, {{"command", newList(Values{arguments.at(0), arguments.named("arguments")})}});
    if (name == "import")
        return newObject(first == "fs" ? first : "module");
    if (name == "add_languages")
        return Value::ofBool(!namesOtherAccelerator(first) && !first.startsWith("objc"));
    if (name == "get_variable" || name == "is_variable")
        return name == "is_variable" ? Value::ofBool(scope().attribute(first).has_value())
                                     : scope().attribute(first).value_or(arguments.at(1));
    if (name == "is_disabler")
        return Value::ofBool(false);
    if (name == "join_paths") {
        const QStringList parts = textsOf(all);
        return Value::ofText(std::accumulate(parts.begin(), parts.end(), QString(), joinedPath));
    }
    if (name == "run_command") {
        const auto wordOf = [](const Value& each) { return each.attribute("name").value_or(each).toText(); };
        ShellSession shell(reading(), m_folder);
        const QString output = shell.run(joinCommand(mapped(flattened(all), wordOf)));
        return newObject(
            "result", {{"stdout", Value::ofText(output)}, {"returncode", Value::ofNumber(shell.succeeded() ? 0 : 1)}});
    }
    if (name == "project") {
        declareProject(arguments);
    } else if (name == "option") {
        declareOption(arguments);
    } else if (name == "subdir") {
        const auto isFound = [](const Value& each) { return each.attribute("found").value_or(Value()).isTrue(); };
        if (std::ranges::all_of(flattened(arguments.named("if_found")), isFound))
            runFolder(pathFrom(m_folder, first), Value(scope()));
    } else if (name == "subdir_done") {
        leaveFile();
    } else if (name == "set_variable") {
        scope().object->attributes.insert(first, arguments.at(1));
    } else if (name == "add_project_arguments" || name == "add_global_arguments" ||
               name == "add_project_dependencies") {
        for (const QString& language : textsOf(arguments.named("language"))) {
            QStringList sources;
            if (name.endsWith("dependencies"))
                collect(all, m_project.arguments[language], sources);
            else
                m_project.arguments[language] += textsOf(all);
        }
    }
    return {};
}

} // namespace portside
