// SPDX-License-Identifier: GPL-3.0-or-later
#include "workitem.h"

#include "core/base/model/target.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/porting/simulate/counterexampletext.h"
#include "core/porting/simulate/currentsimulations.h"
#include "core/porting/translate/patch.h"
#include "core/project/export/excerpts.h"
#include "core/project/status/tally.h"
#include "core/review/decisions/proof.h"
#include "core/source/compiledb/permalinks.h"
#include "core/source/compiledb/shellwords.h"
#include "core/source/compiledb/sourcetree.h"
#include "core/source/lexer/edits.h"

namespace portside {
namespace {

using Cause = QList<ListedFinding>;

Message whatCloses(const Finding& finding, const QString& gpus)
{
    if (fits(ProofKind::Compile, finding))
        return Message::tr("A build for %1 that succeeds, or a test that passes there.").with(gpus);
    if (fits(ProofKind::Benchmark, finding))
        return Message::tr("A benchmark or a test on %1.").with(gpus);
    return (finding.rule.startsWith("wave.")
                ? Message::tr(
                      "A test that passes on %1, or a simulation in which its kernels give the same results as CUDA.")
                : Message::tr("A test that passes on %1. Compiling is not enough."))
        .with(gpus);
}

class WorkItemWriter {
public:
    explicit WorkItemWriter(const Snapshot& project)
        : m_project(project), m_masker(project.scan, project.log), m_excerpts(project, m_masker),
          m_links(project.scan, project.options.repository), m_simulations(project.scan, project.log)
    {
    }

    WorkItem itemOf(const Cause& cause)
    {
        QList<WorkItem::Section> sections{factsOf(cause), placesOf(cause)};
        for (const ListedFinding& entry : cause.mid(0, mostExplained))
            sections << reasonsOf(*entry.finding, cause.size() > 1);
        sections << fixOf(cause) << counterexampleOf(cause) << closureOf(cause);
        return finished(titleOfCause(cause), cause, sections);
    }

    WorkItem itemOfHandled(const QList<ListedFinding>& entries)
    {
        WorkItem::Section list{Message::tr("Findings").text()};
        for (const Cause& cause : byCause(entries))
            list.lines << lineAt(cause.first().finding->occurrences.value(0), titleOfCause(cause));
        const Message why =
            Message::tr("These need no change by hand. They stay open until someone closes them with evidence.");
        return finished(
            Message::tr("Confirm the %n finding(s) that the translation handles", nullptr, entries.size()).text(),
            entries, {{{}, {{why.text()}}}, list});
    }

private:
    static constexpr qsizetype mostExplained = 5;

    WorkItem finished(const QString& title, const Cause& cause, QList<WorkItem::Section> sections)
    {
        constexpr qsizetype mostLines = 25;
        sections.removeIf([](const WorkItem::Section& each) { return each.lines.isEmpty() && each.code.isEmpty(); });
        for (WorkItem::Section& section : sections) {
            if (const qsizetype more = section.lines.size() - mostLines; more > 0)
                section.lines = section.lines.first(mostLines)
                                << WorkItem::Line{Message::tr("And %1 more.").with(more).text()};
            section.heading = m_masker.text(section.heading);
            for (WorkItem::Line& line : section.lines)
                line = {m_masker.text(line.text), m_masker.text(line.place), line.link};
        }
        return {m_masker.text(title), cause, sections};
    }

    WorkItem::Line lineAt(const Occurrence& place, const QString& text)
    {
        return place.file.isEmpty() ? WorkItem::Line{text}
                                    : WorkItem::Line{text, locationText(place.file, place.line), m_links.to(place)};
    }

