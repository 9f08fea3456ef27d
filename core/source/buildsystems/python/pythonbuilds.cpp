// SPDX-License-Identifier: GPL-3.0-or-later
#include "pythonbuilds.h"

#include "core/base/util/files.h"
#include "setupscript.h"

namespace portside {
namespace {

// The script's options and environment variables that are named after CUDA, such as `--cuda_ext` and `FORCE_CUDA`.
QStringList switchesNamedIn(const QString& script)
{
    static const QRegularExpression name(
        R"(["'](--[\w-]{0,40}(?:cuda|gpu)[\w-]{0,40}|[A-Z_]{0,40}(?:CUDA|GPU)[A-Z_]{0,40})["'])");
    QStringList switches;
    for (const QRegularExpressionMatch& match : name.globalMatch(script))
        switches.append(match.captured(1) + (match.captured(1).startsWith('-') ? "" : "=1"));
    switches.removeDuplicates();
    return switches;
}

// The scripts that make an extension. If one of them calls `load`, it may do so for others that name a `.cu` file.
QStringList otherBuildScripts(const SourceTree& tree)
{
    static const QRegularExpression name(R"((?<!^setup)\.py$)");
    static const QRegularExpression loads(R"(\bload\()");
    QStringList scripts;
    QStringList callers;
    bool hasLoader = false;
    for (const QString& file : filesNamed(tree, name)) {
        const QByteArray bytes = bytesOrNothing(tree.absolutePath(file));
        const bool namesCudaFile = bytes.contains(".cu'") || bytes.contains(".cu\"");
        const bool isLoader = bytes.contains("cpp_extension") && QString::fromUtf8(bytes).contains(loads);
        hasLoader |= isLoader;
        if (isLoader || (namesCudaFile && bytes.contains("Extension(")))
            scripts.append(file);
        else if (namesCudaFile)
            callers.append(file);
    }
    return hasLoader ? scripts + callers : scripts;
}

} // namespace

QList<BuildDescription> readPythonBuilds(const SourceTree& tree)
{
    static const QRegularExpression setupName(R"(^setup\.py$)");

    StepBudget budget;
    QList<BuildDescription> descriptions;
    QSet<QString> compiled;
    for (const QString& file : filesNamed(tree, setupName) + otherBuildScripts(tree)) {
        const bool isSetup = fileNameOf(file).contains(setupName);
        const auto read = [&](const QStringList& switches) {
            BuildReading reading(tree, budget, BuildSystem::SetupPy, file);
            reading.attempt([&] { SetupScript(reading, switches).run(); });
            return reading.description();
        };
        BuildDescription description =
            readWithCudaOn(read, [&] { return switchesNamedIn(textOf(bytesOrNothing(tree.absolutePath(file)))); });
        // Such a script says nothing about the other files of its folder.
        description.listsAllSources &= isSetup && cudaFileCount(description.commands) > 0;
        const qsizetype before = compiled.size();
        for (const BuildCommand& command : std::as_const(description.commands))
            compiled.insert(command.command.file);
        if (compiled.size() > before || (description.commands.isEmpty() && isSetup && mentionsCuda(tree, file)))
            descriptions.append(description);
    }
    return descriptions;
}

} // namespace portside
