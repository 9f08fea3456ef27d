// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "snapshot.h"

namespace portside {

/// Counts findings by filter, so that a figure and the list behind it cannot disagree.
class Tally {
public:
    explicit Tally(const QList<ListedFinding>& entries);

    /// The filter must not use search words, names, rules, causes, tickets or paths.
    int count(const QString& filter) const;
    /// Returns the count as a cell, which links to the filter unless the count is zero.
    Cell cell(const QString& filter, Tone unlessZero = Tone::Plain) const;

private:
    /// One finding for each combination of filterable values, with the number of findings that have that combination.
    QList<std::pair<ListedFinding, int>> m_kinds;
};

/// Returns the filter term for a value, such as `class:"currently blocked"`.
template <typename Enum>
QString termFor(const QString& facet, Enum value)
{
    return ' ' + facet + ":\"" + nameOf(value) + '"';
}

/// The filters that the overview, the reports and the gate share.
namespace filters {
inline const QString open = "is:pending";
inline const QString blockers = "is:blocker";
inline const QString silentlyWrong = "is:pending fails:silently";
inline const QString handled = "is:pending is:handled";
inline const QString unhandled = " -is:handled";
/// Leaves out what `isTranslated`.
inline const QString forPeople = " -is:handled -suggested:auto";
inline const QString critical = "is:pending criticality:critical";
inline const QString confirmed = "is:pending simulation:confirmed";
inline const QString notBuilt = " built:no";
inline const QString mayBeBuilt = " -built:no";
inline const QString unowned = " owner:none";
} // namespace filters

} // namespace portside
