// SPDX-License-Identifier: GPL-3.0-or-later
// portside-window-benchmark FOLDER [FINDINGS]: works through a generated repository in the real window, once with a
// hundredth of the findings and once with all, and prints how long each step took and blocked the GUI thread.
#include "app/window/mainwindow.h"
#include "core/base/util/files.h"
#include "views/print/reportdialog.h"
#include "views/review/filterbar.h"
#include "views/review/findinglist.h"
#include "views/review/reviewpage.h"
#include "views/review/triage.h"

#include "app/window/workspace.h"
#include "core/base/util/allocation.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QPushButton>
#include <QTimer>
#include <QTreeView>
#include <iostream>

namespace portside {

namespace {

// Each kernel gives two findings.
QByteArray kernels(int first, int count)
{
    QString text;
    for (int index = first; index < first + count; ++index) {
        text += QString("__global__ void vote%1(unsigned* p) {\n"
                        "    unsigned mask = __ballot_sync(0xffffffff, p[threadIdx.x] > %1);\n    *p = mask;\n}\n")
                    .arg(index);
    }
    return text.toUtf8();
}

void generate(const QString& folder, int findings)
{
    constexpr int perFile = 50;
    constexpr int longestFile = 20'000;
    for (int first = 0; 2 * first < findings; first += perFile)
        writeAtomically(QString("%1/part%2/votes%3.cu").arg(folder).arg(first / 2000).arg(first),
                        kernels(first, perFile));
    QString text;
    for (int index = 0; index < longestFile / 4; ++index)
        text += QString("void clear%1(void* p, int size)\n{\n    cudaMemset(p, %1, size);\n}\n").arg(index);
    writeAtomically(folder + "/long.cu", text.toUtf8());
}

struct Timing {
    QString step;
    double took = 0;
    /// The longest time for which the GUI thread processed no event.
    double held = 0;
};

class Walkthrough {
public:
    explicit Walkthrough(const QString& repository) : m_repository(repository), m_project(repository + Project::suffix)
    {
        m_window.showNormal();
        m_window.resize(1366, 768);
    }

    QList<Timing> run()
    {
        scanAndOpen();
        review();
        visitPages();
        exportAll();
        editAll();
        return m_timings;
    }

private:
    Session& session() const { return *m_window.session(); }
    Workspace& workspace() const { return *m_window.findChild<Workspace*>(); }
    ReviewPage& page() const { return workspace().reviewPage(); }
    bool isIdle() const { return m_window.session() && !session().isBusy(); }

    /// Measures a step until `isDone` returns true and the window is painted.
    void measure(const QString& step, const std::function<void()>& act, const std::function<bool()>& isDone = {})
    {
        Timing timing{step};
        QElapsedTimer whole;
        QElapsedTimer sinceBeat;
        const auto beat = [&] { timing.held = std::max(timing.held, double(sinceBeat.restart())); };
        QTimer heart;
        QObject::connect(&heart, &QTimer::timeout, beat);
        heart.start(2);
        whole.start();
        sinceBeat.start();
        act();
        while (isDone && !isDone())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
        m_window.repaint();
        beat();
        timing.took = whole.nsecsElapsed() / 1e6;
        m_timings.append(timing);
        std::cerr << step.toStdString() << ": " << timing.took << " ms, held " << timing.held << '\n';
    }

    /// Also waits for the work that the step has queued on the project's thread.
    void measureStored(const QString& step, const std::function<void()>& act)
    {
        bool isStored = false;
        const auto actAndAsk = [&] {
            act();
            session().afterEdits(&m_window, [&] {
                session().read([](Project&) { return true; }, &m_window, [&](bool) { isStored = true; });
            });
        };
        measure(step, actAndAsk, [&] { return isStored; });
    }

    void reopen(const QString& step)
    {
        measure(
            "Close", [&] { m_window.close(); },
            [&] {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                return !m_window.findChild<Session*>();
            });
        m_window.show();
        measure(step, [&] { m_window.openProject(m_project); }, [&] { return isIdle(); });
    }

    void scanAndOpen()
    {
        const ScanOptions options{
            .repository = m_repository, .cudaPath = ScanOptions::noToolkit, .rocmPath = ScanOptions::noToolkit};
        QFile::remove(m_project);
        measure("First scan", [&] { m_window.openProject(m_project, options); }, [&] { return isIdle(); });
        measure("Rescan", [&] { session().startScan(options); }, [&] { return isIdle(); });
        reopen("Open");
    }

