// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "arraycomparison.h"
#include "core/review/decisions/decisionlog.h"
#include "core/review/evidence/evidencescope.h"

namespace portside {

/// What people have put in one cell of the validation matrix.
struct Validation {
    /// Names of tests, with * for any text.
    QStringList tests;
    /// A result that a person stated, where no test shows it. `NoEvidence` means that none was stated.
    CriterionState stated = CriterionState::NoEvidence;
    QString note;
    PORTSIDE_FIELDS(tests, stated, note)
};

/// One piece of evidence that contributes to a cell's state.
struct CriterionResult {
    CriterionState state = CriterionState::NoEvidence;
    Message text;
};

/// The worst state among the results.
CriterionState stateOf(const QList<CriterionResult>& evidence);

/// A row of the validation matrix. It is stored in the decision log.
struct Workload {
    QString name;
    Tolerance tolerance;
    /// The reference that its results are compared with.
    QString reference;
    QString precision;
    PORTSIDE_FIELDS(name, tolerance, reference, precision)
    /// Empty until it is in the log.
    QString subject;

    static QList<Workload> allIn(const DecisionLog& log);
    /// The one of that name in any letter case, or else a new one.
    static Workload named(const QString& name, const DecisionLog& log);

    Validation validationOf(ValidationCategory category, const DecisionLog& log) const;
    QList<ArrayComparison> comparisonsIn(const DecisionLog& log) const;
    QList<CriterionResult> criterionResultsOf(ValidationCategory category, const EvidenceScope& scope,
                                              const DecisionLog& log) const;

    Change record() const;
    QList<Change> removal(const DecisionLog& log) const;
    /// Throws an `Error` if a result is stated without a note.
    Change set(ValidationCategory category, const Validation& validation, const EvidenceScope& scope,
               const DecisionLog& log) const;
    /// Replaces an earlier comparison of the same reference with an output from the same path and architecture. Throws
    /// an `Error` if `gpu` is neither empty nor an AMD GPU.
    Change add(ArrayComparison comparison, const QString& gpu, const EvidenceScope& scope,
               const DecisionLog& log) const;
    QList<Change> dropComparisons(const DecisionLog& log) const;
};

/// Empty text means no tolerance. Anything but a non-negative number throws an `Error` that names `place`.
std::optional<double> typedTolerance(const QString& typed, const QString& place);
/// The newest results of the tests on NVIDIA's GPUs.
CriterionResult fallbackTests(const DecisionLog& log);

} // namespace portside
