// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "setupscript.h"

#include <QDir>

namespace portside {
namespace {

qsizetype suffixStart(const QString& path)
{
    const qsizetype dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? dot : path.size();
}

QString parentOf(const QString& path)
{
    return path.lastIndexOf('/') > 0 ? folderOf(path) : path.startsWith('/') ? "/" : ".";
}

} // namespace

BuildValue SetupScript::externalAttribute(const Value& value, const QString& name)
{
    if (const qsizetype part = QStringList{"major", "minor", "micro"}.indexOf(name);
        value.kind == Kind::Version && part >= 0)
        return Value::ofNumber(value.text.section('.', part, part).toInt());
    const QString& path = value.text;
    if (value.kind != Kind::Path)
        return Value::unknown('.' + name);
    if (name == "parent")
        return Value::ofPath(parentOf(path));
    if (name == "name" || name == "stem")
        return Value::ofText(fileNameOf(name == "stem" ? path.left(suffixStart(path)) : path));
    if (name == "suffix")
        return Value::ofText(path.mid(suffixStart(path)));
    if (name == "parts")
        return newList(path.split('/', Qt::SkipEmptyParts));
    if (name != "parents")
        return {};
    QStringList parents{parentOf(path)};
    while (parents.last().size() > 1) {
        budget().spendOnText(path.size());
        parents.append(parentOf(parents.last()));
    }
    return newList(parents, Kind::Path);
}

BuildValue SetupScript::callExternalMethod(const Value& self, const QString& name, const CallArguments& arguments)
{
    CallArguments withSelf = arguments;
    withSelf.positional.prepend(self.attribute("pattern").value_or(self));
    if (self.isObject("pattern"))
        return callRegularExpression(name, withSelf);
    if (self.isObject("match")) {
        const Values texts = self.attribute("texts")->items();
        return name == "groups"              ? newList(texts.mid(1))
               : arguments.at(0).isTextual() ? Value()
                                             : texts.value(arguments.at(0).toInteger());
    }
    if (self.isObject("file")) {
        const Value text = *self.attribute("stdout");
        if (name == "communicate")
            return newList(Values{text, Value::ofText({})});
        return name == "read" ? text : name == "readlines" ? callMethod(text, "splitlines", {}) : Value();
    }
    if (self.kind != Kind::Path)
        return name == "spawn" ? runProcess("call", arguments) : Value::unknown('.' + name + "()");

    const QString& path = self.text;
    if (name == "glob" || name == "rglob" || name == "iterdir") {
        const QString pattern = name == "iterdir" ? "*" : (name == "rglob" ? "**/" : "") + arguments.text(0);
        const auto pathOf = [&](const QString& below) { return QDir::cleanPath(joinedPath(path, below)); };
        return path.contains(Value::gap) ? Value()
                                         : newList(mapped(reading().glob(absolute(path), pattern), pathOf), Kind::Path);
    }
    if (name == "with_suffix" || name == "with_name")
        return Value::ofPath((name == "with_name" ? parentOf(path) + '/' : path.left(suffixStart(path))) +
                             arguments.text(0));
    if (name == "as_posix")
        return Value::ofText(path);
    if (name == "read_text")
        return callMethod(callPathFunction("open", {{self}}), "read", {});
    static const QHash<QString, QString> functions{{"resolve", "abspath"}, {"absolute", "abspath"},
                                                   {"joinpath", "join"},   {"relative_to", "relpath"},
                                                   {"is_dir", "isdir"},    {"is_file", "isfile"}};
    Value result = callPathFunction(functions.value(name, name), withSelf);
    return result.kind == Kind::Text ? Value::ofPath(result.text) : result;
}

// The functions of os, os.path, glob and pathlib.
BuildValue SetupScript::callPathFunction(const QString& name, const CallArguments& arguments)
{
    const QString path = arguments.positional.isEmpty() ? "." : arguments.text(0);
    const bool isKnown = !path.contains(Value::gap);
    if (name == "join" || name.endsWith("Path")) {
        QString joined = path;
        for (const Value& part : arguments.positional.mid(1))
            joined = joinedPath(joined, part.toText());
        return name == "join" ? Value::ofText(joined) : Value::ofPath(QDir::cleanPath(joined));
    }
    if (name == "getcwd" || name == "cwd")
        return {name == "cwd" ? Kind::Path : Kind::Text, m_folder};
    if (name == "abspath" || name == "realpath")
        return Value::ofText(isKnown ? absolute(path) : path);
    if (name == "normpath" || name == "expanduser" || name == "expandvars")
        return Value::ofText(QDir::cleanPath(path));
    if (name == "relpath") {
        const Value start = arguments.at(1, "start");
        return Value::ofText(
            QDir(start.isTextual() ? absolute(start.text) : m_folder).relativeFilePath(absolute(path)));
    }
    if (name == "dirname" || name == "basename")
        return path.endsWith(Value::gap) ? Value()
                                         : Value::ofText(name == "dirname" ? folderOf(path) : fileNameOf(path));
    if (name == "split")
        return newList({folderOf(path), fileNameOf(path)});
    if (name == "splitext")
        return newList({path.left(suffixStart(path)), path.mid(suffixStart(path))});
    if (name == "isabs")
        return Value::ofBool(path.startsWith('/'));
    if (name == "exists" || name == "isdir" || name == "isfile") {
        const bool isFolder = reading().isFolder(absolute(path));
        return Value::ofBool(reading().exists(absolute(path)) && (name == "exists" || isFolder == (name == "isdir")));
    }
    if (!isKnown)
        return {};
    if (name == "glob" || name == "iglob")
        return newList(
            reading().glob(m_folder, arguments.named("recursive").isTrue() ? path : QString(path).replace("**", "*")));
    if (name == "listdir")
        return newList(reading().namesIn(absolute(path)));
    if (name == "walk")
        return walk(path);
    if (name != "open")
        return {};
    // A description of the package does not change what is built, so an edit of it must not make the scan stale.
    const Value mode = arguments.at(1, "mode");
    const bool matters =
        !path.contains("readme", Qt::CaseInsensitive) && !(mode.isTextual() && mode.text.contains('w'));
    const std::optional<QString> text = matters ? reading().read(absolute(path)) : std::nullopt;
    return newObject("file", {{"stdout", text ? Value::ofText(*text) : Value()}});
}

BuildValue SetupScript::walk(const QString& top)
{
    QStringList folders{top};
    for (const QString& below : reading().pathsBelow(absolute(top))) {
        if (reading().isFolder(absolute(joinedPath(top, below))))
            folders.append(joinedPath(top, below));
    }
    return newList(mapped(folders, [this](const QString& folder) {
        QStringList inner;
        QStringList files;
        for (const QString& name : reading().namesIn(absolute(folder)))
            (reading().isFolder(absolute(folder + '/' + name)) ? inner : files).append(name);
        return newList(Values{Value::ofText(folder), newList(inner), newList(files)});
    }));
}

} // namespace portside
