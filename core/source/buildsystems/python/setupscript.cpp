// SPDX-License-Identifier: GPL-3.0-or-later
#include "setupscript.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/buildsystems/shell/shellsession.h"

namespace portside {

SetupScript::SetupScript(BuildReading& reading, const QStringList& switches)
    : BuildEvaluator(reading, BuildLanguage::Python), m_folder(folderOf(reading.topPath())), m_environment(newDict()),
      m_commandLine(newList(QStringList{reading.topPath(), "build_ext"} + switches.filter("--"))),
      m_searchPath(newList(QStringList{m_folder, reading.tree().root()})),
      m_compiler(newObject(
          "compiler", {{"compiler_type", Value::ofText("unix")}, {"_compile", Value::unknown("compiler._compile")}}))
{
    const QHash<QString, QString> environment = assumedEnvironment();
    for (const QString& name : sortedUnique(environment.keys()))
        setItem(m_environment, Value::ofText(name), Value::ofText(environment[name]));
    for (const QString& setting : switches.filter("="))
        setItem(m_environment, Value::ofText(setting.section('=', 0, 0)), Value::ofText(setting.section('=', 1)));
}

void SetupScript::run()
{
    const Value module = loadModule(reading().topPath(), "__main__");
    if (m_setup)
        setUp(*std::exchange(m_setup, {}));
    else if (reading().description().commands.isEmpty())
        callLoaders(module);
    for (const Value& extension : std::exchange(m_extensions, {}))
        addCommands(extension, m_folder);
}

BuildValue SetupScript::loadModule(const QString& path, const QString& name)
{
    if (!m_modules.contains(path)) {
        const Value module =
            newObject("module", {{"__file__", Value::ofText(path)}, {"__name__", Value::ofText(name)}});
        m_modules.insert(path, module);
        runFile(path, module);
    }
    return m_modules[path];
}

// The repository's own modules are evaluated, up to a number, as a package's import may lead to all of its code.
BuildValue SetupScript::importName(const QString& name)
{
    constexpr qsizetype mostModules = 12;
    static const QRegularExpression library(R"(^(os|sys|re|glob|torch|setuptools|distutils|numpy|pathlib|platform)\b)");
    const qsizetype dots = std::ranges::find_if(name, [](QChar c) { return c != '.'; }) - name.begin();
    const QStringList parts = name.mid(dots).split('.');
    const QString here = folderOf(scope().attribute("__file__").value_or(Value()).toText());
    const QStringList folders =
        dots > 0 ? QStringList{here + QString("/..").repeated(dots - 1)} : textsOf(m_searchPath);
    for (const QString& folder : name.contains(library) ? QStringList() : folders) {
        // The last part may be a module, or a name within one.
        for (const qsizetype count : {parts.size(), parts.size() - 1}) {
            for (const char* suffix : {".py", "/__init__.py"}) {
                const QString path = absolute(folder + '/' + parts.first(count).join('/') + suffix);
                if (count == 0 || !reading().isFile(path) ||
                    (m_modules.size() >= mostModules && !m_modules.contains(path)))
                    continue;
                const Value module = loadModule(path, name);
                return count == parts.size() ? module : attributeOf(module, parts.last());
            }
        }
    }
    if (namesOtherAccelerator(parts.first()))
        raise();
    return externalValue(name);
}

// A module may compile its extension only once a function of it is called.
void SetupScript::callLoaders(const Value& scope)
{
    const StepBudget::Level level(budget());
    static const QRegularExpression loader(R"(^(\w+_)?load$|\.cu$)");
    const QHash<QString, Value> members = scope.object->attributes;
    for (const QString& name : sortedUnique(members.keys())) {
        if (members[name].kind == Kind::Class && scope.kind != Kind::Class)
            callLoaders(members[name]);
        else if (members[name].kind == Kind::Function && mentions(members[name].object->code, loader))
            call(members[name], {});
    }
}

std::optional<BuildValue> SetupScript::callBuildFunction(const QString& name, const CallArguments& arguments)
{
    static const QRegularExpression extension(R"((^|\.)(CUDA|Cpp|Pybind11)?Extension$)");
    static const QRegularExpression process(
        R"(^(subprocess\.(run|call|check_\w+|Popen|getoutput)|os\.(system|popen))$|\.spawn$)");
    const QString last = name.section('.', -1);
    // PaddlePaddle's builder has the names of PyTorch's, but renames no source.
    const QString builder = name.startsWith("paddle.") ? "Paddle" : "";
    if (name.contains(extension))
        return newExtension(builder + last, arguments);
    // A subclass of Extension passes its sources on.
    if (last == "__init__" && (name.contains("Extension") || name.startsWith("super"))) {
        CallArguments passed = arguments;
        passed.positional.removeIf([](const Value& each) { return each.isObject("instance"); });
        return passed.at(1, "sources").kind == Kind::List ? newExtension("Extension", passed) : Value();
    }
    if (last == "cythonize")
        return arguments.at(0);
    if (name.contains(process))
        return runProcess(last, arguments);
    if (name == "compiler._compile")
        m_compilerOptions = arguments.at(4);
    else if (name.endsWith("cpp_extension.load"))
        loadExtension(builder + "CUDAExtension", arguments);
    else if (last == "setup")
        m_setup = arguments;
    else
        return std::nullopt;
    return Value();
}

BuildValue SetupScript::newExtension(const QString& type, const CallArguments& arguments)
{
    const Value extension = newObject(type, arguments.keywords);
    const QStringList names{
        "name", "sources", "include_dirs", "define_macros", "undef_macros", "extra_compile_args", "libraries"};
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Value value = arguments.at(index < 5 ? index : -1, names[index]);
        extension.object->attributes.insert(names[index], value.kind == Kind::None ? newList(Values()) : value);
    }
    m_extensions.append(extension);
    return extension;
}

