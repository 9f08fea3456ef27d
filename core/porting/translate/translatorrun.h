// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "core/review/decisions/decisionlog.h"

namespace portside {

/// What a translator printed about one file. A count that it did not print is unset.
struct FileStatistics {
    /// The path as it was passed to the translator.
    QString file;
    /// False when the translator failed on the file, even if it printed counts.
    bool isValid = true;
    std::optional<int> converted;
    std::optional<int> unconverted;
    std::optional<int> warnings;
    PORTSIDE_FIELDS(file, isValid, converted, unconverted, warnings)
};

/// A run of the team's own HIPIFY. It is extra evidence beside the scan, and does not change the state of any unit.
struct TranslatorRun {
    /// The subject under which the decision log stores the runs.
    static constexpr QLatin1String subject{"translator runs"};
    QString name;
    QString tool;
    /// False for hipify-perl, which only matches text.
    bool parses = true;
    std::optional<int> exitCode;
    QList<FileStatistics> files;
    /// Where its first file was read.
    QString origin;
    PORTSIDE_FIELDS(name, tool, parses, exitCode, files, origin)

    /// The change that records this run. It replaces an earlier run with the same name.
    Change record() const;
    Change removal() const;
    static QList<TranslatorRun> allIn(const DecisionLog& log);
};

/// One file, with what the translator run and the scan each say about it.
struct ReconciledFile {
    /// The path in the scan's manifest if the file is there, and otherwise the translator's path.
    QString file;
    bool isInManifest = true;
    /// `not run` when the run holds no valid statistics for it: that is missing evidence. `not captured` when the
    /// translator would have printed none.
    HipifyOutcome outcome = HipifyOutcome::NotRun;
    /// How well the run examined it; unset when it did not.
    std::optional<Method> method;
    FileStatistics statistics;
    /// The number of replacements that Portside's own translation makes.
    int replacements = 0;
    Message note;
};

/// Every file of the run, and every source that the scan translates or that holds device code.
QList<ReconciledFile> reconcile(const TranslatorRun& run, const ScanResult& scan);

/// Summarises a run: the tool, its exit code, and how many files have valid statistics.
Message summaryOf(const TranslatorRun& run, const QList<ReconciledFile>& files);

} // namespace portside
