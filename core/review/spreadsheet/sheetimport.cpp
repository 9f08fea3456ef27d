// SPDX-License-Identifier: GPL-3.0-or-later
#include "sheetimport.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/fields.h"
#include "core/review/masking/masker.h"
#include "rewrittencells.h"
#include "rowmerge.h"

#include <QRegularExpression>

namespace portside {
namespace {

QStringList descriptionIn(const CsvRecord& cells)
{
    return {cells["file_module"], cells["cuda_dependency"], cells["call_library"]};
}

class Planner {
public:
    Planner(const QString& repository, const ScanResult& scan, const DecisionLog& log)
        : m_repository(repository), m_scan(scan), m_log(log), m_masker(scan, log)
    {
        static const QRegularExpression number(R"(^\d+(e\d+)?$)");
        for (const Finding& finding : scan.findings) {
            m_byId.insert(finding.id, &finding);
            m_bySubject.insert(log.aliasesOf(finding.subject()).first(), &finding);
            if (finding.id.contains(number))
                m_withNumericIds.append(&finding);
        }
    }

    void add(SheetRow row)
    {
        if (!row.problem.isEmpty())
            throw Error(row.problem);
        // A copied row whose id was cleared is a new finding, so its stamp is ignored.
        if (row.cells.contains("id") && row.cells["id"].isEmpty())
            row.cells.remove(Stamp::column);
        const Finding* known = findingOf(row);
        const Finding finding = known ? *known : addFinding(row);
        const RowMerge merge(row, finding, m_scan, m_log, m_masker, {folderOf(realPath(row.path)), m_repository});
        for (const SheetEdit& edit : merge.edits)
            addEdit(edit);
        for (const SheetEdit& edit : merge.reformatted)
            m_reformatted.append({row.path, edit});
        for (const QString& column : merge.intact)
            m_intact.insert({row.path, column, row.cells[column]});
        for (const QString& column : merge.rewritten)
            m_import.notes << Message::tr("Row %1: \"%2\" in %3 was ignored, because it is what a spreadsheet makes of "
                                          "the exported value. If you meant to change it, set it in Portside.")
                                  .with(row.number, row.cells[column].left(100), column);
        m_outdated += int(merge.outdated.size());
        for (const QString& column : merge.ignored)
            m_import.notes << Message::tr("Row %1: the edit of %2 was ignored, because Portside computes that column.")
                                  .with(row.number, column);
    }

    SheetImport finish()
    {
        // Every row of a dependency repeats its record, and a real edit in any of them settles it.
        QSet<QString> listed(m_edited.keyBegin(), m_edited.keyEnd());
        for (const auto& [path, edit] : std::as_const(m_reformatted)) {
            if (!listed.contains(keyOf(edit)))
                m_import.reformatted.append({edit, m_intact.contains({path, edit.column, edit.before})});
            listed.insert(keyOf(edit));
        }
        if (m_import.edits.isEmpty() && m_import.reformatted.isEmpty())
            m_import.notes << Message::tr("The inventory has no new edits.");
        if (m_outdated > 0)
            m_import.notes << Message::tr(
                "Ignored %n unedited cell(s) whose value has changed in the project since the export.", nullptr,
                m_outdated);
        return m_import;
    }

private:
    const Finding* findingOf(const SheetRow& row)
    {
        static const QRegularExpression wholeId("^[0-9a-f]{16}$");
        const std::optional<Stamp> stamp = Stamp::parse(row.cells.value(Stamp::column));
        const QString typed = row.cells.value("id").toLower();
        if (!stamp && !row.cells.value(Stamp::column).isEmpty())
            throw Error(Message::tr("Its stamp is damaged. Copy the row from a new export."));
        if (!stamp && typed.isEmpty())
            return describedIn(row);
        if (stamp && typed != stamp->id() && m_byId.contains(typed))
            throw Error(Message::tr(
                "Its id and its stamp belong to different findings. Were only some of the columns sorted?"));

        // If the finding was renamed since the export, its old id may now belong to another finding.
        const QString id = stamp ? stamp->id() : typed;
        if (!stamp && m_byId.contains(id))
            return m_byId[id];
        if (const Finding* finding = m_bySubject.value(m_log.aliasesOf(stamp ? stamp->subject() : id).first()))
            return finding;
        if (const Finding* finding = stamp ? nullptr : withRewrittenId(row))
            return finding;
        const Message cause =
            id.contains(wholeId)
                ? Message::tr("The project has no finding %1. Is the file from another project, or from a later scan?")
                : Message::tr("\"%1\" is not the id of a finding. Leave the id of a new row empty.");
        throw Error(cause.with(id));
    }

    bool standsFor(const QString& saved, const QString& text)
    {
        const QString exported = m_masker.text(text);
        return saved == text || saved == exported || isSpreadsheetRewrite(exported, saved);
    }

    bool describes(const SheetRow& row, const Finding& finding)
    {
        const CsvRecord cells = inventoryCellsOf(finding, m_log, m_scan.info);
        return std::ranges::equal(descriptionIn(row.cells), descriptionIn(cells),
                                  [this](const QString& saved, const QString& text) { return standsFor(saved, text); });
    }

    const Finding* withRewrittenId(const SheetRow& row)
    {
        QList<const Finding*> alike = m_withNumericIds;
        alike.removeIf([&](const Finding* each) { return !isSpreadsheetRewrite(each->id, row.cells.value("id")); });
        if (alike.size() > 1)
            alike.removeIf([&](const Finding* each) { return !describes(row, *each); });
        return alike.size() == 1 ? alike.first() : nullptr;
    }

