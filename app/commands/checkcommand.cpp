// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "console.h"

#include "core/base/util/lists.h"
#include "core/project/export/summary.h"
#include "core/project/session/actions.h"
#include "core/project/store/project.h"

namespace portside {

void runCheck(const CheckArguments& arguments)
{
    Project project(arguments.project);
    Snapshot snapshot{.scan = project.finishedScan(), .log = project.decisions(), .options = project.options()};
    snapshot.options.rocmPath = arguments.rocmPath.value_or(snapshot.options.rocmPath);
    CheckControl control{.fixes = *parseName<FixChoice>(arguments.fixes),
                         .isDualBuild = arguments.dualBuild,
                         .workers = arguments.workers,
                         .cacheFolder = arguments.cache.value_or(defaultCacheFolder())};
    if (arguments.timeLimitSeconds > 0)
        control.limits.time = std::chrono::seconds(arguments.timeLimitSeconds);
    control.shard = Shard::parseIfGiven(arguments.shard, control.cacheFolder);
    control.onUnit = [](int done, int total, const Unit& unit, const QList<UnitCheck>& checks) {
        const auto stateOf = [](const UnitCheck& check) { return labelOf(check.state); };
        printNotice(QString("[%1/%2] %3 ").arg(done).arg(total).arg(mapped(checks, stateOf).join(", "), -7) +
                    unit.file);
    };
    const CheckOutcome outcome = checkProject(accessTo(project), snapshot, control);
    if (control.shard && outcome.notice.isEmpty())
        return printResultLine(Message::tr("This shard's results are in %1. Check without --shard to store them.")
                                   .with(control.cacheFolder)
                                   .text());
    printResult(checkSummary(outcome.scan.value_or(snapshot.scan), snapshot.log).toUtf8());
    if (!outcome.notice.isEmpty())
        printResultLine(outcome.notice.text());
}

} // namespace portside
