// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/csv.h"
#include "core/results/benchmarks/criteria.h"
#include "driver.h"
#include "tests/support/triaged.h"
#include "views/overview/overviewpage.h"
#include "views/print/pageflow.h"
#include "views/print/reportdialog.h"

#include "core/results/validation/records.h"
#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QTextBrowser>
#include <QTreeView>

namespace portside::testing {
namespace {

QString textOfPdf(const QString& path)
{
    QProcess reader;
    reader.start("pdftotext", {"-layout", path, "-"});
    reader.waitForFinished(-1);
    return QString::fromUtf8(reader.readAllStandardOutput()).simplified();
}

QString textOn(const Page& page)
{
    return mapped(page.texts, &TextMark::text).join('\n');
}

} // namespace

class ReportFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowAndEveryExportGiveTheSameCounts()
    {
        Triaged team;
        Driver driver;
        driver.window.openPath(team.project.path());
        QVERIFY(driver.waitForProject());
        driver.press(Qt::Key_1, Qt::AltModifier);
        const QList<QTextBrowser*> panes = driver.find<OverviewPage>()->findChildren<QTextBrowser*>();
        const auto shown = [&] { return mapped(panes, &QTextBrowser::toPlainText).join(' ').simplified(); };
        QTRY_VERIFY(shown().contains(" findings: "));

        const QString base = team.repository.beside("out.");
        QSignalSpy exported(driver.window.session(), &Session::exported);
        for (const ExportFormat& format : exportFormats())
            driver.window.session()->exportTo(format, {}, base + format.name);
        driver.window.session()->exportTo(exportFormats().first(), "detection:gone", base + "gone");
        ReportDialog(*driver.window.session(), team.snapshot(), {}, nullptr).savePdf(base + "pdf");
        QTRY_COMPARE(exported.size(), exportFormats().size() + 2);

        const QList<CsvRecord> csv = readCsvTable(base + "csv") + readCsvTable(base + "gone");
        const QList<CsvRecord> json =
            mapped(QJsonDocument::fromJson(readBytes(base + "json"))["findings"].toArray(), [](const QJsonValue& each) {
                return CsvRecord{{"detection", each["detection"].toString()},
                                 {"status", each["status"].toString()},
                                 {"owner", each["owner"].toString()},
                                 {"criticality", each["criticality"].toString()}};
            });
        for (const QList<CsvRecord>& rows : {csv, json}) {
            QMap<QString, int> count;
            for (const CsvRecord& row : rows) {
                const QString state =
                    row["detection"] == "gone" ? "gone" : (row["status"] == "open" ? "open" : "resolved");
                ++count[state];
                count["unowned"] += state == "open" && row["owner"].isEmpty() ? 1 : 0;
                count[row["criticality"]] += state == "open" ? 1 : 0;
            }
            QVERIFY(count["gone"] > 0 && count["resolved"] == 1);
            for (const QString& text : {shown(), textOfPdf(base + "pdf")}) {
                VERIFY_CONTAINS(text, QString("%1 findings: %2 open, 1 resolved, %3 gone.")
                                          .arg(rows.size())
                                          .arg(count["open"])
                                          .arg(count["gone"]));
                VERIFY_CONTAINS(text, QString("All %1 %2 %3 0 0 0 %4 1")
                                          .arg(count["open"])
                                          .arg(count["unowned"])
                                          .arg(count["critical"])
                                          .arg(count["unassessed"]));
            }
        }

        const QString pdf = textOfPdf(base + "pdf");
        for (const char* part : {"1. Scope boundary", "2. Blocker register", "3. Dependency map", "4. Build record",
                                 "5. Support matrix", "6. Correctness record", "7. Performance record",
                                 "8. Operating plan", "Vendors' answers", "Counting rules"})
            QCOMPARE(pdf.count(part), 2);
        VERIFY_CONTAINS(pdf, "8. Operating plan No evidence");
        VERIFY_CONTAINS(pdf, Triaged::owner);

        const auto obstacles = std::ranges::find(panes, "What stands in the way", &QWidget::accessibleName);
        VERIFY_CONTAINS((*obstacles)->toPlainText(), team.blocker.title.text());
        Q_EMIT(*obstacles)->anchorClicked(QUrl("link:0"));
        QCOMPARE(mapped(driver.list()->shown(), [](const ListedFinding* entry) { return entry->finding->id; }),
                 QStringList{team.blocker.id});
        const auto* units = driver.find<QTreeView>("units");
        for (const auto& [tags, rows] : {std::pair("is:cuda is:partial", 2), {"is:gfx942-failed", 0}}) {
            Q_EMIT driver.find<OverviewPage>()->unitsChosen(tags);
            QVERIFY(units->isVisible());
            QCOMPARE(units->model()->rowCount(), rows);
        }
    }

    void pageOneSpeaksPlainlyAndTheContentsAreLinks()
    {
        Triaged team;
        team.project.record(
            Record::cover().fill({{"title", "<b>Buy?</b>"}, {"author", "lead"}, {"recommendation", "Wait for a test."}},
                                 DecisionLog()),
            "lead");
        const Pages set = typeset(packetReport(team.snapshot()), QPageSize(QPageSize::A4));
        const QString first = textOn(set.pages.first()).simplified();
        for (const QString& part :
             QStringList{"<b>Buy?</b>", "Recommendation by lead Wait for a test.", "to AMD's MI300X (gfx942).",
                         "The port is not ready", "has not been checked", "No result from an AMD GPU",
                         team.blocker.title.text(), "Tests on the AMD GPU", "By owner"})
            VERIFY_CONTAINS(first, part);

        const QString path = team.repository.beside("packet.pdf");
        writeAtomically(path, pdfOf(set));
        QProcess reader;
        reader.start("pdftohtml", {"-stdout", "-xml", "-i", path});
        reader.waitForFinished(-1);
        QCOMPARE(reader.readAllStandardError(), "");
        const QString links = QString::fromUtf8(reader.readAllStandardOutput());
        const auto pageOf = [&](const QString& heading) {
            return mapped(set.pages, [&](const Page& page) { return textOn(page).contains(heading); })
                       .lastIndexOf(true) +
                   1;
        };
        for (const QString heading : {"4. Build record", "Appendix: the analyser's notes"})
            VERIFY_CONTAINS(links, QString("#%1\">%2").arg(pageOf(heading)).arg(heading));
    }

