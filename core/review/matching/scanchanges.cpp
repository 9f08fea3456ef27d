// SPDX-License-Identifier: GPL-3.0-or-later
#include "scanchanges.h"

namespace portside {
namespace {

// A scan lists a renamed finding twice, once as gone under its old id. This keeps the current entry.
QMap<QString, FindingInScan> byFinding(const QList<FindingInScan>& all, const DecisionLog& log)
{
    const auto rank = [](const FindingInScan& each) {
        return std::pair(each.detection != Detection::Gone, each.detection != Detection::NotExamined);
    };
    QMap<QString, FindingInScan> best;
    for (const FindingInScan& each : all) {
        const QString key = log.aliasesOf(each.finding).first();
        if (!best.contains(key) || rank(best[key]) < rank(each))
            best.insert(key, each);
    }
    return best;
}

} // namespace

FindingInScan FindingInScan::of(const Finding& finding, int scan)
{
    const Occurrence first = finding.occurrences.value(0);
    Fingerprint conditions = finding.fingerprint;
    conditions.code.clear();
    return {scan,       finding.subject(), finding.detection, finding.fingerprint.code, finding.rule, finding.title,
            first.file, first.line,        conditions};
}

QList<FindingInScan> changesBetween(const QList<FindingInScan>& earlier, const QList<FindingInScan>& later,
                                    const DecisionLog& log)
{
    QMap<QString, FindingInScan> before = byFinding(earlier, log);
    before.removeIf(
        [](const QMap<QString, FindingInScan>::iterator& each) { return each->detection == Detection::Gone; });
    const QMap<QString, FindingInScan> after = byFinding(later, log);
    QList<FindingInScan> changes;
    for (auto each = after.begin(); each != after.end(); ++each) {
        const bool wasKnown = before.contains(each.key());
        const FindingInScan was = before.take(each.key());
        FindingInScan now = *each;
        if (now.detection == Detection::Gone || now.detection == Detection::NotExamined) {
            if (wasKnown ? was.detection == now.detection : now.detection == Detection::Gone)
                continue;
        } else if (wasKnown && was.code == now.code) {
            continue;
        } else {
            now.detection = wasKnown ? Detection::Changed : Detection::New;
        }
        changes.append(now);
    }
    // The remaining findings are gone, and their ids now belong to other functions.
    for (FindingInScan replaced : std::as_const(before)) {
        replaced.detection = Detection::Gone;
        changes.append(replaced);
    }
    std::ranges::sort(changes, {}, [](const FindingInScan& each) {
        return std::tie(each.detection, each.rule, each.file, each.line, each.finding);
    });
    return changes;
}

} // namespace portside
