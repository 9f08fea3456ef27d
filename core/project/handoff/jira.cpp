// SPDX-License-Identifier: GPL-3.0-or-later
#include "handoff.h"

#include "core/base/util/csv.h"
#include "core/base/util/language.h"
#include "core/base/util/lists.h"
#include "core/review/masking/masker.h"
#include "workitem.h"
#include <QRegularExpression>

namespace portside {
namespace {

// Jira's own limits.
constexpr qsizetype longestSummary = 255;
constexpr qsizetype longestDescription = 32767;

// Jira reads a description as wiki markup. Two backslashes break the line there, so a backslash is an entity.
QString wikiText(const QString& plain)
{
    static const QRegularExpression special(R"(([{}\[\]*_+^~|!?#(-]|(?<=[:;])\)))");
    QStringList parts = plain.simplified().replace('&', "&amp;").split('\\');
    return parts.replaceInStrings(special, R"(\\1)").join("&#92;");
}

QString wikiOf(const WorkItem::Section& section)
{
    // Nothing escapes the tag inside its own block, so an invisible character breaks it up.
    static const QRegularExpression tag(R"(\{(?=noformat))", QRegularExpression::CaseInsensitiveOption);
    QStringList lines;
    if (!section.heading.isEmpty())
        lines << "h3. " + wikiText(section.heading);
    for (const WorkItem::Line& line : section.lines) {
        const QString place = wikiText(line.place);
        lines << "* " + QString(wikiText(line.text) + ' ' +
                                (line.link.isEmpty() ? place : '[' + place + '|' + line.link + ']'))
                            .trimmed();
    }
    for (WorkItem::Code code : section.code)
        lines << "{noformat}\n" + code.text.replace(tag, "{\u200b") + "\n{noformat}";
    return lines.join('\n');
}

QString jiraDescriptionOf(const WorkItem& item)
{
    const QString shortened = "\n\nThis is shortened. Portside's Markdown export has all of it.";
    QString text;
    bool isWhole = true;
    for (const QString& section : mapped(item.sections, wikiOf)) {
        const bool hasRoom = text.size() + section.size() + shortened.size() + 2 <= longestDescription;
        text += hasRoom ? section + "\n\n" : QString();
        isWhole &= hasRoom;
    }
    return text.trimmed() + (isWhole ? QString() : shortened);
}

QString jiraPriorityOf(const WorkItem& item)
{
    const Criticality highest =
        std::ranges::max(mapped(item.findings, [](const ListedFinding& each) { return each.decision.criticality; }));
    return QStringList{{}, "Low", "Medium", "High", "Highest"}[int(highest)];
}

// Jira matches people by address. A spreadsheet would read a name such as @ann as a formula.
QString jiraAssigneeOf(const QString& owner, const Team& team)
{
    static const QRegularExpression address(R"(^[^@\s]+@[^@\s]+\z)");
    static const QRegularExpression sign(R"(^[\s=+@-]+)");
    return owner.isEmpty() ? owner : team.namesOf(owner).filter(address).value(0, owner).remove(sign);
}

} // namespace

QByteArray jiraExport(const Snapshot& project)
{
    const InEnglish inEnglish;
    const Team team(project.log);
    Masker masker(project.scan, project.log);
    QList<CsvRow> rows{
        {"Summary", "Issue Type", "Priority", "Assignee", "Labels", "Labels", "Description", "Finding", "Ticket"}};
    for (const WorkItem& item : openWorkItems(project)) {
        const ListedFinding& first = item.findings.first();
        const QString summary = "ROCm: " + item.title.simplified();
        // The apostrophe that keeps a spreadsheet from reading a formula would show in Jira, so no cell starts as one.
        const QString ticket = first.decision.ticket.startsWith("http") ? first.decision.ticket : QString();
        rows.append({summary.size() > longestSummary ? summary.left(longestSummary - 1) + "…" : summary, "Task",
                     jiraPriorityOf(item), masker.text(jiraAssigneeOf(first.decision.owner, team)), "rocm",
                     isTranslated(*first.finding, first.decision) ? "handled"
                                                                  : nameOf(first.finding->failsAs).replace(' ', '-'),
                     jiraDescriptionOf(item), first.finding->id, masker.text(ticket)});
    }
    return formatCsv(rows);
}

} // namespace portside
