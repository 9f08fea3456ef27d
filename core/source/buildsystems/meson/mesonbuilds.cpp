// SPDX-License-Identifier: GPL-3.0-or-later
#include "mesonbuilds.h"

#include "core/base/util/files.h"
#include "mesonproject.h"

namespace portside {

QList<BuildDescription> readMesonBuilds(const SourceTree& tree)
{
    static const QRegularExpression name(R"(^meson\.build$)");
    static const QRegularExpression declaresProject(R"(^[ \t]*project\s*\()", QRegularExpression::MultilineOption);
    StepBudget budget;
    QList<BuildDescription> descriptions;
    QStringList reached;
    for (const QString& file : filesNamed(tree, name)) {
        if (reached.contains(file) || !textOf(bytesOrNothing(tree.absolutePath(file))).contains(declaresProject))
            continue;
        QStringList candidates;
        const auto read = [&](const QStringList& switches) {
            BuildReading reading(tree, budget, BuildSystem::Meson, file);
            MesonProject project(reading, switches);
            reading.attempt([&] { project.run(); });
            candidates = project.candidateSwitches();
            return reading.description();
        };
        descriptions.append(readWithCudaOn(read, [&] { return candidates; }));
        reached += descriptions.last().filesRead;
    }
    return descriptions;
}

} // namespace portside
