// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/csv.h"
#include "core/base/util/programs.h"
#include "driver.h"
#include "views/code/diffview.h"
#include "views/review/decisionhistory.h"
#include "views/review/explanation.h"
#include "views/review/reviewpage.h"
#include "views/review/triage.h"

#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTreeWidget>

namespace portside::testing {
namespace {

const Files threeFindings{{"a.cu", "void f() {\n  cudaCtxResetPersistingL2Cache();\n  cudaProfilerStop();\n}\n"}};

} // namespace

class ReviewFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void decidesACauseInOneRow()
    {
        const TestRepository repository(Files{{"a.cu", "__global__ void k(int* p) {\n"
                                                       "    const unsigned votes = __ballot_sync(0xffffffff, *p);\n"
                                                       "    if (threadIdx.x % 32 == 0) *p = votes;\n}\n"}});
        Driver driver;
        driver.window.openProject(repository.beside("p.portside"), repository.options());
        QVERIFY(driver.waitForProject());
        const QString mask = findingId("wave.sync-mask", "a.cu:k");
        const QString lanes = findingId("wave.lane-count", "a.cu:k");
        driver.list()->select(mask);
        QCOMPARE(driver.currentId(), mask);
        QCOMPARE(driver.list()->selected().size(), 4);
        Driver::press(Qt::Key_O);
        Driver::enter("kernels");
        QCOMPARE(driver.decision(lanes).owner, "kernels");
        QCOMPARE(driver.decision(findingId("api.warp", "32-lane warps")).owner, "kernels");
        QCOMPARE(driver.currentId(), mask);

        Driver::press(Qt::Key_G, Qt::ShiftModifier);
        QCOMPARE(driver.list()->selected().size(), 1);
        Driver::press(Qt::Key_Plus);
        QCOMPARE(driver.decision(lanes).criticality, Criticality::Unassessed);
        QVERIFY(driver.decision(mask).criticality != Criticality::Unassessed);
        Driver::press(Qt::Key_G, Qt::ShiftModifier);
    }

    void aLargeCauseIsListedInPartAndDecidedWholeThoughTheProjectCloses()
    {
        constexpr qsizetype kernels = 600;
        QString code;
        for (int index = 0; index < kernels; ++index)
            code +=
                QString("__global__ void k%1(unsigned* p) { unsigned m = __ballot_sync(0xffffffff, *p); *p = m; }\n")
                    .arg(index);
        const TestRepository repository(Files{{"a.cu", code.toUtf8()}});
        const QString path = repository.beside("p.portside");
        Driver driver;
        driver.window.openProject(path, repository.options());
        QVERIFY(driver.waitForProject());
        const QString last = findingId("wave.sync-mask", QString("a.cu:k%1").arg(kernels - 1));
        driver.list()->select(last);
        const QStringList ids =
            mapped(driver.list()->selected(), [](const ListedFinding* each) { return each->finding->id; });
        QVERIFY(ids.size() >= 2 * kernels);
        const QString explanation = driver.find<Explanation>()->toPlainText();
        VERIFY_CONTAINS(explanation, QString("all %1 findings").arg(ids.size()));
        VERIFY_CONTAINS(explanation, QString("%1 more.").arg(ids.size() - 30));

        driver.find<ReviewPage>()->triage().classify(RemediationClass::Redesign);
        QVERIFY(driver.window.session()->isApplying());
        driver.window.close();
        QTRY_VERIFY(!driver.window.findChild<Session*>());
        Project project(path);
        const ScanResult scan = project.lastScan();
        const DecisionLog log = project.decisions();
        for (const QString& id : ids)
            QCOMPARE(decisionOf(*scan.finding(id), log).remediationClass, RemediationClass::Redesign);
    }

