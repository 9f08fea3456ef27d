// SPDX-License-Identifier: GPL-3.0-or-later
#include "commands.h"
#include "console.h"
#include "core/base/error.h"
#include "core/base/lists.h"
#include "core/review/decision.h"
#include "core/review/fixes.h"
#include "core/store/project.h"
#include "typednames.h"

namespace portside {
namespace {

const Finding& findingNamed(const QString& typed, const ScanResult& scan, const QString& project)
{
    const QString id = typed.trimmed().toLower();
    const auto matches = [&](const Finding& finding) { return !id.isEmpty() && finding.id.startsWith(id); };
    const auto count = std::ranges::count_if(scan.findings, matches);
    if (count != 1) {
        const Message message = count == 0 ? Message::tr("%1 has no finding \"%2\". An export lists the ids.")
                                           : Message::tr("Several findings in %1 have an id that starts with \"%2\".");
        throw Error(message.with(project, typed).text());
    }
    return *std::ranges::find_if(scan.findings, matches);
}

template <typename Enum>
QString checkedName(const QString& typed, const QString& option)
{
    return nameOf(valueNamed<Enum>(typed, option));
}

QList<Change> changesFor(const Finding& finding, const ReviewArguments& given)
{
    QList<Change> changes;
    const auto set = [&](const QString& field, const QString& value) {
        changes.append(changeOf(finding, field, value.trimmed()));
    };
    if (given.remediationClass) {
        set(field::remediationClass, given.remediationClass == "suggested"
                                         ? nameOf(finding.suggestedClass)
                                         : checkedName<RemediationClass>(*given.remediationClass, "--class"));
    }
    if (given.status)
        set(field::status, checkedName<Status>(*given.status, "--status"));
    if (given.criticality)
        set(field::criticality, checkedName<Criticality>(*given.criticality, "--criticality"));
    if (given.owner)
        set(field::owner, *given.owner);
    if (given.acceptancePath)
        set(field::acceptancePath, *given.acceptancePath);
    if (given.revisitWhen)
        set(field::revisitWhen, *given.revisitWhen);
    if (given.fix && finding.fixes.isEmpty())
        printNotice(Message::tr("%1 offers no fix.").with(finding.id).text());
    if (given.fix)
        changes += decideFixes(finding, given.fix == "accept" ? FixState::Accepted : FixState::Rejected);
    for (const QString& evidence : given.evidence)
        set(field::newItemOf(field::evidence), evidence);
    for (const QString& comment : given.comments)
        set(field::newItemOf(field::comment), comment);
    return changes;
}

} // namespace

void runReview(const ReviewArguments& arguments)
{
    Project project(arguments.project);
    const ScanResult scan = project.lastScan();
    QList<const Finding*> findings;
    QList<Change> changes;
    for (const QString& id : arguments.ids) {
        if (const Finding& finding = findingNamed(id, scan, arguments.project); !findings.contains(&finding)) {
            findings.append(&finding);
            changes += changesFor(finding, arguments);
        }
    }
    const DecisionLog log = project.record(changes, arguments.author);

    for (const Finding* finding : findings) {
        const Decision decision = decisionOf(*finding, log);
        printResultLine(QStringList{finding->id, labelOf(decision.remediationClass), labelOf(decision.status),
                                    decision.owner, finding->title.text()}
                            .join('\t'));
    }
}

} // namespace portside
