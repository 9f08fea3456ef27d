// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "core/project/export/exports.h"
#include "core/project/import/importers.h"
#include "core/review/decisions/closure.h"
#include "core/review/decisions/dependencyrecord.h"
#include "core/review/decisions/manualfinding.h"
#include "core/review/spreadsheet/inventoryrow.h"
#include "core/review/spreadsheet/rewrittencells.h"
#include "tests/app/shell.h"
#include "tests/support/fixtures.h"
#include "tests/support/kernels.h"

#include <QStringEncoder>

namespace portside::testing {
namespace {

const QByteArray typedRow = "third_party/libcodec.so,binary dependency,decode entry point,not "
                            "scannable,unverified,required,unassessed,,,open,currently blocked\n";

/// An export of the findings `f` and `g`, in rows 2 and 3, and the project that it goes back into.
struct Spreadsheet {
    Reviewer lead{Files{{"a.cu", summing("f") + voting("g")}}};
    Finding f = lead.finding(maskRule, "a.cu:f");
    Finding g = lead.finding(maskRule, "a.cu:g");
    QList<CsvRow> rows = exported();

    QList<CsvRow> exported(const QString& filter = {})
    {
        QList<CsvRow> all =
            parseCsv(csvExport({.scan = lead.project.lastScan(), .log = lead.project.decisions(), .filter = filter}));
        all.removeIf([](const CsvRow& row) { return !QStringList{"rule", maskRule, "manual"}.contains(row[12]); });
        std::ranges::stable_partition(all, [](const CsvRow& row) { return row[12] != "manual"; });
        return all;
    }

    QString& cell(int row, const QString& column) { return rows[row - 1][rows.first().indexOf(column)]; }

    void drop(const QString& column)
    {
        for (const qsizetype index = rows.first().indexOf(column); CsvRow& row : rows)
            row.removeAt(index);
    }

    Import read(const QByteArray& bytes)
    {
        writeAtomically(lead.repository.beside("edited.csv"), bytes);
        const Importer& importer = *std::ranges::find(importers(), QString("inventory"), &Importer::kind);
        return importer.read({{lead.repository.beside("edited.csv")}},
                             {lead.project.options(), lead.project.lastScan(), lead.project.decisions()});
    }

    /// Applies the edits that do not clash, and lists the edits.
    QString import(const QByteArray& bytes)
    {
        const Import plan = read(bytes);
        lead.project.record(plan.allChanges(false), "importer");
        const auto textOf = [](const SheetEdit& edit) {
            return edit.column + '=' + edit.after + (edit.clash.isEmpty() ? "" : " clash");
        };
        return sortedUnique(mapped(plan.edits, textOf)).join(", ");
    }
    QString import() { return import(formatCsv(rows)); }
};

QByteArray quotedWith(const QList<CsvRow>& rows, const QString& separator)
{
    const auto quoted = [](QString cell) { return '"' + cell.replace('"', "\"\"") + '"'; };
    return mapped(rows, [&](const CsvRow& row) { return mapped(row, quoted).join(separator); }).join('\n').toUtf8();
}

} // namespace

class SheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsAFileAsPeopleSaveIt()
    {
        Spreadsheet sheet;
        sheet.cell(2, "owner") = "Zoë, \"kernels\"; 北京";
        sheet.cell(3, "remediation_class") = "redesign";
        const QByteArray clean = formatCsv(sheet.rows);
        QList<CsvRow> reordered = sheet.rows;
        for (CsvRow& row : reordered)
            std::ranges::reverse(row);
        sheet.cell(3, "remediation_class") = " ReDesign ";
        sheet.cell(3, "id") = "1,23457E+15";
        sheet.cell(2, "status") = "OPEN";
        sheet.rows[0] = mapped(sheet.rows[0], [](const QString& title) { return title.toUpper().replace('_', ' '); });
        const QList<QByteArray> files{
            "\xEF\xBB\xBFsep=;\r\nPort, by owner;;\r\n;;\r\n\r\n" + quotedWith(sheet.rows, ";") + "\r\n;;;\r\n",
            formatCsv(reordered),
            QString(clean).normalized(QString::NormalizationForm_D).toUtf8(),
            QByteArray(clean).replace("\r\n", "\r"),
            clean + "\n" + clean,
            QStringEncoder(QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom)(QString(quotedWith(sheet.rows, "\t")))};
        const auto changesIn = [&](const QByteArray& file) {
            return mapped(sheet.read(file).allChanges(true),
                          [](const Change& change) { return change.subject + change.field + change.value; });
        };
        QCOMPARE(changesIn(clean).size(), 2);
        for (const QByteArray& file : files)
            QCOMPARE(changesIn(file), changesIn(clean));
        sheet.import(clean);
        QCOMPARE(sheet.lead.decision(sheet.f).owner, "Zoë, \"kernels\"; 北京");
        QCOMPARE(sheet.import(clean), "");
    }

