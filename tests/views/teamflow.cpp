// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/csv.h"
#include "core/base/util/lists.h"
#include "core/review/spreadsheet/inventoryrow.h"
#include "driver.h"
#include "tests/support/kernels.h"
#include "views/common/notice.h"
#include "views/review/decisionhistory.h"
#include "views/review/filetree.h"
#include "views/review/filterbar.h"
#include "views/team/loadtable.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>

namespace portside::testing {
namespace {

const Files threeKernels{
    {"src/a.cu", summing("f") + voting("g")}, {"lib/b.cu", broadcasting("h")}, {"CODEOWNERS", "/lib/ @libraries\n"}};

/// Drives the window on a scanned project that shows the findings h, f and g.
struct TeamDriver : Driver {
    explicit TeamDriver(const Files& files = threeKernels) : lead(files) {}

    bool start(const QString& filter = QString("rule:") + maskRule)
    {
        window.openPath(lead.project.path());
        if (!waitForProject())
            return false;
        press(Qt::Key_L, Qt::ControlModifier);
        enter(filter);
        press(Qt::Key_Home);
        press(Qt::Key_Down);
        return true;
    }

    bool rescan(const QString& path, const QByteArray& text)
    {
        lead.repository.write(path, text);
        QSignalSpy ended(window.session(), &Session::scanEnded);
        press(Qt::Key_F5);
        return ended.wait(120'000);
    }

    /// Presses a key, and types into the dialog that it opens.
    void answer(Qt::Key key, const QString& text, Qt::KeyboardModifiers modifiers = {})
    {
        inDialog([&] { press(key, modifiers); },
                 [&](QDialog* dialog) {
                     auto* edit = dialog->findChild<QLineEdit*>();
                     QTest::keyClicks(edit, text);
                     objection = dialog->findChild<Notice*>() ? dialog->findChild<Notice*>()->text() : QString();
                     QTest::keyClick(edit, Qt::Key_Return);
                     if (dialog->isVisible())
                         dialog->reject();
                 });
    }

    QString shownNames() const
    {
        return mapped(list()->shown(), [](const ListedFinding* entry) { return entry->finding->enclosing.name; })
            .join(QString());
    }
    QString currentName() const { return list()->current()->finding->enclosing.name; }
    QString notices() const { return mapped(window.findChildren<Notice*>(), &Notice::text).join('\n'); }

    Reviewer lead;
    QString f = findingId(maskRule, "src/a.cu:f");
    QString g = findingId(maskRule, "src/a.cu:g");
    QString h = findingId(maskRule, "lib/b.cu:h");
    QString objection;
};

} // namespace

class TeamFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void closesWithEvidenceAndReopensWhenTheCodeChanges()
    {
        TeamDriver driver;
        QVERIFY(driver.start());
        driver.answer(Qt::Key_X, "never built");
        QCOMPARE(driver.decision(driver.h).status, Status::FalsePositive);
        QCOMPARE(driver.currentName(), "f");
        driver.answer(Qt::Key_C, "it compiles");
        VERIFY_CONTAINS(driver.objection, "cannot close this finding");
        QCOMPARE(driver.decision(driver.f).status, Status::Open);
        driver.answer(Qt::Key_C, "reduce_test");
        QCOMPARE(driver.decision(driver.f).status, Status::Closed);
        Driver::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!driver.decision(driver.f).isResolved() && driver.decision(driver.f).evidence.isEmpty());
        Driver::press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);

        QVERIFY(driver.rescan("src/a.cu", "\n\n" + summing("renamed") + voting("g")));
        const QString renamed = findingId(maskRule, "src/a.cu:renamed");
        QCOMPARE(driver.decision(renamed).status, Status::Closed);
        QVERIFY(driver.rescan("src/a.cu", summing("renamed").replace("sum, 1", "sum, 4") + voting("g")));
        driver.answer(Qt::Key_K, "reopened", Qt::ControlModifier);
        QCOMPARE(driver.shownNames(), "renamed");
        VERIFY_CONTAINS(driver.notices(), "Reopened. Its code has changed");
        VERIFY_CONTAINS(driver.find<History>()->toPlainText(), "src/a.cu:f → src/a.cu:renamed");