void SetupScript::loadExtension(const QString& type, const CallArguments& arguments)
{
    const Value options = newDict();
    setItem(options, Value::ofText("cxx"), arguments.at(2, "extra_cflags"));
    setItem(options, Value::ofText("nvcc"), arguments.at(3, "extra_cuda_cflags"));
    const Value sources = arguments.at(1, "sources");
    const Value extension =
        newExtension(type, {{arguments.at(0, "name"), sources, arguments.named("extra_include_paths")},
                            {{"extra_compile_args", options}}});
    m_extensions.removeLast();
    // Relative paths depend on where the user starts Python: beside the script, or in a folder above it.
    const QString source = textsOf(sources).value(0);
    QString folder = m_folder;
    while (folder.size() > reading().tree().root().size() && !reading().isFile(pathFrom(folder, source)))
        folder = folderOf(folder);
    addCommands(extension, folder);
}

// Runs the script's own build commands, as setuptools would.
void SetupScript::setUp(const CallArguments& arguments)
{
    static const QRegularExpression builds("^(build|install|develop)");
    const Values given = flattened(arguments.named("ext_modules"));
    const auto isExtension = [](const Value& each) {
        return each.kind == Kind::Object && each.text.endsWith("Extension");
    };
    if (std::ranges::all_of(given, isExtension))
        m_extensions = given;
    for (const Value& pair : pairsOf(arguments.named("cmdclass"))) {
        const Value type = pair.items().last();
        if (type.kind != Kind::Class || !pair.items().first().toText().contains(builds))
            continue;
        const Value command = newObject("instance", {{"extensions", newList(given)}, {"compiler", m_compiler}});
        command.object->parent = type.object;
        callMethod(command, "run", {});
        callMethod(command, "build_extensions", {});
        for (const Value& extension : given)
            callMethod(command, "build_extension", {{extension}});
    }
}

void SetupScript::addCommands(const Value& extension, const QString& folder)
{
    const auto member = [&](const char* name) { return extension.attribute(name).value_or(Value::none()); };
    const QString name = member("name").toText().replace(Value::gap, '_');
    QStringList common;
    if (extension.isObject("CUDAExtension") || extension.isObject("CppExtension"))
        common << "-DTORCH_EXTENSION_NAME=" + name.section('.', -1);
    for (const QString& path : textsOf(member("include_dirs")))
        common << "-I" + path;
    for (const Value& macro : member("define_macros").items())
        common << "-D" + textsOf(macro).join('=');
    for (const QString& macro : textsOf(member("undef_macros")))
        common << "-U" + macro;
    if (member("cxx_std").kind != Kind::None)
        common << "-std=c++" + member("cxx_std").toText();

    for (const QString& source : textsOf(member("sources"))) {
        const std::optional<Dialect> dialect = dialectOfPath(source);
        const bool isCuda = dialect == Dialect::Cuda || source.endsWith(".cuh");
        if (source.contains(Value::gap))
            reading().markIncomplete();
        Value options = member("extra_compile_args");
        if (const Value wrapper = *m_compiler.attribute("_compile"); wrapper.kind == Kind::Function) {
            const Value suffix = Value::ofText(source.mid(source.lastIndexOf('.')));
            const Value copy = options.kind == Kind::List ? newList(options.items()) : options;
            m_compilerOptions = options;
            call(wrapper, {{Value(), Value::ofText(source), suffix, newList(Values()), copy, newList(Values())}});
            options = m_compilerOptions;
        }
        // A dict has the options for nvcc, and those for the host compiler under any other name.
        for (const Value& pair : pairsOf(options)) {
            const QString compiler = pair.items().first().toText();
            if ((compiler == "nvcc") == isCuda && (isCuda || compiler == "cxx" || compiler.startsWith('g')))
                options = pair.items().last();
        }
        QStringList arguments{isCuda ? "nvcc" : dialect == Dialect::C ? "cc" : "c++"};
        arguments += common + (options.kind == Kind::Dict ? QStringList() : textsOf(options));
        if (source.endsWith(".cuh"))
            arguments << "-x" << "cu";
        reading().addCommand(folder, withoutGaps(arguments << "-c" << source), {.target = name});
    }
}

BuildValue SetupScript::runProcess(const QString& name, const CallArguments& arguments)
{
    const Value command = arguments.at(0, "args");
    const auto addCommand = [this](const QString& folder, QStringList words) {
        // A compiler that the script looks for in a way of its own.
        if (words.first().contains(Value::gap) && words.join(' ').contains(".cu"))
            words.first() = "nvcc";
        reading().addCommand(folder, withoutGaps(words));
        return true;
    };
    const Value folder = arguments.named("cwd");
    ShellSession shell(reading(), folder.isTextual() ? absolute(folder.text) : m_folder, assumedEnvironment(),
                       addCommand);
    const QString text = shell.run(command.kind == Kind::List ? joinCommand(textsOf(command)) : command.toText());
    Value output = text.isEmpty() ? Value() : Value::ofText(text);
    const Value status = Value::ofNumber(shell.succeeded() ? 0 : 1);
    if (name.startsWith("check_") && !shell.succeeded())
        raise();
    if (name.endsWith("output"))
        return output;
    return name.endsWith("call") || name == "system" ? status
                                                     : newObject("file", {{"stdout", output}, {"returncode", status}});
}

} // namespace portside