    void formulasStayTextAndComeBackUnchanged()
    {
        Spreadsheet sheet;
        for (const QString text : {"=SUM(A1)", "+1", "-use_fast_math", "@team", "'=quoted", "'plain"}) {
            sheet.lead.set(sheet.f, field::owner, text);
            sheet.rows = sheet.exported();
            QVERIFY(sheet.cell(2, "owner").startsWith('\''));
            sheet.cell(3, "owner") = sheet.cell(2, "owner");
            QCOMPARE(sheet.import(), "owner=" + text);
            QCOMPARE(sheet.lead.decision(sheet.g).owner, text);
        }
    }

    void anOldExportUndoesNothing()
    {
        Spreadsheet sheet;
        sheet.lead.set(sheet.f, field::owner, "newer");
        sheet.lead.set(sheet.g, field::owner, "newer");
        sheet.cell(2, "criticality") = "high";
        sheet.cell(3, "owner") = "older";
        QCOMPARE(sheet.import(), "criticality=high, owner=older clash");
        QCOMPARE(sheet.lead.decision(sheet.f).owner, "newer");
        QCOMPARE(sheet.lead.decision(sheet.g).owner, "newer");

        sheet.lead.set(sheet.f, field::remediationClass, "redesign");
        sheet.drop("stamp");
        sheet.cell(3, "owner") = "";
        QCOMPARE(sheet.import(), "remediation_class=unclassified clash");
    }

    void importingAgainUndoesNothing()
    {
        Spreadsheet sheet;
        sheet.cell(2, "owner") = "kernels";
        sheet.import();
        sheet.lead.set(sheet.f, field::owner, {});
        QCOMPARE(sheet.import(), "owner=kernels clash");
    }

    void anOldExportFollowsARenameAndClosesNoNewerCode()
    {
        Spreadsheet sheet;
        sheet.lead.checkOut({{"a.cu", summing("h") + voting("g").replace("over))", "!over))") + broadcasting("f")}});
        for (const int row : {2, 3}) {
            sheet.cell(row, "status") = "closed";
            sheet.cell(row, "evidence") = "reduce_test";
        }
        sheet.import();
        const auto statusOf = [&](const char* key) {
            return nameOf(sheet.lead.decision(sheet.lead.finding(maskRule, key)).status);
        };
        QCOMPARE((QStringList{statusOf("a.cu:h"), statusOf("a.cu:g"), statusOf("a.cu:f")}),
                 (QStringList{"closed", "open", "open"}));
    }

    void mergesEvidence()
    {
        Spreadsheet sheet;
        sheet.lead.project.record(addEvidence(sheet.f, {{"one; with a semicolon"}, {"two"}}, DecisionLog()), {});
        sheet.rows = sheet.exported();
        sheet.cell(2, "evidence").replace(";two", "; three;four");
        sheet.import();
        QCOMPARE(sheet.lead.decision(sheet.f).evidenceTexts(), (QStringList{"one; with a semicolon", "three", "four"}));
    }

    void aTypedRowBecomesAFindingOnce()
    {
        Spreadsheet sheet;
        QCOMPARE(sheet.import(typedRow), "=third_party/libcodec.so, remediation_class=currently blocked");
        QCOMPARE(sheet.import(formatCsv(sheet.rows) + typedRow), "");
        sheet.rows = sheet.exported();
        QCOMPARE(formatCsv({sheet.rows.last().mid(0, 11)}).trimmed(), typedRow.trimmed());
        sheet.cell(4, "proposed_equivalent") = "rocDecode";
        sheet.cell(2, "proposed_equivalent") = "not mine to say";
        QCOMPARE(sheet.read(formatCsv(sheet.rows)).report.value(0).english(),
                 "Row 2: the edit of proposed_equivalent was ignored, because Portside computes that column.");
        sheet.import();
        QCOMPARE(sheet.exported().last()[4], "rocDecode");
    }

    void theClassicColumnsAloneFindTheirFindings()
    {
        Spreadsheet sheet;
        sheet.cell(3, "status") = "false positive";
        sheet.cell(3, "evidence") = "never built";
        sheet.import(formatCsv(mapped(sheet.rows, [](const CsvRow& row) { return row.mid(0, 11); })));
        QCOMPARE(sheet.lead.decision(sheet.g).status, Status::FalsePositive);
        QCOMPARE(sheet.exported().size(), 3);
    }

