// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakestate.h"

#include "core/base/util/files.h"
#include "core/source/buildsystems/shell/buildreading.h"

namespace portside {
namespace {

/// Takes the names of both get_filename_component and cmake_path(GET).
QString componentOfPath(const QString& path, const QString& component, bool lastOnly)
{
    QString name = fileNameOf(path);
    const qsizetype found = lastOnly ? name.lastIndexOf('.') : name.indexOf('.', 1);
    const qsizetype dot = found > 0 ? found : name.size();
    if (component == "DIRECTORY" || component == "PATH" || component == "PARENT_PATH")
        return path.lastIndexOf('/') == 0 ? "/" : folderOf(path);
    if (component == "NAME" || component == "FILENAME")
        return name;
    if (component.contains("EXT"))
        return name.mid(dot);
    return component.startsWith("NAME_W") || component == "STEM" ? name.left(dot) : path;
}

void filenameComponentCommand(CMakeState& state, const QStringList& arguments)
{
    QString path = arguments.value(1);
    const QString component = arguments.value(2);
    if (path.size() > 1 && path.endsWith('/') && (component == "DIRECTORY" || component == "PATH"))
        path.chop(1);
    const QString base = state.sourcePath(arguments.value(3) == "BASE_DIR" ? arguments.value(4) : QString());
    state.set(arguments.value(0),
              component == "ABSOLUTE" || component == "REALPATH"
                  ? pathFrom(base, path)
                  : componentOfPath(path, component, component == "LAST_EXT" || component == "NAME_WLE"));
}

QString joinedPath(QString path, const QStringList& parts)
{
    for (const QString& part : parts) {
        if (part.startsWith('/'))
            path.clear();
        path += (path.isEmpty() || path.endsWith('/') ? "" : "/") + part;
    }
    return path;
}

void pathCommand(CMakeState& state, const QStringList& arguments)
{
    const QString action = arguments.value(0);
    const QString name = arguments.value(1);
    const QString path = state.value(name);
    const auto groups = argumentsByKeyword(arguments.mid(2), {"OUTPUT_VARIABLE", "BASE_DIRECTORY"});
    QStringList operands = groups[{}];
    const bool lastOnly = operands.removeAll("LAST_ONLY") > 0;
    const bool normalises = operands.removeAll("NORMALIZE") > 0;
    const QString operand = operands.value(0);
    const QString base = state.sourcePath(groups["BASE_DIRECTORY"].value(0));
    const auto answer = [&](bool holds) { state.set(arguments.last(), holds ? "ON" : "OFF"); };
    const auto change = [&](const QString& result) {
        state.set(groups["OUTPUT_VARIABLE"].value(0, name), normalises ? QDir::cleanPath(result) : result);
    };

    if (action == "GET")
        state.set(arguments.last(), componentOfPath(path, operand, lastOnly));
    else if (action == "IS_ABSOLUTE" || action == "IS_RELATIVE")
        answer(path.startsWith('/') == (action == "IS_ABSOLUTE"));
    else if (action == "IS_PREFIX")
        answer(pathInside(QDir::cleanPath(path), QDir::cleanPath(operand)).has_value());
    else if (action.startsWith("HAS_"))
        answer(!componentOfPath(path, action.mid(4), false).isEmpty());
    else if (action == "COMPARE")
        answer((name == arguments.value(3)) == (operand == "EQUAL"));
    else if (action == "NATIVE_PATH" || action == "CONVERT")
        state.set(operands.value(operands.size() - 1), action == "CONVERT" ? name : path);
    else if (action == "SET")
        change(operand);
    else if (action == "APPEND")
        change(joinedPath(path, operands));
    else if (action == "APPEND_STRING")
        change(path + operands.join(QString()));
    else if (action == "NORMAL_PATH")
        change(QDir::cleanPath(path));
    else if (action == "ABSOLUTE_PATH")
        change(pathFrom(base, path));
    else if (action == "RELATIVE_PATH")
        change(QDir(base).relativeFilePath(path));
    else if (action.endsWith("_FILENAME"))
        change(path.chopped(fileNameOf(path).size()) + operand);
    else if (action.endsWith("_EXTENSION"))
        change(path.chopped(componentOfPath(path, "EXT", lastOnly).size()) +
               (operand.isEmpty() || operand.startsWith('.') ? "" : ".") + operand);
}

} // namespace

CMakeCommands cmakePathCommands()
{
    return {{"get_filename_component", filenameComponentCommand}, {"cmake_path", pathCommand}};
}

} // namespace portside