        driver.inDialog([] { Driver::press(Qt::Key_D, Qt::ControlModifier); },
                        [](QDialog* dialog) {
                            const auto close = qScopeGuard([dialog] { dialog->reject(); });
                            QTRY_COMPARE(dialog->findChild<QLabel*>("tally")->text(),
                                         "0 new · 2 changed · 0 gone · 0 not examined");
                        });
    }

    void worksThroughAViewWithoutTheMouse()
    {
        TeamDriver driver;
        QVERIFY(driver.start("rule:wave.sync owner:none"));
        Driver::press(Qt::Key_F6);
        Driver::press(Qt::Key_Plus);
        Driver::press(Qt::Key_I);
        Driver::press(Qt::Key_O);
        Driver::enter("kernels");
        QCOMPARE(driver.shownNames(), "hg");
        QCOMPARE(driver.currentName(), "g");
        QCOMPARE(driver.decision(driver.f).criticality, Criticality::Low);
        QCOMPARE(driver.decision(driver.f).status, Status::InProgress);

        Driver::press(Qt::Key_5);
        Driver::press(Qt::Key_Return, Qt::ControlModifier | Qt::ShiftModifier);
        const auto classOf = [&](const QString& id) { return nameOf(driver.decision(id).remediationClass); };
        QCOMPARE((QStringList{classOf(driver.h), classOf(driver.f), classOf(driver.g)}),
                 (QStringList{"translated with warnings", "unclassified", "redesign"}));

        driver.inDialog([&] { driver.list()->filterBar().saveView(); },
                        [](QDialog* dialog) {
                            dialog->findChild<QLineEdit*>()->setText("Masks");
                            dialog->accept();
                        });
        QCOMPARE(driver.find<QComboBox>("views")->currentText(), "Masks");

        Driver::press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(driver.find<FileTree>()->currentItem()->text(1), "2");
        Driver::press(Qt::Key_Down);
        QCOMPARE(driver.shownNames(), "h");
        Driver::press(Qt::Key_Return);
        Driver::press(Qt::Key_O);
        QTRY_VERIFY(driver.notices().contains("@libraries · CODEOWNERS"));
        Driver::press(Qt::Key_Down);
        Driver::press(Qt::Key_Return);
        QCOMPARE(driver.decision(driver.h).owner, "@libraries");
    }

    void choosingASavedViewRecordsNoDecision()
    {
        TeamDriver driver;
        QVERIFY(driver.start(""));
        Driver::press(Qt::Key_V);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(driver.find<QComboBox>("views")->view(), key);
        QTRY_COMPARE(driver.list()->filterBar().filter(), "owner:none is:pending");
        QCOMPARE(driver.window.session()->log().size(), 0);
    }

    void assignsThousandsInOneUndoStep()
    {
        constexpr int count = 2000;
        TeamDriver driver(Files{{"a.cu", voting("g")}});
        ScanResult scan = driver.lead.repository.scan();
        scan.findings = QList<Finding>(count, *findingOf(scan, maskRule));
        for (int index = 0; index < count; ++index)
            scan.findings[index].id = findingId(maskRule, QString::number(index));
        Project project(driver.lead.repository.beside("many.portside"), Project::IfMissing::Create);
        project.storeScan(driver.lead.repository.options(), scan);
        driver.window.openPath(project.path());
        QTRY_VERIFY(driver.window.session() && driver.activate());

        const auto owned = [&] {
            const DecisionLog log = project.decisions();
            return std::ranges::count_if(scan.findings,
                                         [&](const Finding& each) { return decisionOf(each, log).owner == "kernels"; });
        };
        Driver::press(Qt::Key_A, Qt::ControlModifier);
        Driver::press(Qt::Key_O);
        Driver::enter("kernels");
        QTRY_COMPARE(owned(), count);
        Driver::press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(owned(), 0);
    }

    void assignsSuggestedOwnersAndShowsTheLoad()
    {
        TeamDriver driver;
        QVERIFY(driver.start());
        Driver::press(Qt::Key_A, Qt::ControlModifier);
        Driver::press(Qt::Key_O, Qt::ShiftModifier);
        QTRY_COMPARE(driver.decision(driver.h).owner, "@libraries");
        driver.inDialog([] { Driver::press(Qt::Key_T, Qt::ControlModifier); },
                        [](QDialog* dialog) {
                            auto* table = dialog->findChild<LoadTable*>();
                            table->setCurrentItem(table->findItems("@libraries", Qt::MatchExactly).value(0));
                            QTest::keyClick(table, Qt::Key_Return);
                        });
        QCOMPARE(driver.shownNames(), "h");
    }

    void noticesAnotherProcessAndDoesNotUndoIt()
    {
        TeamDriver driver;
        QVERIFY(driver.start());
        const Finding h = driver.lead.finding(maskRule, "lib/b.cu:h");
        Driver::press(Qt::Key_O);
        Driver::enter("mine");
        QTRY_COMPARE(driver.lead.decision(h).owner, "mine");
        driver.lead.set(h, field::owner, "theirs");
        QTRY_COMPARE(driver.find<QLineEdit>("owner")->text(), "theirs");
        Driver::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.decision(h.id).owner, "theirs");
        driver.lead.checkOut({{"lib/b.cu", broadcasting("h") + summing("added")}});
        QTRY_VERIFY(driver.shownNames().contains("added"));
    }

    void syncsAndSettles()
    {
        TeamDriver driver;
        Reviewer colleague(threeKernels, "colleague");
        const Finding h = colleague.finding(maskRule, "lib/b.cu:h");
        const QString folder = colleague.repository.beside("shared");
        driver.lead.set(h, field::owner, "mine");
        driver.lead.set(driver.lead.finding(maskRule, "src/a.cu:f"), field::owner, "kernels");
        driver.lead.project.sync(folder, {});
        colleague.set(h, field::owner, "theirs");
        colleague.project.sync(folder, "colleague");
        QVERIFY(driver.start());
        Driver::press(Qt::Key_F9);
        QTRY_VERIFY(driver.notices().contains("Owner is in conflict"));
        QVERIFY(driver.rescan("src/a.cu", summing("p") + summing("q") + voting("g")));

        driver.inDialog([] { Driver::press(Qt::Key_J, Qt::ControlModifier); },
                        [](QDialog* dialog) {
                            auto* answers = dialog->findChild<QListWidget*>("answers");
                            for (const char* answer : {"theirs", "same finding"}) {
                                answers->setCurrentItem(answers->findItems(answer, Qt::MatchContains).value(0));
                                QTest::keyClick(answers, Qt::Key_Return);
                            }
                            dialog->reject();
                        });
        QCOMPARE(driver.decision(h.id).owner, "theirs");
        QCOMPARE(driver.window.session()->log().conflicts(), {});
        QCOMPARE(driver.decision(findingId(maskRule, "src/a.cu:p")).owner, "kernels");
        QCOMPARE(driver.decision(findingId(maskRule, "src/a.cu:q")).owner, "");
    }

    void splitsAnOccurrenceOffAndRejoinsIt()
    {
        TeamDriver driver(
            Files{{"a.cu",
                   "void f() { cudaCtxResetPersistingL2Cache(); }\nvoid g() { cudaCtxResetPersistingL2Cache(); }\n"}});
        QVERIFY(driver.start("rule:api.unsupported"));
        const QString whole = driver.currentId();
        Driver::press(Qt::Key_F7);
        Driver::press(Qt::Key_S);
        QCOMPARE(driver.list()->current()->finding->splitFrom, whole);
        QCOMPARE(mapped(driver.list()->current()->finding->occurrences, &Occurrence::line), {2});
        Driver::press(Qt::Key_S);
        QCOMPARE(driver.list()->shown().size(), 1);
        QCOMPARE(driver.list()->current()->finding->occurrences.size(), 2);
    }

    void importsAReformattedCellOnlyIfItWasTyped()
    {
        TeamDriver driver;
        driver.lead.set(*driver.lead.project.lastScan().finding(driver.f), "owner", "007");
        const QString path = driver.lead.repository.beside("edited.csv");
        QVERIFY(driver.start());
        QTimer previewer;
        bool isTyped = false;
        int previews = 0;
        connect(&previewer, &QTimer::timeout, this, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            for (QCheckBox* box : dialog ? dialog->findChildren<QCheckBox*>() : QList<QCheckBox*>()) {
                if (box->isVisible() && box->text().contains("reformatted")) {
                    box->setChecked(isTyped);
                    ++previews;
                    dialog->accept();
                }
            }
        });
        previewer.start(10);
        writeAtomically(path, formatCsv({{"id", "owner"}, {driver.f, "7"}, {driver.g, "two"}}));
        driver.window.session()->readImport(importers().first(), {{path}});
        QTRY_COMPARE(driver.decision(driver.g).owner, "two");
        QCOMPARE(driver.decision(driver.f).owner, "007");
        isTyped = true;
        driver.window.session()->readImport(importers().first(), {{path}});
        QTRY_COMPARE(driver.decision(driver.f).owner, "7");
        QCOMPARE(previews, 2);
    }

    void previewsAnInventoryAndImportsItAsOneStep()
    {
        TeamDriver driver;
        const QString path = driver.lead.repository.beside("edited.csv");
        writeAtomically(path, formatCsv({{"id", "owner"}, {driver.f, "one"}, {driver.g, "two"}}));
        QVERIFY(driver.start());
        QTimer previewer;
        QString ownerDuringPreview = "no preview";
        connect(&previewer, &QTimer::timeout, this, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog && dialog->findChild<QTreeView*>()->model()->rowCount() == 2)
                ownerDuringPreview = driver.decision(driver.f).owner;
            if (dialog)
                dialog->accept();
        });
        previewer.start(10);
        driver.window.session()->readImport(importers().first(), {{path}});
        QTRY_COMPARE(driver.decision(driver.g).owner, "two");
        QCOMPARE(ownerDuringPreview, "");
        QVERIFY(driver.activate());
        Driver::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.decision(driver.f).owner + driver.decision(driver.g).owner, "");
    }
};

PORTSIDE_SUITE(TeamFlowTest)

} // namespace portside::testing

#include "teamflow.moc"