    void goneFindingsAreLeftOutUnlessAskedFor()
    {
        Spreadsheet sheet;
        sheet.lead.checkOut({{"a.cu", summing("f")}});
        for (const char* filter : {"", "status:open", "-detection:new", "path:a.cu"})
            QVERIFY2(!formatCsv(sheet.exported(filter)).contains(sheet.g.id.toUtf8()), filter);
        for (const char* filter : {"detection:gone", "Gone"}) {
            sheet.rows = sheet.exported(filter);
            QCOMPARE(sheet.cell(2, "id"), sheet.g.id);
            QCOMPARE(sheet.cell(2, "manual_review"), "not required");
        }
    }

    void tellsASpreadsheetsRewriteFromAnEdit()
    {
        const auto isRewrite = [](const QString& pair) {
            return isSpreadsheetRewrite(pair.section('>', 0, 0), pair.section('>', 1));
        };
        for (const char* pair : {"12.10>12.1",
                                 "12.10>12,1",
                                 "7.0>7",
                                 "007>7",
                                 "1,200>1200",
                                 "5%>5.00%",
                                 "1.2.3>01.02.2003",
                                 "1.2.3>1/2/2003",
                                 "1.2.3>2001-02-03",
                                 "1.2.3>01.02.03",
                                 "3-4>4-Mar",
                                 "3-4>03. Apr",
                                 "3-4>3/4/2024",
                                 "3-4>3月4日",
                                 "12.10>12. Okt",
                                 "12.10>Dec-10",
                                 "2027-03-31>3/31/2027",
                                 "2027-03-31>31.03.27",
                                 "2027-03-31>46477",
                                 "March 2027>Mar-27",
                                 "10:30>10:30:00 AM",
                                 "1234567890123456>1.23457E+15",
                                 "1234567890123456>1234567890123450",
                                 "12345678901234567890>1,23E+19",
                                 "1234e567>1.23E+570",
                                 "12e3>12000",
                                 "0.123456789012>0.123456789",
                                 "true>TRUE",
                                 "False>FALSCH",
                                 "-x>#NAME?"})
            QVERIFY2(isRewrite(pair), pair);
        for (const char* pair : {"12.1>12.10",
                                 "12>12.0",
                                 "12.10>12.2",
                                 "12.10>12",
                                 "12.14>12.1",
                                 "12.4>12.4.1",
                                 "1.2.3>1.3.2",
                                 "1.2.3>1.2.4",
                                 "7>007",
                                 "3-4>3-5",
                                 "3-4>5-Mar",
                                 "2027-03-04>2027-04-03",
                                 "2027-03-31>4/30/2027",
                                 "March 2027>April 2027",
                                 "true>FALSE",
                                 "1234567890123456>1.23458E+15",
                                 "123456789012>123456789013",
                                 "ann>Ann",
                                 "12.10>",
                                 ">0"})
            QVERIFY2(!isRewrite(pair), pair);
    }

    void aRewrittenCellIsNoEdit()
    {
        Spreadsheet sheet;
        const auto release = [&](const QString& version) {
            sheet.lead.project.record(
                {DependencyRecord::change(sheet.f.dependency, DependencyRecord::fields().first(), version)}, "lead");
        };
        release("12.10");
        sheet.lead.set(sheet.f, field::owner, "007");
        sheet.lead.project.record(addEvidence(sheet.f, {{"20270331123456789"}}, DecisionLog()), {});
        sheet.rows = sheet.exported();
        sheet.cell(2, "dependency_release") = "12.1";
        sheet.cell(2, "owner") = "7";
        sheet.cell(2, "evidence") = "2.02703E+16";
        sheet.cell(3, "owner") = "7";
        QCOMPARE(sheet.import(), "owner=7");
        QCOMPARE(sheet.lead.decision(sheet.f).owner, "007");
        release("13.0");
        QCOMPARE(sheet.import(), "");
    }

