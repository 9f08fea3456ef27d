// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "core/source/lexer/sourcetext.h"

namespace portside {

/// Measures how similar the code of two findings or two files is, from 0 to 1. The measure is the Jaccard index of
/// their token trigrams.
class Similarity {
public:
    Similarity(const ScanResult& earlier, const ScanResult& fresh) : m_earlier(earlier), m_fresh(fresh) {}

    /// The findings must outlive this object, which caches by address.
    double ofFindings(const Finding& one, const Finding& other);
    /// The arguments are the hashes of the files' contents.
    double ofFiles(const QString& one, const QString& other);

private:
    /// The sorted hashes of the trigrams.
    using Trigrams = QList<size_t>;

    const SourceText& textOf(const QString& hash);
    Trigrams trigramsOf(const Finding& finding);
    Trigrams trigramsOfBranches(const Finding& finding);
    Trigrams trigramsOf(const QString& fileHash);

    const ScanResult& m_earlier;
    const ScanResult& m_fresh;
    std::map<QString, SourceText> m_texts;
    QHash<const Finding*, Trigrams> m_findings;
    QHash<const Finding*, Trigrams> m_branches;
    QHash<QString, Trigrams> m_files;
};

} // namespace portside
