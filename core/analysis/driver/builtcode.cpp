// SPDX-License-Identifier: GPL-3.0-or-later
#include "builtcode.h"

#include "unsetswitches.h"

namespace portside {

void markBuiltCode(ScanResult& result, const ScanPlan& plan, const JoinedFacts& facts, const Program& program)
{
    QHash<QString, Built> files = plan.builtOtherwise;
    const auto raise = [&](const QString& path, Built built) {
        files.insert(path, std::min(built, files.value(path, Built::No)));
    };
    for (const PlannedUnit& planned : plan.units) {
        const QStringList parsed = facts.filesOfUnit(planned.unit.id);
        for (const QString& path : parsed + QStringList{planned.unit.file})
            raise(path, planned.unit.built);
        // A header in a branch that this parse skipped may be compiled by another pass, or for AMD.
        for (const QString& path : planned.closure.files)
            raise(path, parsed.isEmpty() ? planned.unit.built : std::max(planned.unit.built, Built::Unknown));
    }
    for (Unit& unit : result.units) {
        if (!unit.isRequired)
            unit.built = files.value(unit.file, Built::Unknown);
    }
    UnsetSwitches switches(program);
    for (Finding& finding : result.findings) {
        finding.built = finding.occurrences.isEmpty() ? Built::Unknown : Built::No;
        for (const Occurrence& occurrence : std::as_const(finding.occurrences)) {
            if (!switches.turnOff(occurrence.file, occurrence.range.begin))
                finding.built = std::min(finding.built, files.value(occurrence.file, Built::Unknown));
        }
    }
    std::ranges::sort(result.findings, reviewedBefore);
}

} // namespace portside
