// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "rules.h"

#include "macrobodies.h"
#include <QMap>

namespace portside {

/// What a rule says about a finding. Reports with the same key are merged into one finding, which takes the most severe
/// claim.
struct Claim {
    QString key;
    Message title;
    RemediationClass suggestedClass = RemediationClass::Manual;
    Failure failsAs = Failure::NeedsConfirming;
    HipifyOutcome outcome = HipifyOutcome::NotCaptured;
    QString dependency;
    Message proposal;
    /// The affected targets. Unset means all of them; with an empty list, nothing is reported.
    std::optional<QStringList> targets;
    /// Whether the translation removes the hazard at this location. A finding is handled if all its locations are.
    bool isHandled = false;
};

/// Where a rule found something. A location without a file is not reported.
struct Location {
    Place place;
    QString symbol;
    QList<Step> steps;
};

/// A location that data-flow analysis found. One from a forced-branch parse is reported only if it is in code that no
/// real parse covered.
Location locationIn(const Trace& trace, const Place& place, const QString& symbol, const QList<Step>& steps);

/// The first line of a source string, in the file that holds it.
Location locationOfSourceString(const ProgramFile& string, const Program& program);

/// The key of a finding about a function.
QString functionKey(const Place& place, const QString& function);
/// The name of the enclosing function, else of the enclosing macro, else of the file.
QString functionAround(const Place& place);

/// Groups one rule's reports into findings, and computes their ids, occurrences and fingerprints.
class Reporter {
public:
    Reporter(const Rule& rule, const Program& program, const QList<Finding>& otherFindings)
        : m_rule(rule), m_program(program), m_otherFindings(otherFindings)
    {
    }

    /// For a rule that runs last, the findings of all that do not.
    const QList<Finding>& otherFindings() const { return m_otherFindings; }

    /// Ignores code that the AMD build never compiles, and returns false in that case.
    bool report(const Claim& claim, const Location& location);
    /// Makes an edit part of the default translation, in place of any rename that it overlaps. Returns false, and edits
    /// nothing, in code that the AMD build never compiles or that cannot include the support header that the edit
    /// needs.
    bool translate(const ProgramFile* file, const Edit& edit);
    bool translate(const Place& place, const QString& replacement);
    /// The same, for an edit that is right for nvcc too.
    bool translateForBoth(const Place& place, const QString& replacement);
    /// Says that the translation takes another branch than the one with this code of another rule's finding.
    void leaveOut(const Place& code) { m_leftOut << code; }
    const QList<Place>& leftOut() const { return m_leftOut; }
    /// Offers an edit. A finding's edits with the same title and file are combined into one fix.
    /// With `kernel`, the fix is an optimisation of that kernel.
    void offer(const QString& key, const Message& title, const Place& place, const QString& replacement,
               const QString& kernel = {});
    /// The same, for an edit that is right for nvcc too.
    void offerForBoth(const QString& key, const Message& title, const Place& place, const QString& replacement);
    /// Offers the rule's one fix that the findings of `keys` share. One decision covers all its files, and outlasts
    /// changes to the code, so that the fix never applies to only some of them.
    void offerSharedFix(const QSet<QString>& keys, const Message& title,
                        const QList<std::pair<Place, QString>>& replacements);

    const QList<Fix>& sharedFix() const { return m_sharedFix; }
    QList<Finding> findings() const;
    /// The edits of `translate`, by path.
    const QHash<QString, QList<Edit>>& edits() const { return m_edits; }

private:
    struct Draft {
        Message title;
        const ProgramFile* file = nullptr;
        QMap<Range, QString> replacements;
        QString kernel;
        bool suitsNvcc = false;
    };

    struct Group {
        Claim claim;
        QStringList targets;
        /// The most severe report of each location, with how it fails.
        QMap<std::pair<QString, Range>, std::pair<Failure, Location>> locations;
        QSet<Place> unhandled;
    };

    Finding findingOf(const Group& group) const;
    Fix fixOf(const Draft& draft, const EnclosingSymbol& enclosing) const;
    QList<Fix> sharedFixAt(const QList<Occurrence>& occurrences) const;

    const Rule& m_rule;
    const Program& m_program;
    const QList<Finding>& m_otherFindings;
    QMap<QString, Group> m_groups;
    QHash<QString, QMap<QString, Draft>> m_drafts;
    QList<Place> m_leftOut;
    QList<Fix> m_sharedFix;
    QSet<QString> m_keysOfSharedFix;

    QHash<QString, QList<Edit>> m_edits;
    mutable QHash<const PlannedUnit*, QString> m_flagsOfUnit;
    mutable MacroBodies m_macros{m_program};
};

} // namespace portside
