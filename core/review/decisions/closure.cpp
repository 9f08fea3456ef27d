// SPDX-License-Identifier: GPL-3.0-or-later
#include "closure.h"

#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/review/evidence/weighing.h"
#include "retest.h"

namespace portside {
namespace {

Revision revisionFor(const Finding& finding, const EvidenceScope& scope, const DecisionLog& log)
{
    Revision revision{scope.commit, architecturesOf(scope.architectures + finding.targets)};
    // A gone finding accepts older runs, because the fix may have been tested before it was scanned.
    for (const Event& event :
         finding.detection == Detection::Gone ? QList<Event>() : log.historyOf(finding.subject())) {
        const bool isEvidence = field::kindOf(event.field) == field::evidence && !event.value.isEmpty();
        const bool isClosure = event.field == field::status && event.value == nameOf(Status::Closed);
        if ((!isEvidence && !isClosure) || event.fingerprint.code == finding.fingerprint.code)
            continue;
        if (!revision.oldCodeSeen.isValid() || event.time > revision.oldCodeSeen)
            revision.oldCodeSeen = event.time;
        if (const Proof proof = isEvidence ? Proof::fromJson(event.value) : Proof(); proof.showsPasses)
            revision.oldReports << proof.sha256;
    }
    return revision;
}

Message typedSimulationRefusal()
{
    return Message::tr(
        "A simulation is evidence only once Portside has checked it. Close the finding in the window, or "
        "with portside review --status closed --evidence simulation.");
}

Message objectionToSimulation(const Finding& finding, const Justification& justification)
{
    if (std::ranges::none_of(justification.evidence, &Proof::asksForSimulation))
        return {};
    return justification.simulations ? justification.simulations->objectionTo(finding) : typedSimulationRefusal();
}

Message objectionToClosing(const Finding& finding, const Justification& justification, const Decision& decision,
                           const DecisionLog& log)
{
    if (Message objection = objectionToSimulation(finding, justification); !objection.isEmpty())
        return objection;

    QList<Proof> given = evidenceFor(finding, justification);
    const bool givesSimulation = std::ranges::any_of(given, &Proof::isSimulation);
    given.removeIf([](const Proof& proof) { return proof.text.isEmpty(); });
    // Put passing reports first, so that a pass never overrides a failure that is given along with it.
    std::ranges::stable_partition(given, &Proof::showsPasses);
    QList<Proof> all;
    QList<Proof> proofs;
    for (const Event& item : decision.evidence) {
        const Proof proof = Proof::fromJson(item.value);
        if (proof.isSimulation && givesSimulation)
            continue;
        all << proof;
        // A simulation lapses when the fixes or other code change, so only one that was checked just now can close.
        if (!proof.isSimulation && whatChanged(item.fingerprint, finding, log).isEmpty())
            proofs << proof;
    }
    proofs += given;
    // Outdated evidence cannot close a finding, but a failure in it would reopen the finding immediately.
    for (const Message& objection :
         {objectionToEvidence(proofs, finding, log, revisionFor(finding, justification.scope, log)),
          objectionToEvidence(all + given, finding, log)}) {
        if (!objection.isEmpty())
            return objection;
    }
    if (std::ranges::any_of(proofs, [&](const Proof& proof) { return fits(proof.kind, finding); }))
        return {};
    if (proofs.isEmpty()) {
        if (std::ranges::any_of(all, &Proof::isSimulation))
            return Message::tr("Its simulation may have lapsed. Give the evidence \"simulation\" again, or a test.");
        return decision.evidence.isEmpty() ? Message::tr("Closing needs evidence: a test, a link or a file.")
                                           : Message::tr("Its evidence predates a change to its code, compiler options "
                                                         "or pinned versions. Closing needs new evidence.");
    }
    const Message need =
        finding.failsAs == Failure::Slower
            ? Message::tr(
                  "\"%1\" is %2 evidence, which cannot close this finding (%3; %4). It needs a benchmark or a test.")
            : Message::tr("\"%1\" is %2 evidence, which cannot close this finding (%3; %4). It needs a test that ran.");
    return need.with(proofs.first().text, labelOf(proofs.first().kind), labelOf(finding.layer),
                     labelOf(finding.failsAs));
}

} // namespace

QList<Change> addEvidence(const Finding& finding, const QList<Proof>& proofs, const DecisionLog& log)
{
    const Fingerprint fingerprint = fingerprintOf(finding, log);
    const QList<Event> known = decisionOf(finding, log).evidence;
    QList<Change> changes;
    for (const Proof& proof : proofs) {
        if (proof.asksForSimulation)
            throw Error(typedSimulationRefusal());
        // Giving the same evidence again confirms it for the current code, and does not list it twice.
        const auto same =
            std::ranges::find_if(known, [&](const Event& item) { return proof.repeats(Proof::fromJson(item.value)); });
        if (!proof.text.isEmpty())
            changes.append({finding.subject(),
                            same == known.end() ? field::newItemOf(field::evidence) : same->field,
                            proof.toJson(),
                            fingerprint,
                            {proof.sha256, proof.bytes}});
    }
    return changes;
}

Justification Justification::bySimulation(const SimulationEvidence& simulations)
{
    return {.evidence = {Proof::read("simulation", {})}, .simulations = simulations};
}

QList<Proof> evidenceFor(const Finding& finding, const Justification& justification)
{
    if (const Message objection = objectionToSimulation(finding, justification); !objection.isEmpty())
        throw Error(Message::tr("%1: %2").with(finding.title.text(), objection.text()));

    QList<Proof> proofs = justification.evidence;
    if (proofs.removeIf([](const Proof& proof) { return proof.asksForSimulation; }) > 0)
        proofs << justification.simulations->proofFor(finding);
    return proofs;
}

Message objectionTo(Status status, const Finding& finding, const Justification& justification, const DecisionLog& log)
{
    const Decision decision = decisionOf(finding, log);
    if (decision.status == status)
        return objectionToSimulation(finding, justification);
    if (needsReason(status) && justification.reason.trimmed().isEmpty())
        return Message::tr("The status \"%1\" needs a reason.").with(labelOf(status));
    return status == Status::Closed ? objectionToClosing(finding, justification, decision, log) : Message();
}

QList<Change> changeStatus(Status status, const Finding& finding, const Justification& justification,
                           const DecisionLog& log)
{
    if (const Message objection = objectionTo(status, finding, justification, log); !objection.isEmpty())
        throw Error(Message::tr("%1: %2").with(finding.title.text(), objection.text()));
    QList<Change> changes = addEvidence(finding, evidenceFor(finding, justification), log);
    if (needsReason(status) && !justification.reason.trimmed().isEmpty())
        changes.append(changeOf(finding, field::reason, justification.reason.trimmed()));
    return changes << Change{finding.subject(), field::status, nameOf(status), fingerprintOf(finding, log)};
}

} // namespace portside
