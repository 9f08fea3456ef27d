// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/message.h"
#include "fix.h"
#include "vocabulary.h"

#include <QMap>

namespace portside {

/// One step in the explanation of an occurrence. It has a location if `file` is set.
struct Step {
    Message text;
    QString file;
    int line = 0;
    /// Known during the scan only.
    int offset = -1;
    PORTSIDE_FIELDS(text, file, line)
};

struct Occurrence {
    QString file;
    /// The hash of the file content that `range` refers to. For a finding of an earlier scan, that may be an older
    /// version of the file.
    QString fileHash;
    Range range;
    int line = 1;
    int column = 1;
    int endLine = 1;
    Method method = Method::Lexical;
    /// How well the file was examined. Only a scan that examines it at least as well can show that the occurrence is
    /// gone.
    UnitState grade = UnitState::Lexical;
    /// The call or construct.
    QString symbol;
    QList<Step> steps;
    /// A hash of its statement, which neither moving nor reformatting changes.
    QString code;
    /// Whether the translation removes the hazard here without any fix.
    bool isHandled = false;
    PORTSIDE_FIELDS(file, fileHash, range, line, column, endLine, method, grade, symbol, steps, code, isHandled)
};

/// The state of a finding when it was scanned or decided on. If two fingerprints differ, the finding needs another
/// review.
struct Fingerprint {
    QString code;
    QString flags;
    QStringList targets;
    QString catalog;
    /// Set only for a decision: the version of each pinned item that the finding depends on.
    QMap<QString, QString> pins;
    PORTSIDE_FIELDS(code, flags, targets, catalog, pins)
};

/// The function, constant or file that a finding is about. It is used to follow the finding through moves and renames.
/// A finding about an API or a library has none.
struct EnclosingSymbol {
    QString file;
    QString name;
    /// A hash of the functions that hold its occurrences, without their names.
    QString body;
    PORTSIDE_FIELDS(file, name, body)
};

/// One dependency or behaviour that needs one decision. What people decided is in the decision log.
struct Finding {
    QString id;
    QString rule;
    /// The value by which the rule groups occurrences into one finding.
    QString key;
    Message title;
    Layer layer = Layer::Syntax;
    RemediationClass suggestedClass = RemediationClass::Manual;
    Failure failsAs = Failure::NeedsConfirming;
    HipifyOutcome outcome = HipifyOutcome::NotCaptured;
    /// The CUDA library or feature.
    QString dependency;
    /// The proposed replacement on ROCm.
    Message proposal;
    QStringList targets;
    /// The configurations of the units that contain an occurrence.
    QStringList configurations;
    Fingerprint fingerprint;
    Detection detection = Detection::New;
    /// The number of the last scan that reported it.
    int lastSeen = 0;
    QList<Occurrence> occurrences;
    QList<Fix> fixes;
    /// For a finding that the target check raised, the ids of the units in which it appeared. A scan alone cannot show
    /// that such a finding is gone.
    QStringList checkedUnits;
    EnclosingSymbol enclosing;
    /// The ids of earlier findings that may be the same as this one, where the scan could not tell.
    QStringList resembles;
    /// Whether the build compiles any of its occurrences.
    Built built = Built::Unknown;
    /// The id of the finding that leads those which one change would settle. Empty if it shares its cause with none.
    QString cause;
    /// What that cause asks to be decided. Empty where the leading finding's title says it.
    Message causeTitle;
    PORTSIDE_FIELDS_STORED_AS(
        "id, rule, key, title, layer, suggestedClass, failsAs, outcome, dependency, proposal, targets, configurations, "
        "basis, detection, lastSeen, occurrences, fixes, checkedUnits, home, resembles, built, cause, causeTitle",
        id, rule, key, title, layer, suggestedClass, failsAs, outcome, dependency, proposal, targets, configurations,
        fingerprint, detection, lastSeen, occurrences, fixes, checkedUnits, enclosing, resembles, built, cause,
        causeTitle)

    /// These two are derived from the decision log, and are not stored.
    QString ownerByRule;
    QString splitFrom;

    /// The finding's key in the decision log. It distinguishes two functions that had the same name at different times.
    QString subject() const { return enclosing.body.isEmpty() ? id : id + '@' + enclosing.body; }
    const QString& causeId() const { return cause.isEmpty() ? id : cause; }
    /// Whether the last scan reported it.
    bool isReported() const { return detection != Detection::Gone && detection != Detection::NotExamined; }

    bool isHandledByDefault() const;
    QStringList files() const;
    QStringList symbols() const;
};

/// The id depends only on the rule and the key, so independent scans agree on it.
QString findingId(const QString& rule, const QString& key);
/// The id in a `Finding::subject`. Any other text is returned unchanged.
QString idInSubject(const QString& subject);

QString codeHashOf(const QList<Occurrence>& occurrences);

/// Whether an edit of the occurrence's file changes its lines.
bool editReaches(const Edit& edit, const Occurrence& occurrence);
bool fixReaches(const Fix& fix, const Occurrence& occurrence);

/// How a finding that was just reported has changed. `before` is null if the project did not have it.
Detection detectionOf(const Finding& now, const Finding* before);

/// The review order: the most dangerous findings first. Those that the translation handles by default come after those
/// that need a person, then those in code that is not built, and gone findings last.
bool reviewedBefore(const Finding& left, const Finding& right);

} // namespace portside
