// SPDX-License-Identifier: GPL-3.0-or-later
#include "compilescripts.h"

#include "core/base/util/files.h"
#include "core/source/buildsystems/shell/buildreading.h"
#include "core/source/buildsystems/shell/shellsession.h"

#include <QRegularExpression>

namespace portside {
namespace {

BuildDescription readCompileScript(const SourceTree& tree, StepBudget& budget, const QString& file,
                                   const QString& folder)
{
    BuildReading reading(tree, budget, BuildSystem::Make, file);
    const auto record = [&](const QString& where, const QStringList& arguments) {
        reading.addCommand(where, arguments, {.target = fileNameOf(file)});
        return true;
    };
    QHash<QString, QString> variables = assumedEnvironment();
    variables.insert("0", reading.topPath());
    reading.attempt([&] {
        if (const QString text = reading.read(reading.topPath()).value_or(QString()); text.contains("nvcc"))
            ShellSession(reading, folder, variables, record).run(text);
    });
    return reading.description();
}

} // namespace

QList<BuildDescription> readCompileScripts(const SourceTree& tree)
{
    static const QRegularExpression name(R"(\.(ba)?sh$)");
    StepBudget budget;
    QList<BuildDescription> scripts;
    for (const QString& file : filesNamed(tree, name)) {
        // People start a script in its own folder, or in the repository's root.
        for (const QString& folder : {tree.absolutePath(folderOf(file)), tree.root()}) {
            const BuildDescription script = readCompileScript(tree, budget, file, folder);
            if (cudaFileCount(script.commands) > 0) {
                scripts.append(script);
                break;
            }
        }
    }
    return scripts;
}

} // namespace portside
