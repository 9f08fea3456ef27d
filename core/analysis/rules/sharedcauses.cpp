// SPDX-License-Identifier: GPL-3.0-or-later
#include "sharedcauses.h"

#include "causenames.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "neededchanges.h"
#include "recurringchanges.h"
#include "remoteness.h"
#include <numeric>

namespace portside {
namespace {

/// Up to this many causes of one kind are read one by one. More are one piece of work.
constexpr int mostSeparateCauses = 3;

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
        join(m_firstWith.try_emplace(key, index).first->second, index);
    }

    void join(qsizetype one, qsizetype other)
    {
        const qsizetype left = leaderOf(one);
        const qsizetype right = leaderOf(other);
        if (m_findings[one].isHandledByDefault() == m_findings[other].isHandledByDefault())
            m_leaders[std::max(left, right)] = std::min(left, right);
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

// For another project's code the question is whether to replace it, for generated code how to port its generator, and
// for code that the build leaves out, whether to port it at all. A doubt in a test is answered by running it. Empty for
// the project's own built code.
QString questionAbout(const Finding& finding, const NeededChanges& needed)
{
    if (finding.isHandledByDefault() || finding.rule == "api.mapped")
        return {};
    if (const QString copy = needed.ofCopyWith(finding); !copy.isEmpty())
        return copy;
    if (finding.failsAs >= Failure::Slower && finding.rule != "library.substitute" &&
        std::ranges::all_of(finding.files(), isTest))
        return "topic tolerance";
    return finding.built == Built::No ? "not built " + folderOf(finding.occurrences.value(0).file) : QString();
}

// A copy or a folder in which nothing is known to break has no question of its own. All such go together. Nor does a
// generator need porting for mere doubts.
QStringList questionsAbout(const QList<Finding>& findings, const NeededChanges& needed)
{
    QStringList questions = mapped(findings, [&](const Finding& each) { return questionAbout(each, needed); });
    // A folder that the build leaves out is decided with the one that holds it.
    const QStringList unbuilt = sortedUnique(questions.filter(QRegularExpression("^not built .")));
    for (QString& question : questions) {
        const auto holdsIt = [&](const QString& outer) { return question.startsWith(outer + '/'); };
        if (const auto outermost = std::ranges::find_if(unbuilt, holdsIt); outermost != unbuilt.end())
            question = *outermost;
    }
    QSet<QString> withFault;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (findings[index].failsAs < Failure::Slower)
            withFault << questions[index];
    }
    for (QString& question : questions) {
        if (question == "generated" && !withFault.contains(question))
            question.clear();
        for (const QString kind : {"not built ", "vendored "})
            question = question.startsWith(kind) && !withFault.contains(question) ? kind : question;
    }
    return questions;
}

// That question is not asked if all of the code needs only changes that the project's own built code needs anyway.
QList<QStringList> changesFor(const QList<Finding>& findings, const NeededChanges& needed, const QStringList& questions)
{
    QList<QStringList> changes = mapped(findings, [&](const Finding& finding) { return needed.of(finding); });
    QSet<QString> neededAnyway;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (questions[index].isEmpty() && !findings[index].isHandledByDefault())
            neededAnyway.unite({changes[index].cbegin(), changes[index].cend()});
    }
    QSet<QString> asked;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (!neededAnyway.contains(changes[index].value(0)))
            asked << questions[index];
    }
    for (qsizetype index = 0; index < findings.size(); ++index) {
        // Where nothing is known to break, each doubt goes with the project's own if it can.
        const bool isAmongDoubts = questions[index].endsWith(' ') || questions[index] == "topic tolerance";
        const bool isAsked =
            isAmongDoubts ? !neededAnyway.contains(changes[index].value(0)) : asked.contains(questions[index]);
        if (!questions[index].isEmpty())
            changes[index] = {isAsked ? questions[index] : changes[index].first()};
    }
    return changes;
}

/// Some of the findings, by the lines of their occurrences.
class FindingsByLine {
public:
    FindingsByLine(const QList<Finding>& findings, bool (*isWanted)(const Finding&))
    {
        for (qsizetype index = 0; index < findings.size(); ++index) {
            for (const Occurrence& each : isWanted(findings[index]) ? findings[index].occurrences : QList<Occurrence>())
                m_indexes.insert({each.file, each.line}, index);
        }
    }

    /// The first that a step of the finding's first occurrence points to.
    std::optional<qsizetype> namedBy(const Finding& finding) const
    {
        for (const Step& step : finding.occurrences.value(0).steps) {
            if (const auto found = m_indexes.constFind({step.file, step.line}); found != m_indexes.cend())
                return *found;
        }
        return std::nullopt;
    }

private:
    QHash<std::pair<QString, int>, qsizetype> m_indexes;
};

bool isOpenGuard(const Finding& finding)
{
    return finding.rule == "guard.cuda-macro" && !finding.isHandledByDefault();
}

bool isObstacle(const Finding& finding)
{
    return finding.failsAs == Failure::DoesNotBuild && finding.layer != Layer::Build && !finding.isHandledByDefault() &&
           !isOpenGuard(finding);
}