    void theOverviewsButtonsAndBarsLeadOn()
    {
        Triaged team;
        Driver driver;
        driver.window.openPath(team.project.path());
        QVERIFY(driver.waitForProject());
        Driver::press(Qt::Key_1, Qt::AltModifier);
        QTRY_VERIFY(driver.find<QPushButton>("action:check"));
        const Overview overview(team.snapshot());
        QCOMPARE(overview.progress.path().bars[2].text, "0 of 2 units; not checked yet");
        for (const BarChart& chart : overview.charts) {
            for (const Bar& bar : chart.bars)
                QCOMPARE(team.snapshot().findings(bar.link.section(':', 1)).size(),
                         bar.parts[0].count + bar.parts[1].count);
        }
        const Bar triaged = overview.progress.path().bars[4];
        driver.find<QPushButton>(triaged.link)->click();
        QVERIFY(driver.list()->isVisible());
        QCOMPARE(driver.list()->shown().size(), triaged.total - triaged.parts[0].count);
    }

    void anOwnersWorkListShowsBothSides()
    {
        Triaged team;
        team.widenBallot();
        Session session(team.project.path());
        ReportDialog dialog(session, team.snapshot(), "is:blocker", nullptr);
        const QList<QComboBox*> boxes = dialog.findChildren<QComboBox*>();
        boxes[0]->setCurrentText("Work list");
        QTRY_VERIFY(boxes[1]->findText("Owner: " + Triaged::owner) > 0);
        boxes[1]->setCurrentText("Owner: " + Triaged::owner);
        const QString text = mapped(dialog.pages().pages, textOn).join('\n').simplified();
        for (const char* part :
             {"Filtered", "1 finding for a person", "unsigned m =", "unsigned long long m =", "/* <b>& */"})
            VERIFY_CONTAINS(text, part);
        QVERIFY(!text.contains(team.blocker.title.text()));
    }

    void clipsNothingAndRepeatsColumnHeaders()
    {
        Document document(Message::verbatim("Title"), Snapshot());
        const QString word(9000, 'W');
        Listing table{{"Left title", "Right title"}, {{{{word}, {"<td>"}}}}};
        table.rows += QList<Listing::Row>(150, {{{"a/very/long/path/" + word.left(70)}, {"نص عربي"}}});
        document.blocks = {Contents(),        EndOfFirstPage(),
                           Heading{"First"},  table,
                           Heading{"Second"}, Excerpt{"c", "h", {{1, word.left(500), "    " + word.left(500)}}}};
        for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter}) {
            const Pages set = typeset(document, paper);
            const QRectF body = PageFlow(set.size()).body();
            qsizetype letters = 0;
            for (const Page& page : set.pages.mid(1)) {
                QVERIFY(textOn(page).startsWith("Left title") || textOn(page).startsWith("First") ||
                        textOn(page).startsWith("Second"));
                letters += textOn(page).count('W');
                for (const TextMark& mark : page.texts.mid(0, page.texts.size() - 2))
                    QVERIFY(mark.origin.y() <= body.bottom() &&
                            mark.origin.x() + QFontMetricsF(mark.font).horizontalAdvance(mark.text) <= body.right());
            }
            QCOMPARE(letters, 9000 + 150 * 70 + 1000);
            QVERIFY(textOn(set.pages.last()).contains("Second"));
            VERIFY_CONTAINS(textOn(set.pages.first()), QString("First\nSecond\n2\n%1").arg(set.pages.size()));
        }
    }

    void theSummaryKeepsToTwoPages()
    {
        Triaged team;
        Snapshot project = team.snapshot("-detection:gone");
        const QString wordy = QString("a long remark ").repeated(60);
        project.scan.info.targets = {"gfx90a", "gfx942", "gfx950", "gfx1100"};
        for (int number = 0; number < 12; ++number) {
            Finding finding = team.wrong;
            finding.id = QString::number(number);
            finding.title = Message::verbatim(wordy);
            finding.suggestedClass = RemediationClass(1 + number % 6);
            project.scan.findings << finding;
            for (const SimulationState state : {SimulationState::Differs, SimulationState::NotRun})
                project.scan.simulations << Simulation{.kernel = wordy + finding.id + nameOf(state),
                                                       .target = "gfx942",
                                                       .verdict = {state, Message::verbatim(wordy + finding.id)},
                                                       .finding = finding.id,
                                                       .sourcesHash = "current"};
            project.log.record({changeOf(finding, field::owner, wordy), Criterion{"under 1 s", wordy, wordy}.record(),
                                Workload::named(finding.id + wordy, project.log).record()},
                               "lead");
        }
        project.log.record(
            Record::cover().fill(
                {{"title", wordy}, {"author", wordy}, {"organisation", wordy}, {"recommendation", wordy + wordy}},
                project.log),
            "lead");
        for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter})
            QCOMPARE(typeset(summaryReport(project), paper).pages.size(), 2);
    }
};

PORTSIDE_SUITE(ReportFlowTest)

} // namespace portside::testing

#include "reportflow.moc"
