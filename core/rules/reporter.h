// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "rules.h"

namespace portside {

/// What a rule says about a finding. Reports with one key make one finding, described by the most dangerous of them.
struct Claim {
    QString key;
    Message title;
    RemediationClass suggestedClass = RemediationClass::Manual;
    Failure failsAs = Failure::NeedsConfirming;
    HipifyOutcome outcome = HipifyOutcome::NotCaptured;
    QString dependency;
    Message proposal;
    /// Those that it affects. Unset means all; with none, nothing is reported.
    std::optional<QStringList> targets;
};

/// Where a rule found it.
struct Sighting {
    const ProgramFile* file = nullptr;
    Range range;
    QString symbol;
    QList<Step> steps;
};

/// A step that points at an offset.
Step stepAt(const Message& text, const ProgramFile& file, int offset);

/// Groups one rule's reports into findings and works out what follows from their places.
class Reporter {
public:
    Reporter(const Rule& rule, const Program& program) : m_rule(rule), m_program(program) {}

    /// Ignores code that the AMD build never compiles.
    void report(const Claim& claim, const Sighting& sighting);
    QList<Finding> findings() const;

private:
    struct Group {
        Claim claim;
        QStringList targets;
        QMap<std::pair<QString, Range>, Sighting> sightings;
    };

    Finding findingOf(const Group& group) const;

    const Rule& m_rule;
    const Program& m_program;
    QMap<QString, Group> m_groups;
};

} // namespace portside
