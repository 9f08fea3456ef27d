// SPDX-License-Identifier: GPL-3.0-or-later
#include "driver.h"
#include "tests/support/triaged.h"
#include "views/code/diffview.h"
#include "views/common/layoutmemory.h"
#include "views/common/panels.h"
#include "views/review/decisionform.h"
#include "views/review/reviewpage.h"
#include <QClipboard>
#include <QDockWidget>
#include <QScrollBar>
#include <QSettings>
#include <QTextBlock>
#include <QTreeView>

namespace portside::testing {
namespace {

/// The window with a project open, and with none of the settings that an earlier test left.
struct Reviewing : Driver {
    Reviewing() { QSettings().clear(); }
    ~Reviewing() { resetLayout(window); }
    Q_DISABLE_COPY_MOVE(Reviewing)

    bool open(const QString& project, const QString& finding = {})
    {
        window.openPath(project, finding);
        return waitForProject();
    }

    DiffView* diff() const { return find<DiffView>(); }
    bool isStacked() const { return diff()->hipPane()->y() > diff()->cudaPane()->y(); }
    bool shows(const QString& panel) const { return find<QDockWidget>(panel + "Panel")->isVisible(); }
};

int columnsIn(const CodePane* pane)
{
    return int((pane->viewport()->width() - 2 * pane->document()->documentMargin()) /
               QFontMetricsF(pane->font()).horizontalAdvance('9'));
}

QList<int> firstLinesOf(const CodePane* pane)
{
    QList<int> lines;
    for (QTextBlock row = pane->document()->begin(); row.isValid(); row = row.next())
        lines << row.firstLineNumber();
    return lines;
}

} // namespace

class LayoutFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachSideShowsEightyColumns()
    {
        Triaged team;
        Reviewing driver;
        QVERIFY(driver.open(team.project.path(), team.wrong.id.left(8)));
        QCOMPARE(driver.currentId(), team.wrong.id);
        for (const auto& [size, isStacked] : {std::pair(QSize(1366, 768), true), {{2560, 1440}, false}}) {
            driver.window.resize(size);
            QTRY_COMPARE(driver.isStacked(), isStacked);
            QTRY_VERIFY(columnsIn(driver.diff()->cudaPane()) >= 80 && columnsIn(driver.diff()->hipPane()) >= 80);
            QVERIFY(driver.shows("findings") && driver.shows("details") && driver.shows("decision"));
        }
    }

