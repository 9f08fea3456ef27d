// SPDX-License-Identifier: GPL-3.0-or-later
#include "rowmerge.h"

#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/closure.h"
#include "core/review/decisions/dependencyrecord.h"
#include "core/review/decisions/wording.h"
#include "core/review/masking/masker.h"
#include "rewrittencells.h"

#include <QRegularExpression>

namespace portside {
namespace {

const QStringList descriptiveColumns{
    "title",          "file_module", "cuda_dependency", "call_library",   "proposed_equivalent",
    "hipify_outcome", "layer",       "fails_as",        "suggested_class"};

template <typename Enum>
Enum choiceIn(const QString& typed, const QString& column, Enum ifBlank)
{
    return typed.isEmpty() ? ifBlank : valueNamed<Enum>(typed, column);
}

QString yesOrNo(const QString& typed, const QString& column)
{
    if (QStringList{"yes", "y", "true", "x", "1"}.contains(typed, Qt::CaseInsensitive))
        return "yes";
    if (QStringList{"", "no", "n", "false", "0"}.contains(typed, Qt::CaseInsensitive))
        return "no";
    throw Error(Message::tr("%1 cannot be \"%2\". It is one of: %3.").with(column, typed, "yes, no"));
}

/// Returns the value as an export would spell it.
QString spelled(const QString& typed, const QString& column)
{
    const ManualFinding blank;
    if (column == "remediation_class")
        return nameOf(choiceIn(typed, column, RemediationClass::Unclassified));
    if (column == "status")
        return nameOf(choiceIn(typed, column, Status::Open));
    if (column == "criticality")
        return nameOf(choiceIn(typed, column, Criticality::Unassessed));
    if (column == "hipify_outcome")
        return nameOf(choiceIn(typed, column, blank.outcome));
    if (column == "layer")
        return nameOf(choiceIn(typed, column, blank.layer));
    if (column == "fails_as")
        return nameOf(choiceIn(typed, column, blank.failsAs));
    if (column == "suggested_class")
        return nameOf(choiceIn(typed, column, blank.suggestedClass));
    if (column == "manual_review")
        return typed.toLower();
    return column == "acceptance_path" ? yesOrNo(typed, column) : typed;
}

QStringList listIn(const QString& cell)
{
    QStringList items = mapped(cell.split(';'), [](const QString& item) { return item.trimmed(); });
    items.removeAll(QString());
    return items;
}

void describe(ManualFinding& manual, const QString& column, const QString& typed)
{
    const QHash<QString, QString ManualFinding::*> texts{{"title", &ManualFinding::title},
                                                         {"cuda_dependency", &ManualFinding::dependency},
                                                         {"call_library", &ManualFinding::call},
                                                         {"proposed_equivalent", &ManualFinding::proposal}};
    if (texts.contains(column))
        manual.*texts[column] = typed;
    else if (column == "file_module")
        manual.places = listIn(typed);
    else if (column == "hipify_outcome")
        manual.outcome = choiceIn(typed, column, manual.outcome);
    else if (column == "layer")
        manual.layer = choiceIn(typed, column, manual.layer);
    else if (column == "fails_as")
        manual.failsAs = choiceIn(typed, column, manual.failsAs);
    else
        manual.suggestedClass = choiceIn(typed, column, manual.suggestedClass);
}

void requireReadable(const QString& typed, const QString& column)
{
    if (typed.contains(QChar::ReplacementCharacter))
        throw Error(Message::tr("%1 is not UTF-8 text. Save the file as \"CSV UTF-8\".").with(column));
    if (isSpreadsheetError(typed))
        throw Error(Message::tr("%1 holds the error %2, so the spreadsheet has lost what was typed there. Format the "
                                "cell as text, and type it again.")
                        .with(column, typed));
}

// An item may itself contain the separator, so known items are removed whole before the cell is split.
bool takeItem(QString& cell, const QString& item)
{
    const QStringList words =
        mapped(comparable(item).split(' '), [](const QString& word) { return QRegularExpression::escape(word); });
    const QRegularExpressionMatch match =
        QRegularExpression(R"((^|;)\s*)" + words.join(R"(\s+)") + R"(\s*(?=;|$))").match(cell);
    if (match.hasMatch())
        cell.remove(match.capturedStart(), match.capturedLength());
    return match.hasMatch();
}

} // namespace

ManualFinding RowMerge::describedBy(const SheetRow& row)
{
    ManualFinding manual;
    for (const QString& column : descriptiveColumns) {
        requireReadable(row.cells.value(column), column);
        describe(manual, column, row.cells.value(column));
    }
    const auto isFilled = [](const QString& cell) { return !cell.isEmpty(); };
    if (std::ranges::count_if(row.cells, isFilled) < 2 ||
        !QString(manual.title + manual.dependency + manual.call).contains(QRegularExpression(R"(\p{L})")))
        throw Error(Message::tr(
            "It has no id, and too few cells for a new finding. Fill in cuda_dependency and at least one more cell."));
    if (manual.title.isEmpty())
        manual.title =
            manual.dependency + (isFilled(manual.dependency) && isFilled(manual.call) ? ": " : "") + manual.call;
    return manual;
}

RowMerge::RowMerge(const SheetRow& row, const Finding& finding, const ScanResult& scan, const DecisionLog& log,
                   Masker& masker, QStringList folders)
    : m_row(row), m_finding(finding), m_log(log), m_masker(masker), m_folders(std::move(folders)),
      m_scope(EvidenceScope::of(scan)), m_current(inventoryCellsOf(finding, log, scan.info)),
      m_stamp(Stamp::parse(row.cells.value(Stamp::column)))
{
    mergeDescription();
    mergePlainFields();
    mergeDependency();
    mergeEvidenceAndStatus();
    mergeComment();
    for (QList<SheetEdit>* list : {&edits, &reformatted})
        list->removeIf([](const SheetEdit& edit) { return edit.changes.isEmpty(); });
}

SheetEdit* RowMerge::editOf(const QString& column, const QString& subject, const QString& field)
{

    // Without a stamp, an empty cell does not show that someone cleared it.
    if (!m_row.cells.contains(column) || (!m_stamp && m_row.cells[column].isEmpty()))
        return nullptr;
    const QString typed = spelled(m_row.cells[column], column);
    if (m_stamp && !typed.isEmpty() && typed.front().isDigit() && m_stamp->held(column, typed))
        intact.append(column);
    if (comparable(typed) == comparable(m_current[column]) ||
        comparable(typed) == comparable(m_masker.text(m_current[column])))
        return nullptr;
    if (m_stamp && m_stamp->held(column, typed)) {
        outdated.append(column);
        return nullptr;
    }
    QList<Event> history = m_log.historyOf(subject);
    history.removeIf([&](const Event& event) { return field::kindOf(event.field) != field; });
    const bool isReformatted = isRewritten(column, typed, history);
    if (isReformatted &&
        (isSpreadsheetError(typed) || field.isEmpty() || field == field::evidence || field == field::definition)) {
        if (!field.isEmpty())
            rewritten.append(column);
        return nullptr;
    }
    if (!field.isEmpty())
        requireReadable(typed, column);
    return &(isReformatted ? reformatted : edits)
                .emplace_back(SheetEdit{m_row.number,
                                        m_finding.title.text(),
                                        column,
                                        m_current[column],
                                        typed,
                                        {},
                                        clashOver(column, typed, history)});
}

bool RowMerge::isRewritten(const QString& column, const QString& typed, const QList<Event>& history) const
{
    // The value may have changed in the project since the export. The stamp then tells which value the cell held.
    const QStringList values = QStringList{m_current[column]} + (m_stamp ? mapped(history, valueText) : QStringList());
    return std::ranges::any_of(values, [&](const QString& value) {
        const QString exported = m_masker.text(value);
        return (!m_stamp || m_stamp->held(column, exported)) &&
               isSpreadsheetRewrite(comparable(exported), comparable(typed));
    });
}

Message RowMerge::clashOver(const QString& column, const QString& typed, const QList<Event>& history) const
{
    const QString stampedAs = decisionColumns().contains(column) ? Stamp::eventsOf(column) : column;
    if (m_stamp && (m_stamp->held(stampedAs, m_current[stampedAs]) ||
                    m_stamp->held(stampedAs, m_masker.text(m_current[stampedAs]))))
        return {};
    if (history.isEmpty())
        return {};
    const QString author = std::ranges::max(history, {}, &Event::time).author;
    if (m_stamp)
        return Message::tr("%1 has changed it to \"%2\" since the export.").with(author, m_current[column]);
    const bool wasEarlierValue = typed == spelled({}, column) || std::ranges::any_of(history, [&](const Event& event) {
                                     return event.value == typed || m_masker.text(event.value) == typed;
                                 });
    return wasEarlierValue
               ? Message::tr("%1 has changed it to \"%2\". The row has no stamp, and may be older than that change.")
                     .with(author, m_current[column])
               : Message();
}

void RowMerge::mergePlainFields()
{
    for (const auto& [column, name] : decisionColumns().asKeyValueRange()) {
        if (name == field::status)
            continue;
        SheetEdit* edit = editOf(column, m_finding.subject(), name);
        if (edit && name == field::owner)
            edit->after = Team(m_log).nameFor({edit->after});
        if (edit && name == field::ticket)
            edit->after = ticketLink(edit->after);
        if (edit && edit->after != edit->before)
            edit->changes = {changeOf(m_finding, name, edit->after)};
    }
}

void RowMerge::mergeDependency()
{
    for (const auto& [column, name] :
         {std::pair("dependency_release", "release"), {"license_evidence", "license_evidence"}}) {
        const DependencyRecord::Field& field =
            *std::ranges::find(DependencyRecord::fields(), QString(name), &DependencyRecord::Field::name);
        const Change change = DependencyRecord::change(m_finding.dependency, field, m_row.cells.value(column));
        if (SheetEdit* edit = editOf(column, change.subject, change.field); edit && m_finding.dependency.isEmpty())
            ignored.append(column);
        else if (edit)
            edit->changes = {change};
    }
}

void RowMerge::mergeEvidenceAndStatus()
{
    const Decision decision = decisionOf(m_finding, m_log);

    QStringList added;
    QList<Proof> proofs;
    if (SheetEdit* edit = editOf("evidence", m_finding.subject(), field::evidence)) {
        // Lists merge without a clash. An item is removed only if the export showed the current list.
        const bool sawAll = m_stamp && edit->clash.isEmpty();
        edit->clash = {};
        QString rest = edit->after;
        for (const Event& item : decision.evidence) {
            if (!takeItem(rest, valueText(item)) && !takeItem(rest, m_masker.text(valueText(item))) && sawAll)
                edit->changes.append(changeOf(m_finding, item.field, {}));
        }
        added = listIn(rest);
        const auto read = [&](const QString& text) { return Proof::readWithin(text, m_folders); };
        proofs = mapped(added, read);
        edit->changes += addEvidence(m_finding, proofs, m_log);
    }

    SheetEdit* edit = editOf("status", m_finding.subject(), field::status);
    if (!edit)
        return;
    // The eleven classic columns have no `reason`, so a comment or new evidence can serve as the reason.
    const Status status = *parseName<Status>(edit->after);
    const QStringList reasons{m_row.cells.value("reason"), m_row.cells.value("comment"), added.join("; ")};
    const auto reason = std::ranges::find_if(reasons, [](const QString& text) { return !text.isEmpty(); });
    const Justification justification{proofs, reason == reasons.end() ? QString() : *reason, m_scope};
    if (const Message objection = objectionTo(status, m_finding, justification, m_log); !objection.isEmpty())
        throw Error(objection);
    edit->changes = changeStatus(status, m_finding, justification, m_log);
    edit->changes.removeIf([&](const Change& change) {
        return field::kindOf(change.field) == field::evidence ||
               (change.field == field::reason && !reasons.first().isEmpty());
    });
    if (resolves(status) && m_stamp && !m_stamp->held(Stamp::fingerprint, m_current[Stamp::fingerprint]))
        edit->clash = Message::tr("Its code, compiler options or pinned versions have changed since the export.");
}

void RowMerge::mergeComment()
{
    const QString typed = m_row.cells.value("comment");
    requireReadable(typed, "comment");
    if (!typed.isEmpty() && !mapped(decisionOf(m_finding, m_log).comments, &Event::value).contains(typed))
        edits.append({m_row.number,
                      m_finding.title.text(),
                      "comment",
                      {},
                      typed,
                      {changeOf(m_finding, field::newItemOf(field::comment), typed)}});
}

// The descriptive columns can be edited only for manual findings. The scan sets them for all others.
void RowMerge::mergeDescription()
{
    std::optional<ManualFinding> manual = ManualFinding::find(m_finding.id, m_log);
    if (!m_stamp)
        return;
    if (editOf("manual_review", {}, {}))
        ignored.append("manual_review");
    QList<SheetEdit> described;
    for (const QString& column : descriptiveColumns) {
        if (!editOf(column, m_finding.id, manual ? field::definition : QString()))
            continue;
        if (manual) {
            describe(*manual, column, edits.last().after);
            described.append(edits.takeLast());
        } else {
            ignored.append(column);
        }
    }
    // These columns are one field in the log, so a clash in one applies to all of them.
    const auto clashing = std::ranges::find_if(described, [](const SheetEdit& edit) { return !edit.clash.isEmpty(); });
    for (SheetEdit edit : std::as_const(described)) {
        edit.changes = {manual->definitionAs(m_finding.id)};
        edit.clash = clashing == described.end() ? Message() : clashing->clash;
        edits.append(edit);
    }
}

} // namespace portside
