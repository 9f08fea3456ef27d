// SPDX-License-Identifier: GPL-3.0-or-later
#include "sharedcauses.h"

#include "core/source/compiledb/sourcetree.h"

#include "core/base/util/files.h"
#include "neededchanges.h"
#include <QRegularExpression>
#include <numeric>

namespace portside {
namespace {

/// Disjoint sets of findings, each led by its earliest.
class CauseSets {
public:
    explicit CauseSets(const QList<Finding>& findings) : m_findings(findings), m_leaders(findings.size())
    {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
    }

    qsizetype leaderOf(qsizetype index)
    {
        while (m_leaders[index] != index)
            index = m_leaders[index] = m_leaders[m_leaders[index]];
        return index;
    }

    void add(qsizetype index, const QString& change)
    {
        // What the translation handles needs another decision than the rest.
        const std::pair key(change, m_findings[index].isHandledByDefault());
        const qsizetype earlier = leaderOf(m_firstWith.try_emplace(key, index).first->second);
        const qsizetype own = leaderOf(index);
        m_leaders[std::max(earlier, own)] = std::min(earlier, own);
    }

    QHash<qsizetype, int> sizes()
    {
        QHash<qsizetype, int> counts;
        for (qsizetype index = 0; index < m_leaders.size(); ++index)
            ++counts[leaderOf(index)];
        return counts;
    }

private:
    const QList<Finding>& m_findings;
    QList<qsizetype> m_leaders;
    std::map<std::pair<QString, bool>, qsizetype> m_firstWith;
};

// For code that the build leaves out, the question is whether to port it at all.
QStringList changesFor(const Finding& finding, const NeededChanges& changes)
{
    if (finding.built == Built::No && !finding.isHandledByDefault() && finding.rule != "api.mapped")
        return {"not built " + folderOf(finding.occurrences.value(0).file)};
    return changes.of(finding);
}

// Some findings are settled with a shuffle that they name, such as groups of 32 that do not yet affect each other.
void followShuffles(const QList<Finding>& findings, CauseSets& sets)
{
    const QHash<qsizetype, int> sizes = sets.sizes();
    QHash<std::pair<QString, int>, qsizetype> followed;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        for (const Occurrence& occurrence :
             finding.rule == "wave.shuffle-range" ? finding.occurrences : QList<Occurrence>())
            followed.insert({occurrence.file, occurrence.line}, index);
    }
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        const bool follows = finding.rule == "wave.mask-width" ||
                             (finding.rule == "wave.lane-count" && finding.failsAs == Failure::NeedsConfirming);
        if (!follows || sizes.value(index) != 1)
            continue;
        for (const Step& step : finding.occurrences.first().steps) {
            if (const qsizetype other = followed.value({step.file, step.line}, -1); other >= 0) {
                sets.add(other, findings[other].id);
                sets.add(index, findings[other].id);
                break;
            }
        }
    }
}

// A program keeps 32-lane warps in all its kernels or in none. A few kernels are still worth reading one by one.
void foldHandledWarps(const QList<Finding>& findings, CauseSets& sets)
{
    constexpr int mostSeparateCauses = 5;
    QList<qsizetype> handled;
    QSet<qsizetype> causes;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        if (!finding.isHandledByDefault() || (!assumesWarpSize(finding) && finding.rule != "api.warp"))
            continue;
        handled << index;
        if (finding.rule != "api.warp")
            causes << sets.leaderOf(index);
    }
    for (const qsizetype index : causes.size() > mostSeparateCauses ? handled : QList<qsizetype>())
        sets.add(index, "translation warps");
}

} // namespace

void assignCauses(QList<Finding>& findings, const QList<Kernel>& kernels)
{
    const NeededChanges changes(findings, kernels);
    CauseSets sets(findings);
    for (qsizetype index = 0; index < findings.size(); ++index) {
        for (const QString& change : changesFor(findings.at(index), changes))
            sets.add(index, change);
    }
    followShuffles(findings, sets);
    foldHandledWarps(findings, sets);
    const QHash<qsizetype, int> sizes = sets.sizes();
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (const qsizetype leader = sets.leaderOf(index); sizes.value(leader) > 1)
            findings[index].cause = findings[leader].id;
    }
}

int remotenessOf(const QString& path)
{
    static const QRegularExpression automation(R"((^|/)(\.[^/]+/|ci/|docker/|Dockerfile|Jenkinsfile|\.[^/]+\.ya?ml$))",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression accessory(R"((^|/)(tests?|testing|examples?|benchmarks?|docs?|scripts)/)",
                                              QRegularExpression::CaseInsensitiveOption);
    return path.contains(automation) ? 2 : int(path.contains(accessory) || !vendorFolderOf(path).isEmpty());
}

} // namespace portside