    void indexDescriptions()
    {
        for (const Finding& finding : m_scan.findings) {
            const QStringList cells = descriptionIn(inventoryCellsOf(finding, m_log, m_scan.info));
            const QStringList masked = mapped(cells, [this](const QString& cell) { return m_masker.text(cell); });
            for (const QStringList& description : sortedUnique(QList<QStringList>{cells, masked}))
                m_byDescription[description].append(&finding);
        }
    }

    // Finds a row's finding without an id, as a script may have kept only the classic columns of an export.
    const Finding* describedIn(const SheetRow& row)
    {
        if (m_byDescription.isEmpty())
            indexDescriptions();
        QList<const Finding*> alike = m_byDescription.value(descriptionIn(row.cells));
        // Only the cells of a manual finding can look like a number or a date, which a spreadsheet reformats.
        for (const QString& id : alike.isEmpty() ? m_log.subjectsWith(field::definition) : QStringList()) {
            if (const Finding* manual = m_byId.value(id); manual && describes(row, *manual))
                alike.append(manual);
        }
        for (const auto& [column, textOf] : {std::pair<QString, QString (*)(const Finding&)>{
                                                 "title", [](const Finding& each) { return each.title.english(); }},
                                             {"rule", [](const Finding& each) { return each.rule; }}}) {
            const QString typed = row.cells.value(column);
            alike.removeIf([&](const Finding* each) { return !typed.isEmpty() && !standsFor(typed, textOf(*each)); });
        }
        // Prefer findings that are not gone, since an export omits the gone ones.
        const auto isGone = [](const Finding* each) { return each->detection == Detection::Gone; };
        if (!std::ranges::all_of(alike, isGone))
            alike.removeIf(isGone);
        if (alike.size() > 1)
            throw Error(
                Message::tr("It has no id, and matches %n finding(s). Keep the id column.", nullptr, alike.size()));
        return alike.isEmpty() ? m_byId.value(RowMerge::describedBy(row).freshId()) : alike.first();
    }

    Finding addFinding(const SheetRow& row)
    {
        const ManualFinding manual = RowMerge::describedBy(row);
        addEdit({row.number, manual.title, {}, {}, manual.places.join("; "), {manual.definitionAs(manual.freshId())}});
        return manual.asFinding(manual.freshId(), m_scan);
    }

    static QString keyOf(const SheetEdit& edit)
    {
        const bool isList = edit.column == "evidence" || edit.column == "comment";
        return QStringList{edit.changes.last().subject, edit.column, isList ? edit.after : QString()}.join('\n');
    }

    // Several rows may make the same edit, as those of one dependency do, but they must not contradict each other.
    void addEdit(const SheetEdit& edit)
    {
        const QString key = keyOf(edit);
        if (!m_edited.contains(key)) {
            m_edited.insert(key, edit);
            m_import.edits.append(edit);
        } else if (const SheetEdit& first = m_edited[key]; first.after != edit.after) {
            throw Error(Message::tr("It sets %1 to \"%2\", but row %3 sets it to \"%4\".")
                            .with(edit.column, edit.after, first.row, first.after));
        }
    }

    QString m_repository;
    const ScanResult& m_scan;
    const DecisionLog& m_log;
    Masker m_masker;
    QHash<QString, const Finding*> m_byId;
    /// The key is the first alias of the finding's subject.
    QHash<QString, const Finding*> m_bySubject;
    /// The findings whose ids a spreadsheet reads as numbers.
    QList<const Finding*> m_withNumericIds;
    /// This is filled when a row first needs it. Each finding is listed under its plain and its masked cells.
    QHash<QStringList, QList<const Finding*>> m_byDescription;
    QHash<QString, SheetEdit> m_edited;
    /// Each with the path of its file.
    QList<std::pair<QString, SheetEdit>> m_reformatted;
    /// The file, the column and the value.
    QSet<QStringList> m_intact;
    int m_outdated = 0;
    SheetImport m_import;
};

/// Returns a message for each invalid row.
QStringList addRows(Planner& planner, const Sheet& sheet)
{
    QStringList problems;
    for (const SheetRow& row : sheet.rows) {
        try {
            planner.add(row);
        } catch (const Error& error) {
            problems << Message::tr("%1, row %2: %3").with(row.path, row.number, error.message()).text();
        }
    }
    return problems;
}

void refuseRows(const Message& summary, const QStringList& problems)
{
    constexpr int mostListed = 20;
    if (!problems.isEmpty())
        throw Error(summary.text() + '\n' + problems.mid(0, mostListed).join('\n'));
}

} // namespace

SheetImport planSheetImport(const QStringList& paths, const QString& repository, const ScanResult& scan,
                            const DecisionLog& log)
{
    // Try the start of a large file first, since an unrelated table may also have columns such as id and status.
    for (const QString& path : paths) {
        const Sheet start = readStartOfLargeSheet(path);
        if (start.rows.isEmpty())
            continue;
        Planner trial(repository, scan, log);
        const QStringList problems = addRows(trial, start);
        refuseRows(Message::tr("Nothing was imported, because of %n invalid row(s) among the first %1:", nullptr,
                               problems.size())
                       .with(start.rows.size()),
                   problems);
    }
    Planner planner(repository, scan, log);
    QStringList problems;
    QStringList unknownColumns;
    for (const QString& path : paths) {
        const Sheet sheet = readSheet(path);
        unknownColumns += sheet.unknownColumns;
        problems += addRows(planner, sheet);
    }
    refuseRows(Message::tr("Nothing was imported, because of %n invalid row(s):", nullptr, problems.size()), problems);
    SheetImport import = planner.finish();
    if (!unknownColumns.isEmpty())
        import.notes << Message::tr("These columns are not part of the inventory and were ignored: %1")
                            .with(unknownColumns.join(", "));
    return import;
}

} // namespace portside