    void triagesTheSampleRestartsAndExports()
    {
        QStringList ids;
        {
            Driver driver;
            driver.window.openSample();
            QVERIFY(driver.waitForProject());
            VERIFY_CONTAINS(driver.find<QLabel>("scanStatus")->text(), hasCudaToolkit() ? "7 / 7" : "0 / 7");
            ids << driver.currentId();
            Driver::press(Qt::Key_O);
            Driver::enter("kernel team 3");
            Driver::press(Qt::Key_5);
            ids << driver.currentId();
            driver.inDialog([] { Driver::press(Qt::Key_6); },
                            [](QDialog* dialog) {
                                qobject_cast<QInputDialog*>(dialog)->setTextValue("next ROCm release");
                                dialog->accept();
                            });
            ids << driver.currentId();
            Driver::press(Qt::Key_2);
            Driver::press(Qt::Key_Z, Qt::ControlModifier);
            Driver::press(Qt::Key_F6, Qt::ShiftModifier);
            QCOMPARE(driver.currentId(), ids[2]);
            QCOMPARE(sortedUnique(ids).size(), 3);
        }

        Driver driver;
        QVERIFY(driver.activate());
        QCOMPARE(driver.find<QTreeWidget>()->currentItem()->text(0), "sample");
        Driver::press(Qt::Key_Return);
        QVERIFY(driver.waitForProject());
        // Which finding arrived first, and so was selected, depends on the timing of the scan.
        driver.list()->select(ids[0]);
        QCOMPARE(driver.find<QLineEdit>("owner")->text(), "kernel team 3");
        QCOMPARE(driver.find<QComboBox>("class")->currentText(), "redesign");

        const TestRepository folder;
        QSignalSpy exported(driver.window.session(), &Session::exported);
        driver.inDialog([] { Driver::press(Qt::Key_E, Qt::ControlModifier); },
                        [&](QDialog* dialog) {
                            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.path("inventory"));
                            dialog->accept();
                        });
        QTRY_COMPARE(exported.size(), 1);
        QHash<QString, CsvRecord> rows;
        for (const CsvRecord& row : readCsvTable(folder.path("inventory.csv")))
            rows.insert(row["id"], row);
        QCOMPARE(rows.size(), driver.window.session()->scan()->findings.size());
        QCOMPARE(rows[ids[0]]["owner"], "kernel team 3");
        QCOMPARE(rows[ids[0]]["remediation_class"], "redesign");
        QCOMPARE(rows[ids[1]]["remediation_class"], "currently blocked");
        QCOMPARE(rows[ids[1]]["retest_trigger"], "next ROCm release");
        QCOMPARE(rows[ids[2]]["remediation_class"], "unclassified");
    }

    void aBulkEditIsOneUndoStep()
    {
        const TestRepository repository(threeFindings);
        Driver driver;
        driver.window.openProject(repository.beside("p.portside"), repository.options());
        QVERIFY(driver.waitForProject());
        const QList<Finding> findings = driver.window.session()->scan()->findings;
        const auto classes = [&] {
            return mapped(findings,
                          [&](const Finding& finding) { return driver.decision(finding.id).remediationClass; });
        };
        driver.find<QComboBox>("grouping")->setCurrentIndex(int(Grouping::Class));
        Driver::press(Qt::Key_A, Qt::ControlModifier);
        Driver::press(Qt::Key_Return);
        QCOMPARE(classes(), mapped(findings, &Finding::suggestedClass));
        Driver::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(classes(), QList<RemediationClass>(3, RemediationClass::Unclassified));
    }

    void aTypedCommentIsEscapedAndSavedToItsOwnFinding()
    {
        const TestRepository repository(threeFindings);
        Driver driver;
        driver.window.openProject(repository.beside("p.portside"), repository.options());
        QVERIFY(driver.waitForProject());
        const QString first = driver.currentId();
        driver.find<QLineEdit>("comment")->setFocus();
        QTest::keyClicks(QApplication::focusWidget(), "<b>1</b> & 2");
        Driver::press(Qt::Key_F6);
        QCOMPARE(driver.decision(driver.currentId()).comments.size(), 0);
        driver.list()->select(first);
        VERIFY_CONTAINS(driver.find<History>()->toPlainText(), "<b>1</b> & 2");

        driver.list()->setFocus();
        Driver::press(Qt::Key_O);
        QTest::keyClicks(QApplication::focusWidget(), "a slip");
        Driver::press(Qt::Key_Escape);
        QCOMPARE(driver.decision(first).owner, "");
    }

    void scrollsBothSidesTogetherWithoutTheCheckout()
    {
        const TestRepository repository(
            Files{{"a.cu", QByteArray("int pad();\n").repeated(200) + threeFindings["a.cu"]}});
        Project(repository.beside("p.portside"), Project::IfMissing::Create)
            .storeScan(repository.options(), repository.scan());
        QVERIFY(QDir(repository.root()).removeRecursively());
        Driver driver;
        driver.window.openPath(repository.beside("p.portside"));
        QVERIFY(driver.waitForProject());

        const DiffView* diff = driver.find<DiffView>();
        VERIFY_CONTAINS(diff->cudaPane()->textCursor().block().text(), "cudaCtxResetPersistingL2Cache");
        Driver::press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(diff->hipPane()->textCursor().block().text(), "  hip_compat::profilerStop();");
        QCOMPARE(diff->cudaPane()->currentRow(), diff->hipPane()->currentRow());
        QVERIFY(diff->cudaPane()->verticalScrollBar()->value() > 100);
        QCOMPARE(diff->cudaPane()->verticalScrollBar()->value(), diff->hipPane()->verticalScrollBar()->value());
    }
};

PORTSIDE_SUITE(ReviewFlowTest)

} // namespace portside::testing

#include "reviewflow.moc"
