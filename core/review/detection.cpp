// SPDX-License-Identifier: GPL-3.0-or-later
#include "detection.h"

#include "checkresult.h"

#include "core/base/lists.h"

#include <QSet>

namespace portside {
namespace {

/// Decides whether the absence of a finding from a scan proves anything.
class AbsenceJudge {
public:
    AbsenceJudge(const ScanResult& scan, const ScanHistory& history) : m_scan(scan), m_history(history)
    {
        for (const Unit& unit : scan.units)
            m_states.insert(unit.id, unit.state);
    }

    bool isGone(const Finding& finding)
    {
        if (std::ranges::all_of(finding.files(), m_history.isDeleted))
            return true;
        if (!finding.checkedUnits.isEmpty())
            return false;
        const auto stillTarget = [&](const QString& target) { return m_scan.info.targets.contains(target); };
        return std::ranges::all_of(finding.targets, stillTarget) &&
               std::ranges::all_of(finding.occurrences, [&](const Occurrence& occurrence) {
                   return m_history.isDeleted(occurrence.file) || wasExaminedAgain(occurrence, finding.lastSeen);
               });
    }

private:
    bool wasExaminedAgain(const Occurrence& occurrence, int lastSeen)
    {
        const auto file = m_scan.files.constFind(occurrence.file);
        if (file == m_scan.files.constEnd() || file->state > std::min(occurrence.grade, UnitState::Lexical))
            return false;
        const auto hides = [&](Range skipped) { return skipped.contains(occurrence.range.begin); };
        if (occurrence.method == Method::Ast && file->hash == occurrence.fileHash &&
            std::ranges::any_of(file->skipped, hides))
            return false;
        // A header can be well examined through one unit while the unit that showed the hazard has failed.
        const QStringList involved = mapped(occurrence.steps, &Step::file) << occurrence.file;
        return std::ranges::none_of(involved, [&](const QString& path) { return hasDegraded(path, lastSeen); });
    }

    bool hasDegraded(const QString& path, int since)
    {
        if (!m_earlierStates.contains(since))
            m_earlierStates.insert(since, m_history.unitStates(since));
        const QHash<QString, UnitState>& before = m_earlierStates[since];
        const FileRecord file = m_scan.files.value(path);
        return file.state >= UnitState::Failed || std::ranges::any_of(file.units, [&](const QString& id) {
                   return m_states.value(id) > before.value(id, UnitState::Excluded);
               });
    }

    const ScanResult& m_scan;
    const ScanHistory& m_history;
    QHash<QString, UnitState> m_states;
    QHash<int, QHash<QString, UnitState>> m_earlierStates;
};

} // namespace

Detection detectionOf(const Finding& now, const Finding* before)
{
    if (!before || before->detection == Detection::Gone)
        return Detection::New;
    return before->basis.code == now.basis.code ? Detection::Present : Detection::Changed;
}

ScanResult matchToEarlier(ScanResult fresh, const ScanResult& earlier, const ScanHistory& history)
{
    fresh.info.number = earlier.info.number + 1;
    fresh.checks = checksCarriedOver(earlier.checks, fresh);
    QHash<QString, const Finding*> unmatched;
    for (const Finding& finding : earlier.findings)
        unmatched.insert(finding.id, &finding);
    for (Finding& finding : fresh.findings) {
        finding.detection = detectionOf(finding, unmatched.take(finding.id));
        finding.lastSeen = fresh.info.number;
    }

    AbsenceJudge judge(fresh, history);
    for (const Finding* absent : std::as_const(unmatched)) {
        Finding finding = *absent;
        finding.fixes.clear();
        if (finding.detection != Detection::Gone) {
            const bool isShown = !finding.checkedUnits.isEmpty() && isStillShown(finding, fresh.checks);
            finding.detection = isShown                 ? Detection::Present
                                : judge.isGone(finding) ? Detection::Gone
                                                        : Detection::NotExamined;
        }
        for (const Occurrence& occurrence : std::as_const(finding.occurrences))
            fresh.texts.insert(occurrence.fileHash, earlier.texts.value(occurrence.fileHash));
        fresh.findings.append(finding);
    }
    std::ranges::sort(fresh.findings, reviewedBefore);
    return fresh;
}

} // namespace portside
