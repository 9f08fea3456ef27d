// SPDX-License-Identifier: GPL-3.0-or-later
#include "scanresult.h"

namespace portside {

const Finding* ScanResult::finding(const QString& id) const
{
    const auto found = std::ranges::find(findings, id, &Finding::id);
    return found == findings.end() ? nullptr : &*found;
}

Coverage coverageOf(const QList<Unit>& units)
{
    const auto isRequired = [](const Unit& unit) { return unit.isRequired && unit.state != UnitState::Excluded; };
    return {.examined = int(std::ranges::count(units, UnitState::Parsed, &Unit::state)),
            .required = int(std::ranges::count_if(units, isRequired))};
}

Coverage cudaCoverageOf(const QList<Unit>& units)
{
    QList<Unit> cudaUnits = units;
    cudaUnits.removeIf([](const Unit& unit) { return !unit.hasDeviceCode(); });
    return coverageOf(cudaUnits);
}

} // namespace portside