    WorkItem::Section factsOf(const Cause& cause) const
    {
        const auto all = [&](const auto& valueOf) {
            QStringList values = mapped(cause, valueOf);
            values.removeDuplicates();
            values.removeAll({});
            return values.join(", ");
        };
        const bool isHandled =
            std::ranges::all_of(cause, [](const ListedFinding& each) { return each.decision.isHandled; });
        WorkItem::Section facts;
        for (const auto& [pattern, value] :
             {std::pair(isHandled ? Message::tr("Handled by the translation. With plain renaming: %1")
                                  : Message::tr("Fails as: %1"),
                        all([](const ListedFinding& each) { return labelOf(each.finding->failsAs); })),
              {Message::tr("Targets: %1"), targetsOf(*cause.first().finding)},
              {Message::tr("Owner: %1"), all([](const ListedFinding& each) { return each.decision.owner; })},
              {Message::tr("Ticket: %1"), all([](const ListedFinding& each) { return each.decision.ticket; })},
              {Message::tr("Rule: %1"), all([](const ListedFinding& each) { return each.finding->rule; })}}) {
            if (!value.isEmpty())
                facts.lines.append({pattern.with(value).text()});
        }
        for (const ListedFinding& entry : cause) {
            for (const Event& comment : entry.decision.comments) {
                const QString text = Message::tr("Comment by %1: %2").with(comment.author, comment.value).text();
                if (!mapped(facts.lines, &WorkItem::Line::text).contains(text))
                    facts.lines.append({text});
            }
        }
        return facts;
    }

    QString targetsOf(const Finding& finding) const
    {
        return targetLabels(finding.targets.isEmpty() ? m_project.scan.info.targets : finding.targets);
    }

    WorkItem::Section placesOf(const Cause& cause)
    {
        WorkItem::Section section{Message::tr("Where").text()};
        QSet<QString> listed;
        const QList<Occurrence> shown = m_excerpts.placesOf(*cause.first().finding);
        QList<Occurrence> places = shown;
        for (const ListedFinding& entry : cause)
            places += entry.finding->occurrences;
        for (const Occurrence& place : std::as_const(places)) {
            if (const WorkItem::Line line = lineAt(place, {}); !line.place.isEmpty() && !listed.contains(line.place)) {
                listed << line.place;
                section.lines << line;
            }
        }
        for (const Occurrence& place : shown) {
            QStringList rows;
            for (const Excerpt::Row& row : m_excerpts.of(place).rows) {
                if (row.line > 0)
                    rows << QString::number(row.line).rightJustified(5) + (row.isMarked ? " > " : "   ") + row.cuda;
            }
            section.code.append({isSourceOrHeader(place.file) ? "cpp" : "", rows.join('\n')});
        }
        return section;
    }

    WorkItem::Section reasonsOf(const Finding& finding, bool isOneOfSeveral)
    {
        WorkItem::Section section{
            (isOneOfSeveral ? Message::tr("Why: %1").with(finding.title) : Message::tr("Why")).text()};
        for (const Step& step : finding.occurrences.value(0).steps) {
            const Occurrence place{
                .file = step.file, .fileHash = m_project.scan.files.value(step.file).hash, .line = step.line};
            if (!finding.proposal.text().contains(step.text.text()))
                section.lines << lineAt(place, step.text.text());
        }
        return section;
    }

    QString diffOf(const FileRecord& file, const QList<Edit>& edits)
    {
        constexpr qsizetype mostLines = 80;
        const QByteArray before = m_project.scan.texts.value(file.hash);
        const QByteArray diff =
            before.isEmpty() ? QByteArray() : unifiedDiff(file.path, before, applyEdits(before, edits).bytes);
        QStringList lines = m_masker.text(QString::fromUtf8(diff)).remove('\r').trimmed().split('\n');
        if (const qsizetype more = lines.size() - mostLines; more > 0)
            lines = lines.first(mostLines) << Message::tr("%n more line(s)", nullptr, more).text();
        return lines.join('\n');
    }

    // The default translation's edits on the lines of a finding that it handles.
    QList<Edit> handlingEditsOf(const Finding& finding, const FileRecord& file) const
    {
        const LineIndex lines(m_project.scan.texts.value(file.hash));
        QList<Edit> edits = file.edits;
        edits.removeIf([&](const Edit& edit) {
            return std::ranges::none_of(
                finding.occurrences, [&, line = lines.lineOf(edit.range.begin)](const Occurrence& each) {
                    return each.fileHash == file.hash && each.line <= line && line <= each.endLine;
                });
        });
        return edits;
    }

