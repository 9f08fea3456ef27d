// SPDX-License-Identifier: GPL-3.0-or-later
#include "raisedfindings.h"

namespace portside {

void addRaisedFindings(ScanResult& scan, const QList<Finding>& findings,
                       const std::function<Detection(const Finding&)>& detectionIfAbsent)
{
    QHash<QString, Built> builtUnits;
    for (const Unit& unit : std::as_const(scan.units))
        builtUnits.insert(unit.id, unit.built);
    QMap<QString, Finding> raised;
    for (Finding finding : findings) {
        QStringList units = finding.checkedUnits;
        for (const QString& path : units.isEmpty() ? finding.files() : QStringList())
            units += scan.files.value(path).units;
        finding.built = units.isEmpty() ? Built::Unknown : Built::No;
        for (const QString& unit : std::as_const(units))
            finding.built = std::min(finding.built, builtUnits.value(unit, Built::Unknown));
        finding.detection = detectionOf(finding, scan.finding(finding.id));
        finding.lastSeen = scan.info.number;
        raised.insert(finding.id, finding);
    }
    for (Finding& earlier : scan.findings) {
        if (raised.contains(earlier.id))
            earlier = raised.take(earlier.id);
        else if (earlier.detection != Detection::Gone)
            earlier.detection = detectionIfAbsent(earlier);
    }
    scan.findings += raised.values();
    std::ranges::sort(scan.findings, reviewedBefore);
}

} // namespace portside
