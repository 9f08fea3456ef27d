// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "decision.h"
#include "proof.h"

#include "core/review/evidence/evidencescope.h"
#include "core/review/evidence/simulationevidence.h"

namespace portside {

/// Throws an `Error` for evidence that asks for a simulation, which `evidenceFor` must check first.
QList<Change> addEvidence(const Finding& finding, const QList<Proof>& proofs, const DecisionLog& log);

/// The evidence or the reason that a person gives for a status.
struct Justification {
    QList<Proof> evidence;
    QString reason;
    /// The project's targets and scanned commit. A run that names the commit is of the current code, whenever it was
    /// imported.
    EvidenceScope scope;
    /// What evidence that asks for a simulation is checked against. Without it, such evidence is refused.
    std::optional<SimulationEvidence> simulations;

    /// The same as typing `simulation` for the evidence.
    static Justification bySimulation(const SimulationEvidence& simulations);
};

/// Returns the justification's evidence, with the finding's simulations in place of a request for them. Throws an
/// `Error` if they cannot close it.
QList<Proof> evidenceFor(const Finding& finding, const Justification& justification);

/// Says why the justification and the finding's existing evidence do not allow the status. Empty if they do.
Message objectionTo(Status status, const Finding& finding, const Justification& justification, const DecisionLog& log);

/// Returns the changes that set the status and record the justification. Throws an `Error` if there is an objection.
QList<Change> changeStatus(Status status, const Finding& finding, const Justification& justification,
                           const DecisionLog& log);

} // namespace portside
