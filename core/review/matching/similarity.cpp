// SPDX-License-Identifier: GPL-3.0-or-later
#include "similarity.h"

#include "core/base/util/lists.h"
#include "core/source/lexer/codeprint.h"

namespace portside {
namespace {

QList<size_t> trigramsIn(const QStringList& tokens)
{
    QList<size_t> trigrams;
    for (qsizetype index = 0; index < tokens.size(); ++index)
        trigrams.append(qHashMulti(0, tokens[index], tokens.value(index + 1), tokens.value(index + 2)));
    return trigrams;
}

double jaccardIndex(const QList<size_t>& one, const QList<size_t>& other)
{
    QList<size_t> common;
    std::ranges::set_intersection(one, other, std::back_inserter(common));
    return common.isEmpty() ? 0 : double(common.size()) / double(one.size() + other.size() - common.size());
}

} // namespace

double Similarity::ofFindings(const Finding& one, const Finding& other)
{
    if (one.enclosing.body == other.enclosing.body)
        return 1;
    // A guard outside any function often moves without the code around it.
    return std::max(jaccardIndex(trigramsOf(one), trigramsOf(other)),
                    jaccardIndex(trigramsOfBranches(one), trigramsOfBranches(other)));
}

double Similarity::ofFiles(const QString& one, const QString& other)
{
    return one == other ? 1 : jaccardIndex(trigramsOf(one), trigramsOf(other));
}

const SourceText& Similarity::textOf(const QString& hash)
{
    return m_texts.try_emplace(hash, m_fresh.texts.value(hash, m_earlier.texts.value(hash))).first->second;
}

Similarity::Trigrams Similarity::trigramsOf(const Finding& finding)
{
    if (!m_findings.contains(&finding)) {
        Trigrams trigrams;
        QHash<QString, QList<Range>> rangesByText;
        for (const Occurrence& occurrence : finding.occurrences)
            rangesByText[occurrence.fileHash] << occurrence.range;
        for (const auto& [hash, ranges] : rangesByText.asKeyValueRange()) {
            for (const QStringList& tokens : normalisedScopes(textOf(hash), ranges, finding.enclosing.name))
                trigrams += trigramsIn(tokens);
        }
        m_findings.insert(&finding, sortedUnique(trigrams));
    }
    return m_findings[&finding];
}

Similarity::Trigrams Similarity::trigramsOfBranches(const Finding& finding)
{
    if (!m_branches.contains(&finding)) {
        Trigrams trigrams;
        for (const Occurrence& each : finding.rule.startsWith("guard.") ? finding.occurrences : QList<Occurrence>())
            trigrams += trigramsIn(normalisedBranch(textOf(each.fileHash), each.range));
        m_branches.insert(&finding, sortedUnique(trigrams));
    }
    return m_branches[&finding];
}

Similarity::Trigrams Similarity::trigramsOf(const QString& fileHash)
{
    if (!m_files.contains(fileHash))
        m_files.insert(fileHash, sortedUnique(trigramsIn(normalisedFile(textOf(fileHash)))));
    return m_files[fileHash];
}

} // namespace portside
