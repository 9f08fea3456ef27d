// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "console.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/project/status/simulationstatus.h"
#include "core/project/store/project.h"
#include "core/review/decisions/closure.h"
#include "core/review/decisions/reviewedfixes.h"
#include "core/review/decisions/reviewedscan.h"
#include "core/review/decisions/split.h"
#include "core/review/decisions/wording.h"
#include "core/review/owners/team.h"

#include <QDir>
#include <QRegularExpression>

namespace portside {
namespace {

/// Turns one call of the subcommand into changes.
class Review {
public:
    Review(const ReviewArguments& given, const QString& repository, const ScanResult& scan, const DecisionLog& log)
        : m_given(given), m_scan(scan), m_log(log)
    {
        const auto read = [&](const QString& typed) { return Proof::read(typed, {".", repository}); };
        m_justification.evidence = mapped(given.evidence, read);
        m_justification.scope = EvidenceScope::of(scan);
        if (std::ranges::any_of(m_justification.evidence, &Proof::asksForSimulation))
            m_justification.simulations = simulationEvidenceOf(scan, log);
        static const QRegularExpression fileName(R"(^[^\s:]+\.(log|txt|xml|json|csv|html|pdf)$)");
        for (const Proof& proof : std::as_const(m_justification.evidence)) {
            if (proof.sha256.isEmpty() && proof.text.contains(fileName))
                printNotice(Message::tr("There is no file %1, so only its name is kept.").with(proof.text).text());
        }
        for (const QString& reason : {given.reason, given.comments.join('\n'), given.evidence.join("; ")})
            m_justification.reason = m_justification.reason.trimmed().isEmpty() ? reason : m_justification.reason;
    }

    const Finding& findingNamed(const QString& typed) const
    {
        return requireFinding(typed, m_given.project, m_scan, m_log);
    }

    QStringList idsToEdit() const
    {
        QStringList ids = m_given.ids;
        for (const QString& typed : m_given.wholeCause ? m_given.ids : QStringList()) {
            const QString cause = findingNamed(typed).causeId();
            for (const Finding& finding : m_scan.findings) {
                if (finding.causeId() == cause && finding.isReported())
                    ids << finding.id;
            }
        }
        return ids;
    }

    QList<Change> changesFor(const Finding& finding) const
    {
        QList<Change> changes = identityChanges(finding);
        const auto set = [&](const QString& field, const QString& value) {
            changes.append(changeOf(finding, field, value.trimmed()));
        };
        if (m_given.remediationClass) {
            set(field::remediationClass,
                nameOf(m_given.remediationClass == "suggested"
                           ? finding.suggestedClass
                           : valueNamed<RemediationClass>(*m_given.remediationClass, "--class")));
        }
        if (m_given.criticality)
            set(field::criticality, nameOf(valueNamed<Criticality>(*m_given.criticality, "--criticality")));
        if (m_given.owner)
            set(field::owner, Team(m_log).nameFor({*m_given.owner}));
        if (m_given.acceptancePath)
            set(field::acceptancePath, *m_given.acceptancePath);
        if (m_given.revisitWhen)
            set(field::revisitWhen, *m_given.revisitWhen);
        if (m_given.ticket)
            set(field::ticket, ticketLink(*m_given.ticket));
        if (!m_given.reason.isEmpty())
            set(field::reason, m_given.reason);
        if (m_given.fix) {
            const QList<Change> decided =
                decideFixes(finding, m_given.fix == "accept" ? FixState::Accepted : FixState::Rejected, m_scan);
            if (decided.isEmpty())
                printNotice(Message::tr("%1 offers no fix.").with(finding.id).text());
            changes += decided;
        }
        for (const QString& comment : m_given.comments)
            set(field::newItemOf(field::comment), comment);
        return changes + (m_given.status ? changeStatus(valueNamed<Status>(*m_given.status, "--status"), finding,
                                                        m_justification, m_log)
                                         : addEvidence(finding, evidenceFor(finding, m_justification), m_log));
    }

    Split splitOf(const Finding& finding) const
    {
        const auto isThere = [&](const Occurrence& each) {
            const QString location = locationText(each.file, each.line);
            return QStringList{location, location + ':' + QString::number(each.column)}.contains(
                QDir::cleanPath(*m_given.split));
        };
        const auto found = std::ranges::find_if(finding.occurrences, isThere);
        if (found == finding.occurrences.end())
            throw Error(Message::tr("%1 has no occurrence at %2.").with(finding.id, *m_given.split));
        return splitOff(finding, int(found - finding.occurrences.begin()), m_scan, m_log);
    }

private:
    QList<Change> identityChanges(const Finding& finding) const
    {
        QList<Change> changes;
        if (m_given.sameAs) {
            const Finding& earlier = findingNamed(*m_given.sameAs);
            if (&earlier != &finding && (earlier.isReported() || earlier.rule != finding.rule))
                throw Error(Message::tr("%1 must be a finding of the same rule that the last scan did not report.")
                                .with(earlier.id));
            changes += &earlier == &finding ? QList<Change>() : QList{identify(finding, earlier, true, m_log)};
        }
        if (m_given.notSameAs) {
            const QList<Change> denials = denyMatch(finding, m_given.notSameAs->trimmed().toLower(), m_log);
            changes +=
                denials.isEmpty() ? QList{identify(finding, findingNamed(*m_given.notSameAs), false, m_log)} : denials;
        }
        if (m_given.rejoin && finding.splitFrom.isEmpty())
            throw Error(Message::tr("%1 was not split off from another finding.").with(finding.id));
        return m_given.rejoin ? changes << rejoin(finding) : changes;
    }

    const ReviewArguments& m_given;
    const ScanResult& m_scan;
    const DecisionLog& m_log;
    Justification m_justification;
};

} // namespace

void runReview(const ReviewArguments& arguments)
{
    Project project(arguments.project);
    QList<Finding> findings;
    const auto decide = [&](const ScanResult& scan, const DecisionLog& log) {
        const Review review(arguments, project.options().repository, scan, log);
        QList<Change> changes;
        QSet<QString> named;
        for (const QString& id : review.idsToEdit()) {
            Finding finding = review.findingNamed(id);
            if (named.contains(finding.id))
                continue;
            named.insert(finding.id);
            // The other options are then about the new finding.
            if (arguments.split) {
                const Split split = review.splitOf(finding);
                finding = split.part;
                changes += split.changes;
            }
            changes += review.changesFor(finding);
            findings.append(finding);
        }
        return changes;
    };
    const DecisionLog log = project.record(decide, arguments.author);
    for (const Finding& finding : std::as_const(findings)) {
        const Decision decision = decisionOf(finding, log);
        printResultRow({finding.id, labelOf(decision.remediationClass), labelOf(decision.status), decision.owner,
                        finding.title.text()});
        for (const Event& event : arguments.history ? readableHistoryOf(finding, log) : QList<Event>())
            printResultRow({{}, event.time.toString(Qt::ISODate), event.author, changeText(event)});
    }
}

} // namespace portside
