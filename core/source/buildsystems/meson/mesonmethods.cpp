// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/files.h"
#include "mesonproject.h"

#include <QDir>

namespace portside {

BuildValue MesonProject::callExternalMethod(const Value& self, const QString& name, const CallArguments& arguments)
{
    const Value first = arguments.at(0);
    if (self.kind == Kind::Dict && name.startsWith("set")) {
        const Value value = arguments.at(1);
        setItem(self, first,
                name == "set10"        ? Value::ofNumber(value.isTrue() ? 1 : 0)
                : name == "set_quoted" ? Value::ofText('"' + value.toText().replace('"', "\\\"") + '"')
                                       : value);
        return {};
    }
    if (self.isNumeric() && name == "to_int")
        return Value::ofNumber(self.number);
    if (self.isNumeric() && name == "to_string")
        return first.isTextual() ? arguments.at(self.isTrue() ? 0 : 1) : Value::ofText(self.toText().toLower());
    if (self.isObject("meson"))
        return callMesonMethod(name, arguments);
    if (self.isObject("compiler"))
        return callCompilerMethod(self, name, arguments);
    if (self.isObject("fs"))
        return callFileSystemMethod(name, textsOf(first).value(0));
    if (self.isObject("machine"))
        return Value::ofText(name == "endian" ? "little" : name.startsWith("cpu") ? "x86_64" : "linux");
    if (self.isObject("feature")) {
        const QString state = self.attribute("state")->toText();
        if (name == "enabled" || name == "disabled" || name == "auto" || name == "allowed")
            return Value::ofBool(name == "allowed" ? state != "disabled" : state == name);
        const bool disables = name == "require" ? !first.isTrue() : name.startsWith("disable") && first.isTrue();
        return disables && state == "auto" ? newObject("feature", {{"state", Value::ofText("disabled")}}) : self;
    }
    if (self.isObject("generator") && name == "process") {
        for (const Value& input : flattened(newList(arguments.positional)))
            addCustomCommand(*self.attribute("command"), input);
        return newList(Values());
    }
    if (name == "extension_module")
        return addTarget(arguments);
    if (name == "find_installation" || name == "partial_dependency" || name == "as_system")
        return self;
    if (name == "get_variable" && self.isObject("subproject"))
        return self.attribute(first.toText()).value_or(arguments.at(1));
    if (name == "version" && self.attribute("name").value_or(Value()).text.contains("cuda"))
        return Value::ofText(assumedCudaVersion);
    if (name.startsWith("extract_"))
        return newList(Values());
    return self.attribute(name == "full_path" || name == "path" ? "name" : name).value_or(Value());
}

BuildValue MesonProject::callMesonMethod(const QString& name, const CallArguments& arguments)
{
    const QString top = folderOf(reading().topPath());
    const QString folder = name.startsWith("current_")   ? m_folder
                           : name.startsWith("project_") ? m_project.folder
                                                         : top;
    if (name.endsWith("_dir") || name.endsWith("_root"))
        return Value::ofText(name.contains("build") ? buildFolderFor(folder) : folder);
    if (name == "project_name" || name == "project_version")
        return Value::ofText(name == "project_name" ? m_project.name : m_project.version);
    if (name == "get_compiler")
        return newObject("compiler", {{"language", arguments.at(0)}});
    if (name == "is_subproject" || name == "is_cross_build" || name == "is_unity")
        return Value::ofBool(name == "is_subproject" && m_project.folder != top);
    return name.endsWith("_property") ? arguments.at(1) : Value();
}

// A test of the compiler passes, unless it is about a header that not every Linux machine with CUDA has.
BuildValue MesonProject::callCompilerMethod(const Value& compiler, const QString& name, const CallArguments& arguments)
{
    static const QRegularExpression usualHeader(
        R"(^(cu|nv|std|sys/|linux/|net|arpa/|\w+$|(unistd|fcntl|dlfcn|pthread|inttypes|math|time|errno|malloc|omp|strings?|\w+intrin)\.h$))");
    const bool isCuda = compiler.attribute("language")->toText() == "cuda";
    if (name == "get_id" || name == "get_argument_syntax")
        return Value::ofText(isCuda ? "nvcc" : "gcc");
    if (name == "version" && isCuda)
        return Value::ofText(assumedCudaVersion);
    if (name == "find_library")
        return lookUp(name, arguments);
    if (name == "has_header" || name == "check_header" || name == "has_header_symbol")
        return Value::ofBool(arguments.text(0).contains(usualHeader));
    if (name == "get_supported_arguments" || name == "first_supported_argument")
        return newList(flattened(newList(arguments.positional)).mid(0, name.startsWith("first") ? 1 : -1));
    return name.startsWith("has_") || name == "compiles" || name == "links" ? Value::ofBool(true) : Value();
}

BuildValue MesonProject::callFileSystemMethod(const QString& name, const QString& path)
{
    const QString absolute = pathFrom(m_folder, path);
    if (name == "exists" || name == "is_dir" || name == "is_file")
        return Value::ofBool(reading().exists(absolute) &&
                             (name == "exists" || reading().isFolder(absolute) == (name == "is_dir")));
    if (name == "name" || name == "stem")
        return Value::ofText(name == "stem" ? QFileInfo(path).completeBaseName() : fileNameOf(path));
    if (name == "parent")
        return Value::ofText(folderOf(QDir::cleanPath(path)));
    const std::optional<QString> text = name == "read" ? reading().read(absolute) : std::nullopt;
    return text ? Value::ofText(*text) : Value();
}

} // namespace portside
