// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "mesonproject.h"

namespace portside {
namespace {

QString defineLine(const QString& name, const std::optional<BuildValue>& value)
{
    if (!value)
        return "/* #undef " + name + " */";
    if (value->kind == BuildValue::Kind::Bool)
        return (value->isTrue() ? "#define " : "#undef ") + name;
    return "#define " + name + ' ' + value->toText();
}

} // namespace

QStringList MesonProject::pathsOf(const Value& files)
{
    return mapped(textsOf(files), [this](const QString& name) { return pathFrom(m_folder, name); });
}

// Each folder also stands for its counterpart in the build folder, which holds the configured headers.
QStringList MesonProject::includeOptions(const Value& folders)
{
    QStringList options;
    for (const QString& folder : pathsOf(folders))
        options << "-I" + buildFolderFor(folder) << "-I" + folder;
    return options;
}

void MesonProject::collect(const Value& dependency, QStringList& options, QStringList& sources)
{
    for (const Value& each : flattened(dependency)) {
        options += textsOf(each.attribute("options").value_or(Value::none()));
        sources += textsOf(each.attribute("sources").value_or(Value::none()));
    }
    options.removeDuplicates();
}

BuildValue MesonProject::newDependency(const CallArguments& arguments)
{
    QStringList options =
        includeOptions(arguments.named("include_directories")) + textsOf(arguments.named("compile_args"));
    QStringList sources = pathsOf(arguments.named("sources"));
    collect(arguments.named("dependencies"), options, sources);
    return newObject("dependency", {{"options", newList(options)}, {"sources", newList(sources)}});
}

BuildValue MesonProject::addTarget(const CallArguments& arguments)
{
    const Value given = newList(arguments.positional.mid(1) << arguments.named("sources"));
    if (std::ranges::any_of(flattened(given),
                            [](const Value& each) { return each.isUnknown() || each.text.contains(Value::gap); }))
        reading().markIncomplete();
    QStringList sources = pathsOf(given);
    QStringList common = includeOptions(arguments.named("include_directories"));
    if (const Value implicit = arguments.named("implicit_include_directories");
        implicit.kind == Kind::None || implicit.isTrue())
        common = includeOptions(Value::ofText(".")) + common;
    collect(arguments.named("dependencies"), common, sources);

    const QHash<QString, Value> projectOptions = m_project.options;
    const Value overrides = arguments.named("override_options");
    for (const Value& setting : overrides.kind == Kind::Dict ? pairsOf(overrides) : flattened(overrides))
        setOption(textsOf(setting).join('='));
    const auto option = [this](const QString& name) { return m_project.options.value(name, Value::none()); };
    const QString noAssertions = option("b_ndebug").toText().toLower();
    if (noAssertions == "true" || (noAssertions == "if-release" && option("buildtype").toText() == "release"))
        common << "-DNDEBUG";
    for (const QString& source : std::as_const(sources)) {
        const std::optional<Dialect> dialect = dialectOfPath(source);
        const QString language = dialect == Dialect::Cuda ? "cuda" : dialect == Dialect::C ? "c" : "cpp";
        QStringList command{dialect == Dialect::Cuda ? "nvcc" : dialect == Dialect::C ? "cc" : "c++"};
        if (const Value standard = option(language + "_std"); standard.isTextual() && standard.text != "none")
            command << "-std=" + standard.text.section(',', 0, 0);
        command += common + m_project.arguments.value(language) + textsOf(arguments.named(language + "_args"));
        // Relative paths among the options assume a build folder beside the top meson.build.
        reading().addCommand(folderOf(reading().topPath()) + "/build", withoutGaps(command << "-c" << source),
                             {.target = arguments.text(0)});
    }
    m_project.options = projectOptions;
    return newObject("target");
}

BuildValue MesonProject::addCustomCommand(const Value& command, const Value& inputs)
{
    QStringList words;
    for (const Value& each : flattened(command)) {
        QString word = each.attribute("name").value_or(each).toText();
        words += word == "@INPUT@"
                     ? pathsOf(inputs)
                     : QStringList{word.replace("@CURRENT_SOURCE_DIR@", m_folder).replace("@OUTPUT@", "output")};
    }
    reading().addCommand(folderOf(reading().topPath()) + "/build", withoutGaps(words));
    return newList(Values());
}

BuildValue MesonProject::configureFile(const CallArguments& arguments)
{
    static const QRegularExpression field(R"(^[ \t]*#[ \t]*(?:meson|cmake)define[ \t]+(\w+).*$|@([\w-]+)@)",
                                          QRegularExpression::MultilineOption);
    const Value data = arguments.named("configuration");
    const std::optional<QString> pattern = reading().read(pathsOf(arguments.named("input")).value(0));
    QString text;
    if (pattern) {
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : field.globalMatch(*pattern)) {
            const QString name = match.captured(match.lastCapturedIndex());
            const std::optional<Value> value = itemOf(data, Value::ofText(name));
            const QString replacement = match.lastCapturedIndex() == 1 ? defineLine(name, value)
                                        : data.kind != Kind::Dict      ? match.captured()
                                        : value
                                            ? (value->isNumeric() ? Value::ofNumber(value->number) : *value).toText()
                                            : QString();
            budget().spendOnText(replacement.size());
            text += pattern->mid(end, match.capturedStart() - end) + replacement;
            end = match.capturedEnd();
        }
        text += pattern->mid(end);
    } else {
        text = "#pragma once\n";
        for (const Value& pair : pairsOf(data))
            text += defineLine(textsOf(pair).value(0), pair.items().last()) + '\n';
    }
    const QString path = buildFolderFor(m_folder) + '/' + fileNameOf(arguments.named("output").toText());
    if (arguments.named("command").kind == Kind::None || arguments.named("fallback").isTextual())
        reading().description().generatedFiles.insert(path, text.replace(Value::gap, '0').toUtf8());
    return Value::ofPath(path);
}

} // namespace portside