    void wrappedRowsStayLevel()
    {
        const QByteArray growing =
            "__global__ void k(int* p) { " + QByteArray("*p += __shfl_down(*p, 1); ").repeated(12) + "}\n";
        const Reviewer lead(Files{{"a.cu", growing + QByteArray("int pad();\n").repeated(80) + usesCuda}});
        Reviewing driver;
        QVERIFY(driver.open(lead.project.path()));
        CodePane* cuda = driver.diff()->cudaPane();
        CodePane* hip = driver.diff()->hipPane();
        for (const int width : {1366, 2000}) {
            driver.window.resize(width, 768);
            QTest::qWait(0);
            QTRY_COMPARE(firstLinesOf(cuda), firstLinesOf(hip));
            QVERIFY(cuda->document()->lineCount() > cuda->blockCount() + 3);
            QCOMPARE(hip->horizontalScrollBar()->maximum(), 0);
        }
        cuda->selectAll();
        cuda->copy();
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(growing + "int pad();"));
        Driver::press(Qt::Key_W);
        QTRY_COMPARE(cuda->document()->lineCount(), cuda->blockCount());
        Driver::press(Qt::Key_W);
    }

    void aProjectThatWasScannedElsewhereOpensReadyForADecision()
    {
        const TestRepository repository(Files{{"a.cu", "void f() { cudaGraphicsUnknownCall(); }"}});
        const QString project = repository.beside("p.portside");
        Project(project, Project::IfMissing::Create)
            .storeScan(repository.options(), *scanRepository(repository.options()));
        Driver driver;
        driver.window.openProject(project);
        QVERIFY(driver.waitForProject());
        QCOMPARE(driver.list()->selected().size(), 1);
        QVERIFY(driver.find<DecisionForm>()->isEnabled());
    }

    void aFileWithNoChangeIsShownOnce()
    {
        const Reviewer lead(Files{{"a.cu", usesCuda}, {"Dockerfile", "FROM nvidia/cuda:12.4.0-devel-ubuntu22.04\n"}});
        Reviewing driver;
        QVERIFY(driver.open(lead.project.path()));
        QCOMPARE(driver.diff()->contents().path, "Dockerfile");
        QVERIFY(!driver.diff()->hipPane()->isVisible());
        Driver::press(Qt::Key_F6);
        QVERIFY(driver.diff()->hipPane()->isVisible());
    }

    void panelsCollapseAndAreRemembered()
    {
        Triaged team;
        Reviewing driver;
        QVERIFY(driver.open(team.project.path()));
        const QString first = driver.currentId();
        Driver::press(Qt::Key_2, Qt::ControlModifier);
        Driver::press(Qt::Key_F11);
        QVERIFY(!driver.shows("findings") && !driver.shows("decision"));
        Driver::press(Qt::Key_F6);
        QVERIFY(driver.currentId() != first);
        Driver::press(Qt::Key_O);
        QVERIFY(driver.shows("findings") && driver.shows("decision") && !driver.shows("details"));

        Driver::press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(driver.open(team.project.path()));
        QVERIFY(driver.shows("findings") && !driver.shows("details"));
        resetLayout(driver.window);
        QVERIFY(driver.shows("details"));
    }

    void aLongTitleGetsMoreLines()
    {
        const Reviewer lead(Files{{"a.cu", voting("f") + voting(QByteArray(120, 'g'))}});
        Reviewing driver;
        QVERIFY(driver.open(lead.project.path()));
        const auto heightOf = [&](const QString& function) {
            driver.list()->select(findingId(maskRule, "a.cu:" + function));
            return driver.list()->view()->visualRect(driver.list()->view()->currentIndex()).height();
        };
        QVERIFY(heightOf(QString(120, 'g')) >= heightOf("f") + 2 * driver.window.fontMetrics().height());
    }

    void anAcceptedFixIsBroughtIntoView()
    {
        const Reviewer lead(Files{{"a.cu", QByteArray("int pad();\n").repeated(200) + switching("f")}});
        Reviewing driver;
        QVERIFY(driver.open(lead.project.path(), findingId("api.unsupported", "cudaErrorLossyQuery")));
        driver.diff()->goToLine(1);
        Driver::press(Qt::Key_A);
        QTRY_VERIFY(driver.diff()->selectedLines().first > 200);
        const CodePane* hip = driver.diff()->hipPane();
        QTRY_VERIFY(hip->isVisible() && hip->viewport()->rect().contains(hip->cursorRect()));
    }

    void aSavedFileIsScannedAgain()
    {
        const Reviewer lead(Files{{"a.cu", voting("f")}});
        Reviewing driver;
        QVERIFY(driver.open(lead.project.path()));
        for (const char* function : {"g", "h"}) {
            lead.repository.write("a.cu", voting("f") + summing(function));
            QTRY_VERIFY_WITH_TIMEOUT(
                !driver.window.session()->isBusy() &&
                    keysOf(*driver.window.session()->scan(), maskRule).contains(QString("a.cu:") + function),
                120'000);
        }
    }

    void copiesAnIssueAndRecordsItsTicket()
    {
        Triaged team;
        Reviewing driver;
        QVERIFY(driver.open(team.project.path(), team.blocker.id));
        Driver::press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(QGuiApplication::clipboard()->text().startsWith("## " + team.blocker.title.text()));
        Driver::press(Qt::Key_T);
        Driver::enter("https://example.org/issues/7");
        QCOMPARE(driver.decision(team.blocker.id).ticket, "https://example.org/issues/7");
    }
};

PORTSIDE_SUITE(LayoutFlowTest)

} // namespace portside::testing

#include "layoutflow.moc"