// A guard that is left open because its branch cannot be translated is settled with that code, and not with the other
// guards.
void joinByChanges(const QList<Finding>& findings, const QStringList& questions, QList<QStringList>& changes,
                   CauseSets& sets)
{
    const FindingsByLine obstacles(findings, isObstacle);
    for (qsizetype index = 0; index < changes.size(); ++index) {
        const Finding& finding = findings[index];
        const auto obstacle =
            isOpenGuard(finding) && questions[index].isEmpty() ? obstacles.namedBy(finding) : std::nullopt;
        if (obstacle) {
            sets.join(index, *obstacle);
            changes[index] = changes[*obstacle];
            continue;
        }
        for (const QString& change : changes[index])
            sets.add(index, change);
    }
}

// Some findings are settled with a shuffle that they name, such as groups of 32 that do not yet affect each other.
void followShuffles(const QList<Finding>& findings, CauseSets& sets)
{
    const QHash<qsizetype, int> sizes = sets.sizes();
    const FindingsByLine shuffles(findings, [](const Finding& each) { return each.rule == "wave.shuffle-range"; });
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        const bool follows = finding.rule == "wave.mask-width" ||
                             (finding.rule == "wave.lane-count" && finding.failsAs == Failure::NeedsConfirming);
        if (const auto shuffle = follows && sizes.value(index) == 1 ? shuffles.namedBy(finding) : std::nullopt)
            sets.join(index, *shuffle);
    }
}

// A constant for the warp size is changed with the code that rests on it, if all of that has one cause.
void followConstants(const QList<Finding>& findings, CauseSets& sets)
{
    const QHash<qsizetype, int> sizes = sets.sizes();
    const FindingsByLine constants(findings, [](const Finding& each) { return each.rule == "wave.size-constant"; });
    QMap<qsizetype, QSet<qsizetype>> users;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const auto constant = assumesWarpSize(findings[index]) ? constants.namedBy(findings[index]) : std::nullopt;
        if (constant && *constant != index && sizes.value(*constant) == 1)
            users[*constant] << sets.leaderOf(index);
    }
    for (const auto& [constant, causes] : users.asKeyValueRange()) {
        if (causes.size() == 1)
            sets.join(constant, *causes.cbegin());
    }
}

// The warp built-ins, and exchanges through volatile memory.
bool restsOnWarps(const Finding& finding)
{
    return finding.rule == "api.warp" || finding.rule == "wave.implicit-sync";
}

// A program keeps 32-lane warps in all its kernels or in none. Only in a small one are they worth reading one by one.
void foldHandledWarps(const ScanResult& scan, CauseSets& sets)
{
    constexpr int mostKernelsOfSmallProgram = 10;
    QList<qsizetype> lists;
    QSet<qsizetype> causes;
    for (qsizetype index = 0; index < scan.findings.size(); ++index) {
        const Finding& finding = scan.findings[index];
        if (finding.isHandledByDefault() && restsOnWarps(finding))
            lists << index;
        else if (finding.isHandledByDefault() && assumesWarpSize(finding))
            causes << sets.leaderOf(index);
    }
    // The list of the warp built-ins adds nothing to the kernels' causes, so it goes with the last of them.
    QList<qsizetype> folded(causes.cbegin(), causes.cend());
    if (causes.size() > 1 && causes.size() <= mostSeparateCauses && scan.kernels.size() <= mostKernelsOfSmallProgram)
        folded = {std::ranges::max(causes)};
    for (const qsizetype index : folded + lists)
        sets.add(index, "translation warps");
}

// The parts of the translation that only make the code compile are accepted together, as the check shows them right.
// Those that merely tune, are to be confirmed, or touch only vendored or unbuilt code go with another.
void foldMinorTranslations(const QList<Finding>& findings, CauseSets& sets)
{
    QMap<qsizetype, Failure> worst;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        if (!isPartOfTranslation(finding) &&
            !(finding.isHandledByDefault() && (assumesWarpSize(finding) || restsOnWarps(finding))))
            continue;
        const bool isRemote =
            finding.built == Built::No || std::ranges::none_of(finding.files(), &QString::isEmpty, vendoredCodeOf);
        // Even where it only makes the code compile, to keep 32-lane warps is a decision of its own.
        const Failure failure = assumesWarpSize(finding) ? Failure::SilentlyWrong : finding.failsAs;
        const qsizetype part = sets.leaderOf(index);
        worst[part] =
            std::min(worst.value(part, Failure::NeedsConfirming), isRemote ? Failure::NeedsConfirming : failure);
    }
    if (worst.isEmpty())
        return;
    const qsizetype main = worst.key(Failure::DoesNotBuild, worst.key(std::ranges::min(worst.values())));
    for (const auto& [part, failure] : worst.asKeyValueRange()) {
        if (failure != Failure::SilentlyWrong)
            sets.join(part, main);
    }
}