    void review()
    {
        FindingList& list = page().list();
        for (int count = 0; count < 2; ++count)
            measure("Next finding", [&] { list.select(list.neighbour(1)); });
        measure("Class it and go on", [&] { page().classifyAndAdvance(RemediationClass::Manual); });
        for (const char* filter : {"vote", "vote12", "path:part0 -status:closed", "class:unclassified"})
            measure(QString("Filter: ") + filter, [&] { list.filterBar().setFilter(filter); });
        measure("Class it out of the filter", [&] { page().classifyAndAdvance(RemediationClass::Manual); });
        measure("Clear the filter", [&] { list.filterBar().setFilter({}); });
        for (const char* order : {"rule", "file", "owner"})
            measure(QString("Sort by ") + order, [&] { list.filterBar().nextGrouping(); });
        measure("Show the file tree", [&] { list.fileTreeAction()->trigger(); });
        measure("Filter with the file tree", [&] { list.filterBar().setFilter("rule:wave"); });
        list.fileTreeAction()->trigger();
        list.filterBar().setFilter({});
        measure("Diff of 20,000 lines", [&] { page().showSite({"long.cu", 3}, "cudaMemset"); });
        measure("Its next occurrence", [&] { page().stepOccurrence(1); });
        list.filterBar().setFilter("rule:wave");
    }

    void visitPages()
    {
        for (QAction* action : workspace().pageActions())
            measureStored("Page: " + action->text(), [&] { action->trigger(); });
        workspace().openReview();
    }

    void exportAll()
    {
        bool isWritten = false;
        const QObject listener;
        QObject::connect(&session(), &Session::exported, &listener, [&] { isWritten = true; });
        const auto measureExport = [&](const QString& name, const std::function<void(const QString&)>& write) {
            measure(
                "Export: " + name, [&] { write(m_repository + '.' + name); },
                [&] { return std::exchange(isWritten, false); });
        };
        for (const ExportFormat& format : exportFormats())
            measureExport(format.name, [&](const QString& path) { session().exportTo(format, {}, path); });
        measureExport("patch", [&](const QString& path) {
            session().preparePatch(true, &m_window,
                                   [this, path](const PreparedPatch& patch) { session().exportPatch(patch, path); });
        });
        measureExport("pdf", [&](const QString& path) {
            ReportDialog dialog(session(), session().snapshot(), {}, &m_window);
            // As for a user, the buttons are enabled once the pages are typeset.
            while (!std::ranges::all_of(dialog.findChildren<QPushButton*>(), &QWidget::isEnabled))
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            dialog.savePdf(path);
        });
    }

    void editAll()
    {
        measure("Select all", [&] { page().list().view()->selectAll(); });
        measureStored("Class all", [&] { page().triage().classify(RemediationClass::Redesign); });
        reopen("Open with all classed");
        measure("Filter with all classed", [&] { page().list().filterBar().setFilter("class:redesign"); });
        measure("Class one more", [&] { page().classifyAndAdvance(RemediationClass::Manual); });
    }

    QString m_repository;
    QString m_project;
    MainWindow m_window;
    QList<Timing> m_timings;
};

QList<Timing> timingsWith(int findings, const QString& folder)
{
    const QString repository = folder + '/' + QString::number(findings);
    generate(repository, findings);
    return Walkthrough(repository).run();
}

} // namespace

} // namespace portside

int main(int argc, char* argv[])
{
    using namespace portside;
    if (argc < 2) {
        std::cerr << "usage: portside-window-benchmark FOLDER [FINDINGS]\n";
        return 1;
    }
    const QString folder = realPath(QString::fromLocal8Bit(argv[1]));
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME"})
        qputenv(variable, folder.toUtf8());
    preferSteadyAllocation();
    const QApplication application(argc, argv);
    const int findings = QApplication::arguments().value(2, "100000").toInt();
    const QList<Timing> few = timingsWith(findings / 100, folder);
    const QList<Timing> many = timingsWith(findings, folder);
    const QString row = "%1%2%3%4\n";
    std::cout << qPrintable(row.arg("Step", -36).arg("ms", 8).arg("held", 8).arg("over 1/100", 12));
    for (qsizetype index = 0; index < many.size(); ++index) {
        const Timing& timing = many[index];
        std::cout << qPrintable(row.arg(timing.step, -36)
                                    .arg(timing.took, 8, 'f', 0)
                                    .arg(timing.held, 8, 'f', 0)
                                    .arg(timing.took / few[index].took, 12, 'f', 1));
    }
    return 0;
}
