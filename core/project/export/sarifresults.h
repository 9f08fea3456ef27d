// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/lineindex.h"
#include "core/porting/simulate/currentsimulations.h"
#include "core/project/status/snapshot.h"

#include <QJsonArray>
#include <QJsonObject>

namespace portside {

class Masker;

/// Limits the size of a SARIF file. The defaults are GitHub's limits for code scanning.
struct SarifLimits {
    qsizetype results = 25'000;
    /// These three limits apply to each result. `locations` counts the primary location and the related ones.
    qsizetype locations = 1'000;
    qsizetype flows = 20;
    qsizetype steps = 1'000;
};

/// Returns "error", "warning" or "note".
QString sarifLevelOf(const ListedFinding& entry);

/// Writes findings as SARIF results. Each result and step gets a location in the repository, because GitHub rejects the
/// whole file if one lacks it.
class SarifResults {
public:
    SarifResults(const Snapshot& project, Masker& masker, const SarifLimits& limits);

    QJsonObject resultOf(const ListedFinding& entry, qsizetype ruleIndex);
    QJsonObject messageOf(const QString& text);
    /// Returns an empty object for a file outside the repository.
    QJsonObject locationOf(const QString& file, int line);

    /// How many of the results so far lack some of their locations, steps or fixes.
    qsizetype shortenedCount() const { return m_shortened; }

private:
    /// Makes a path relative to the repository. Returns an empty string for a path outside it.
    QString inRepository(const QString& path) const;
    const LineIndex& linesOf(const QString& hash);
    QJsonObject regionOf(Range range, const QString& hash);
    QJsonObject locationOf(const Occurrence& occurrence);
    /// The counterexamples come first, so that the limits cut them last.
    QJsonArray flowsOf(const QList<Simulation>& confirming, const QList<Occurrence>& occurrences);
    QJsonObject changeOf(const Fix& part);
    QJsonArray fixesIn(const Finding& finding);

    const Snapshot& m_project;
    Masker& m_masker;
    SarifLimits m_limits;
    CurrentSimulations m_simulations;
    /// The file in which findings about the whole project are shown.
    QString m_anchor;
    QHash<QString, LineIndex> m_lines;
    /// How many locations, steps and fixes were left out of the current result.
    QMap<QString, int> m_leftOut;
    qsizetype m_shortened = 0;
    /// A fix that several findings share is written with the first of them.
    QSet<QString> m_sharedFixesWritten;
};

} // namespace portside