// Some doubts are answered along with another cause, if the project has it and nothing worse is wrong with their own.
void foldDoubts(const QList<Finding>& findings, const QList<QStringList>& changes, CauseSets& sets)
{
    QSet<qsizetype> withMore;
    QMap<qsizetype, QStringList> answers;
    QHash<QString, qsizetype> causeWith;
    for (qsizetype index = findings.size() - 1; index >= 0; --index) {
        if (findings[index].isHandledByDefault())
            continue;
        const qsizetype cause = sets.leaderOf(index);
        if (const QStringList answering = changesThatAnswer(findings[index]); !answering.isEmpty()) {
            answers.insert(cause, answering);
            continue;
        }
        withMore << cause;
        for (const QString& change : changes[index] + QStringList{findings[index].rule})
            causeWith.insert(change, cause);
    }
    for (const auto& [cause, answering] : answers.asKeyValueRange()) {
        const auto answer =
            std::ranges::find_if(answering, [&](const QString& each) { return causeWith.contains(each); });
        if (!withMore.contains(cause) && answer != answering.end())
            sets.join(cause, causeWith[*answer]);
    }
}

// Where nothing else is wrong with its warps, all code gets the same wider member mask.
void foldMemberMasks(const QList<Finding>& findings, QList<QStringList>& changes, CauseSets& sets)
{
    QSet<qsizetype> withMore;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        if (finding.rule != "wave.sync-mask" && finding.failsAs != Failure::NeedsConfirming)
            withMore << sets.leaderOf(index);
    }
    QSet<qsizetype> masks;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (findings[index].rule == "wave.sync-mask" && !withMore.contains(sets.leaderOf(index)))
            masks << sets.leaderOf(index);
    }
    masks.removeIf([&](qsizetype index) { return findings[index].isHandledByDefault(); });
    for (const qsizetype index : masks.size() > 1 ? masks : QSet<qsizetype>()) {
        sets.add(index, "member masks");
        changes[index] << "member masks";
    }
}

// Where nothing is known to be wrong with a kernel's warps, the same simulation settles the doubts about all of them.
void foldWarpDoubts(const QList<Finding>& findings, QList<QStringList>& changes, CauseSets& sets)
{
    QSet<qsizetype> causes;
    QSet<qsizetype> withMore;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        const bool isDoubt =
            assumesWarpSize(finding) && finding.failsAs == Failure::NeedsConfirming && !finding.isHandledByDefault();
        (isDoubt ? causes : withMore) << sets.leaderOf(index);
    }
    causes -= withMore;
    for (qsizetype index = 0; causes.size() > 1 && index < findings.size(); ++index) {
        if (causes.contains(sets.leaderOf(index)))
            changes[index] = {"doubts about warps"};
    }
    for (const qsizetype cause : std::as_const(causes))
        sets.add(cause, "doubts about warps");
}

// Empty for a finding that is decided by itself however many there are: a wrong result, a library, or a topic.
QString kindOfWork(const Finding& finding, const NeededChanges& needed)
{
    const QString& rule = finding.rule;
    // Each of these gets the same edit wherever it occurs.
    static const QStringList uniform{"language.missing-return", "language.shift-count", "memory.host-pointer",
                                     "numeric.approximate-equality"};
    if ((finding.failsAs == Failure::SilentlyWrong && !uniform.contains(rule)) || finding.isHandledByDefault() ||
        rule == "api.mapped" || (rule.startsWith("wave.") && finding.failsAs != Failure::NeedsConfirming) ||
        needed.isNamed(finding))
        return {};
    return rule == "api.unknown" ? "api.unsupported" : rule;
}

void foldLongTails(const QList<Finding>& findings, const NeededChanges& needed, const QStringList& questions,
                   CauseSets& sets)
{
    QMap<qsizetype, QSet<QString>> kinds;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (questions[index].isEmpty())
            kinds[sets.leaderOf(index)] << kindOfWork(findings[index], needed);
    }
    QMap<QString, QList<qsizetype>> causes;
    for (const auto& [cause, ofCause] : kinds.asKeyValueRange()) {
        if (ofCause.size() == 1 && !ofCause.contains(QString()))
            causes[*ofCause.cbegin()] << cause;
    }
    for (const QList<qsizetype>& alike : std::as_const(causes)) {
        for (const qsizetype cause : alike.size() > mostSeparateCauses ? alike : QList<qsizetype>())
            sets.join(alike.first(), cause);
    }
}

} // namespace

void assignCauses(ScanResult& scan)
{
    QList<Finding>& findings = scan.findings;
    CauseSets sets(findings);
    const NeededChanges needed(scan);
    const QStringList questions = questionsAbout(findings, needed);
    QList<QStringList> changes = changesFor(findings, needed, questions);
    joinByChanges(findings, questions, changes, sets);
    followShuffles(findings, sets);
    followConstants(findings, sets);
    foldHandledWarps(scan, sets);
    foldMinorTranslations(findings, sets);
    foldMemberMasks(findings, changes, sets);
    foldDoubts(findings, changes, sets);
    foldWarpDoubts(findings, changes, sets);
    foldLongTails(findings, needed, questions, sets);
    QMap<qsizetype, QList<qsizetype>> causes;
    for (qsizetype index = 0; index < findings.size(); ++index)
        causes[sets.leaderOf(index)] << index;
    nameCauses(findings, causes.values(), changes);
}

} // namespace portside