    void aCellThatMayHaveBeenTypedIsNotLost()
    {
        Spreadsheet sheet;
        const Shell shell;
        sheet.lead.project.record(
            {DependencyRecord::change(sheet.f.dependency, DependencyRecord::fields().first(), "12.10")}, "lead");
        sheet.lead.set(sheet.f, field::owner, "ann");
        sheet.rows = sheet.exported();
        const auto import = [&](const QStringList& options) {
            writeAtomically(sheet.lead.repository.beside("edited.csv"), formatCsv(sheet.rows));
            return shell.run(QStringList{"import", "--project", sheet.lead.project.path(), "inventory",
                                         sheet.lead.repository.beside("edited.csv")} +
                             options);
        };
        // A spreadsheet would have reformatted the other row too.
        sheet.cell(2, "dependency_release") = "12.1";
        VERIFY_CONTAINS(import({}).err, "another row still has \"12.10\"");
        sheet.cell(3, "dependency_release") = "12.1";
        VERIFY_CONTAINS(import({}).out, "Row 2: dependency_release stays \"12.10\"");
        QCOMPARE(import({"--on-reformatted", "replace"}).status, 0);
        sheet.rows = sheet.exported();
        QCOMPARE(sheet.cell(2, "dependency_release"), "12.1");

        sheet.cell(2, "owner") = "#NAME?";
        VERIFY_CONTAINS(import({}).err, "has lost what was typed");
    }

    void aRewrittenIdStillFindsItsFinding()
    {
        Spreadsheet sheet;
        sheet.lead.project.record(
            {ManualFinding{"A codec", {"lib.so"}, "codec", "2.10"}.definitionAs("1234567890123e45")}, "lead");
        QCOMPARE(sheet.import("id,owner\n1.23E+57,ann\n"), "owner=ann");
        QCOMPARE(sheet.import("file_module,cuda_dependency,call_library,owner\nlib.so,codec,2.1,bob\n"), "owner=bob");
    }

    void aMaskedCellIsNoEdit()
    {
        Spreadsheet sheet;
        sheet.lead.set(sheet.f, field::revisitWhen, "it builds with -DAPI_KEY=abc123");
        sheet.lead.project.record(addEvidence(sheet.f, {{"/home/ann/ci.log"}}, DecisionLog()), {});
        sheet.rows = sheet.exported();
        QCOMPARE(sheet.cell(2, "retest_trigger"), "it builds with -DAPI_KEY=***");
        QCOMPARE(sheet.import(), "");
        sheet.cell(2, "evidence") += ";reduce_test";
        QCOMPARE(sheet.import(), "evidence=~/ci.log;reduce_test");
        QCOMPARE(sheet.lead.decision(sheet.f).evidenceTexts(), (QStringList{"/home/ann/ci.log", "reduce_test"}));
        sheet.drop("stamp");
        QCOMPARE(sheet.import(), "");
    }

    void namesTheRowAndTheCause()
    {
        Spreadsheet sheet;
        const QList<CsvRow> clean = sheet.rows;
        const auto refusal = [&](const QByteArray& file) { return errorOf([&] { sheet.read("A title\n\n" + file); }); };
        const auto with = [&](const QString& column, const QString& text) {
            sheet.cell(3, column) = text;
            return refusal(formatCsv(std::exchange(sheet.rows, clean)));
        };
        VERIFY_CONTAINS(with("criticality", "urgent"), "row 5: criticality cannot be \"urgent\"");
        VERIFY_CONTAINS(with("status", "closed"), "row 5: Closing needs evidence");
        VERIFY_CONTAINS(with("status", "accepted risk"), "needs a reason");
        VERIFY_CONTAINS(with("id", sheet.f.id), "different findings");
        VERIFY_CONTAINS(refusal(formatCsv(clean) + "Total,2\n"), "row 6: It has no id, and too few cells");
        VERIFY_CONTAINS(refusal(formatCsv(clean) + "lib.so,\"codec,call\n"), "row 6: A quote is opened");
        VERIFY_CONTAINS(refusal(formatCsv(clean).chopped(220)), "row 5: The file ends in the middle");
        VERIFY_CONTAINS(refusal("id,owner\n" + sheet.f.id.toUtf8() + ",Zo\xEB\n"), "CSV UTF-8");
        VERIFY_CONTAINS(refusal("id,owner\n" + sheet.f.id.toUtf8() + ",one,two\n"), "row 4: It has more cells");
        VERIFY_CONTAINS(refusal("id,owner\n" + sheet.f.id.toUtf8() + ",one\n" + sheet.f.id.toUtf8() + ",two\n"),
                        "but row 4 sets it to");
        VERIFY_CONTAINS(refusal("id,owner\n0123456789abcdef,one\n"), "no finding 0123456789abcdef");
        VERIFY_CONTAINS(refusal("id,owner,Owner\n"), "owner appears twice");
        VERIFY_CONTAINS(refusal("name,time\n"), "no header row");
    }
};

PORTSIDE_SUITE(SheetTest)

} // namespace portside::testing

#include "sheet.moc"