    WorkItem::Section fixOf(const Cause& cause)
    {
        constexpr qsizetype mostDiffs = 6;
        WorkItem::Section section{Message::tr("What to do").text()};
        QStringList sentences;
        QStringList diffs;
        QList<ReviewedFix> fixes;
        for (const ListedFinding& entry : cause) {
            const Finding& finding = *entry.finding;
            // A proposal is a sentence, or only the name of a replacement.
            const QString proposal = finding.proposal.english();
            sentences << (proposal.isEmpty() || proposal.endsWith('.')
                              ? finding.proposal
                              : Message::tr("On ROCm: %1").with(finding.proposal))
                             .text();
            for (const ReviewedFix& each : fixesOf(finding, m_project.scan, m_project.log)) {
                if (each.state != FixState::Offered && each.state != FixState::Accepted)
                    continue;
                sentences << Message::tr("Fix (%1): %2").with(labelOf(each.state), each.fix.title.text()).text();
                fixes << each;
            }
            if (isTranslated(finding, {.isHandled = finding.isHandledByDefault()}) && &entry == &cause.first()) {
                const FileRecord file = m_project.scan.files.value(finding.occurrences.value(0).file);
                diffs << diffOf(file, handlingEditsOf(finding, file));
            }
        }
        for (const ReviewedFix& each : withAllParts(fixes, m_project.scan))
            diffs << diffOf(m_project.scan.files.value(each.fix.file), each.fix.edits);
        for (QStringList* list : {&sentences, &diffs}) {
            list->removeDuplicates();
            list->removeAll({});
        }
        if (diffs.size() > mostDiffs)
            sentences << Message::tr("It also changes %n other file(s)", nullptr, diffs.size() - mostDiffs).text();
        section.lines = mapped(sentences, [](const QString& text) { return WorkItem::Line{text}; });
        section.code =
            mapped(diffs.mid(0, mostDiffs), [](const QString& diff) { return WorkItem::Code{"diff", diff}; });
        return section;
    }

    WorkItem::Section counterexampleOf(const Cause& cause) const
    {
        for (const ListedFinding& entry : cause) {
            if (const QList<Simulation> confirming = m_simulations.confirming(entry.finding->id); !confirming.isEmpty())
                return {Message::tr("Counterexample, simulated on the CPU").text(),
                        mapped(describeCounterexample(confirming.first()),
                               [](const Message& each) { return WorkItem::Line{each.text()}; })};
        }
        return {};
    }

    WorkItem::Section closureOf(const Cause& cause) const
    {
        QStringList sentences = mapped(cause, [this](const ListedFinding& each) {
            return whatCloses(*each.finding, targetsOf(*each.finding)).text();
        });
        sentences.removeDuplicates();
        sentences << Message::tr("Add that evidence to the finding, which this command opens:").text();
        return {Message::tr("What closes it").text(),
                mapped(sentences, [](const QString& text) { return WorkItem::Line{text}; }),
                {{{}, joinCommand({"portside", m_project.name + ".portside", cause.first().finding->id})}}};
    }

    const Snapshot& m_project;
    Masker m_masker;
    Excerpts m_excerpts;
    Permalinks m_links;
    CurrentSimulations m_simulations;
};

} // namespace

QList<WorkItem> workItemsOf(const Snapshot& project, const QList<ListedFinding>& entries)
{
    WorkItemWriter writer(project);
    QList<WorkItem> items;
    for (const Cause& cause : byCause(entries))
        items << writer.itemOf(cause);
    return items;
}

QList<WorkItem> openWorkItems(const Snapshot& project)
{
    QList<ListedFinding> own;
    QList<ListedFinding> handled;
    for (const ListedFinding& entry : project.findings(filters::open)) {
        const Decision& decision = entry.decision;
        const bool isShared = project.filter.isEmpty() && isTranslated(*entry.finding, decision) &&
                              decision.owner.isEmpty() && decision.ticket.isEmpty();
        (isShared ? handled : own) << entry;
    }
    QList<WorkItem> items = workItemsOf(project, own);
    if (!handled.isEmpty())
        items << WorkItemWriter(project).itemOfHandled(handled);
    return items;
}

} // namespace portside
