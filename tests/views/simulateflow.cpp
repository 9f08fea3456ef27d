// SPDX-License-Identifier: GPL-3.0-or-later
#include "driver.h"
#include "tests/support/fixtures.h"
#include "views/code/diffview.h"
#include "views/common/menucommands.h"
#include "views/common/notice.h"
#include "views/kernels/kerneldetails.h"
#include "views/kernels/kernelsmodel.h"
#include "views/review/explanation.h"
#include "views/review/reviewpage.h"
#include "views/simulation/argumentlist.h"
#include "views/simulation/inlinelanes.h"
#include "views/simulation/launchdialog.h"

#include <QDialogButtonBox>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QStatusBar>
#include <QToolTip>
#include <QTreeView>

namespace portside::testing {
namespace {

const QByteArray simulatedKernels = R"(__global__ void broadcast(int* out) {
  const int first = __shfl_sync(~0ull, int(threadIdx.x), 0);
  out[threadIdx.x] = first;
}
__global__ void swap(int* out, const int* in, int n) {
  const int other = __shfl_xor_sync(~0ull, in[threadIdx.x], 1);
  if (n > 0)
    out[threadIdx.x] = other;
  if (in[0] * in[1] == 1000003 * n + 17)
    out[0] = threadIdx.x == 0 ? n : out[0];
}
void run(int* out, int* in) { broadcast<<<1, 64>>>(out); swap<<<1, 64>>>(out, in, 3); }
#define LANE __lane_id()
)";

/// A window on a project of `simulatedKernels`.
struct SimulatingDriver : Driver {
    bool open(const QString& portFolder = {})
    {
        ScanOptions options = repository.options();
        options.rocmPath = rocmPath();
        options.portFolder = portFolder;
        window.openProject(repository.beside("p.portside"), options);
        return waitForProject();
    }

    bool waitUntilIdle() const
    {
        return QTest::qWaitFor([this] { return !window.session()->isBusy(); }, 300'000);
    }

    QTreeView* kernels() const { return find<QTreeView>("kernels"); }

    QString states() const
    {
        const QAbstractItemModel* model = kernels()->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row)
            rows << model->index(row, KernelsModel::Name).data().toString() + ' ' +
                        model->index(row, KernelsModel::Simulated).data().toString();
        return rows.join('|');
    }

    MenuCommand command(const QString& name) const
    {
        const QList<MenuCommand> commands = commandsIn(window.menuBar()->actions());
        return *std::ranges::find(commands, name, &MenuCommand::name);
    }

    TestRepository repository{Files{{"a.cu", simulatedKernels}}};
};

void confirmDialog(const QDialog* dialog)
{
    dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
}

QString noticesIn(const QDialog* dialog)
{
    return mapped(dialog->findChildren<Notice*>(), &Notice::text).join(QString());
}

} // namespace

class SimulateFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void goesFromSimulateToThePictureOfLanes()
    {
        REQUIRE_ROCM();
        SimulatingDriver driver;
        QVERIFY(driver.open());
        QVERIFY(!driver.command("Your Own Port").isEnabled);
        Driver::press(Qt::Key_5, Qt::AltModifier);
        QTRY_COMPARE(driver.states(), "broadcast not run|swap not run");

        Driver::press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(driver.window.session()->isSimulating());
        QVERIFY(!driver.find<QPushButton>("simulateKernel")->isEnabled());
        QVERIFY(driver.find<QAbstractButton>("cancelScan")->isVisible());
        driver.find<QAbstractButton>("cancelScan")->click();
        QVERIFY(driver.waitUntilIdle());
        QCOMPARE(driver.window.statusBar()->currentMessage(), "");

        Driver::press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(driver.waitUntilIdle());
        VERIFY_CONTAINS(driver.window.statusBar()->currentMessage(), "gfx942");
        QTRY_COMPARE(driver.states(), "broadcast differs|swap same");
        driver.kernels()->sortByColumn(KernelsModel::Simulated, Qt::AscendingOrder);
        QCOMPARE(driver.states(), "swap same|broadcast differs");
        auto* details = driver.find<KernelDetails>();
        VERIFY_CONTAINS(details->toPlainText(), "out[32]");
        VERIFY_CONTAINS(details->accessibleDescription(), "CUDA, threads 32 to 63: 32");

        const QString finding = driver.window.session()->simulations().all().first().finding;
        VERIFY_CONTAINS(details->toHtml(), "finding:" + finding);
        Q_EMIT details->anchorClicked(QUrl("finding:" + finding));
        QCOMPARE(driver.currentId(), finding);
        auto* panel = driver.find<Explanation>();
        VERIFY_CONTAINS(panel->toPlainText(), "Simulated counterexample");
        VERIFY_CONTAINS(panel->accessibleDescription(), "gfx942, threads 32 to 63: 0 (wrong)");

        // The picture is painted within the panel, and its cells have tooltips.
        panel->viewport()->repaint();
        const InlineLanes::Placed placed = panel->findChild<InlineLanes*>()->pictures().first();
        QVERIFY(QRectF(panel->viewport()->rect()).contains(placed.rect));
        const auto wrong =
            std::ranges::find(placed.picture.items(), LanePicture::Item::Kind::WrongValue, &LanePicture::Item::kind);
        const QPoint point = (placed.rect.topLeft() + wrong->rect.center()).toPoint();
        QHelpEvent hover(QEvent::ToolTip, point, panel->viewport()->mapToGlobal(point));
        QApplication::sendEvent(panel->viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text(), "0 (wrong)");
        QToolTip::hideText();

        VERIFY_CONTAINS(panel->toHtml(), "line:a.cu#3");
        Q_EMIT panel->anchorClicked(QUrl("line:a.cu#3"));
        QCOMPARE(driver.find<DiffView>()->selectedLines().first, 3);
        Q_EMIT panel->anchorClicked(QUrl("enlarge:0"));
        VERIFY_CONTAINS(panel->findChild<SimulationBrowser*>()->accessibleDescription(), "(wrong)");
    }

    void closesManyFindingsByTheirSimulations()
    {
        REQUIRE_ROCM();
        SimulatingDriver driver;
        QByteArray source;
        for (const QByteArray name : {"left", "right"})
            source += "__global__ void " + name + "(int* v) {\n" +
                      "  v[threadIdx.x] = __shfl_xor_sync(0xffffffff, v[threadIdx.x], 1);\n}\n";
        driver.repository.write("a.cu", source + "void run(int* v) { left<<<1, 64>>>(v); right<<<1, 64>>>(v); }\n");
        QVERIFY(driver.open());
        const QString left = findingId("wave.sync-mask", "a.cu:left");
        const QString right = findingId("wave.sync-mask", "a.cu:right");
        const auto selectBoth = [&] {
            driver.find<Workspace>()->openReview().showFiltered("rule:wave.sync-mask");
            driver.list()->view()->selectAll();
            driver.list()->setFocus();
        };
        selectBoth();
        Driver::press(Qt::Key_A);
        Driver::press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(driver.waitUntilIdle());
        driver.list()->select(left);
        VERIFY_CONTAINS(driver.find<Explanation>()->toPlainText(), "is not proof. You can close");

        selectBoth();
        driver.inDialog([] { Driver::press(Qt::Key_C); },
                        [](QDialog* dialog) {
                            confirmDialog(dialog);
                            if (dialog->isVisible())
                                dialog->reject();
                        });
        for (const QString& id : {left, right}) {
            QCOMPARE(driver.decision(id).status, Status::Closed);
            QVERIFY(Proof::fromJson(driver.decision(id).evidence.first().value).isSimulation);
        }
    }

    void simulatesTheTeamsPort()
    {
        REQUIRE_ROCM();
        const QByteArray source = simulatedKernels + "__global__ void fill(int* v) { v[threadIdx.x] = 41; }\n";
        const QByteArray ported = QByteArray(source).replace("x), 0);", "x), 0, 32);").replace("= 41;", "= 42;");
        const TestRepository port(Files{{"a.hip", "#include <hip/hip_runtime.h>\n" + ported}});
        SimulatingDriver driver;
        driver.repository.write("a.cu", source);
        QVERIFY(driver.open(port.root()));
        driver.command("Your Own Port").action->trigger();
        QVERIFY(driver.waitUntilIdle());
        Driver::press(Qt::Key_5, Qt::AltModifier);
        QTRY_COMPARE(driver.states(), "broadcast same|swap same|fill differs");
        VERIFY_CONTAINS(driver.find<KernelDetails>()->toPlainText(), "your own port");

        // No finding explains the port's mistake, so it raises one. Its steps must not repeat the counterexample.
        const Simulation wrong =
            driver.window.session()->simulations().of(driver.window.session()->scan()->kernels.last());
        driver.list()->select(wrong.finding);
        QCOMPARE(driver.list()->current()->finding->rule, "simulation.differs");
        QCOMPARE(driver.find<Explanation>()->toPlainText().count(wrong.verdict.reason.text()), 1);
    }

    void keepsEditsAndRemovesALaunch()
    {
        REQUIRE_ROCM();
        using Kind = TypedArgument::Kind;
        SimulatingDriver driver;
        QVERIFY(driver.open());
        Driver::press(Qt::Key_5, Qt::AltModifier);
        QTRY_COMPARE(driver.states(), "broadcast not run|swap not run");
        driver.kernels()->setCurrentIndex(driver.kernels()->model()->index(1, 0));
        const auto inForm = [&](const std::function<void(LaunchDialog*)>& answer) {
            driver.inDialog([&] { driver.find<QPushButton>("editLaunch")->click(); },
                            [&](QDialog* dialog) {
                                answer(qobject_cast<LaunchDialog*>(dialog));
                                if (QTest::currentTestFailed())
                                    dialog->reject();
                            });
            return driver.waitUntilIdle();
        };
        const auto kept = [&] { return UserLaunch::of("swap", driver.window.session()->log()); };
        QUndoStack& undoStack = driver.find<Workspace>()->undoStack();
        driver.repository.write("in.bin", QByteArray(512, 1));

        const Session& session = *driver.window.session();
        Kernel atRunTime = *std::ranges::find(session.scan()->kernels, QString("swap"), &Kernel::name);
        atRunTime.launchSites[0].arguments.last().clear();
        const LaunchDialog fresh(atRunTime, session, nullptr);
        QVERIFY(mapped(fresh.findChild<ArgumentList*>()->arguments(), &TypedArgument::kind) ==
                (QList{Kind::File, Kind::File, Kind::Number}));

        QVERIFY(inForm([&](LaunchDialog* form) {
            auto* block = form->findChild<QLineEdit*>("block");
            auto* list = form->findChild<ArgumentList*>();
            QCOMPARE(block->text(), "64");
            VERIFY_CONTAINS(mapped(form->findChildren<QLabel*>(), &QLabel::text).join('|'),
                            "swap(int* out, const int* in, int n)|");
            QCOMPARE(mapped(list->arguments(), &TypedArgument::text).join('|'), "||3");
            list->setArguments({{Kind::Zeros, "512"}, {Kind::File, "missing.bin"}, {Kind::Number, "5"}});
            block->setText("1,024");
            confirmDialog(form);
            VERIFY_CONTAINS(noticesIn(form), "\"1,024\" is not a size");
            block->setText("128 x 1");
            confirmDialog(form);
            QTRY_VERIFY(noticesIn(form).contains("Argument 1: ") && noticesIn(form).contains("missing.bin"));
            QCOMPARE(mapped(list->arguments(), &TypedArgument::text).join('|'), "512|missing.bin|5");
            list->findChildren<QLineEdit*>()[1]->setText("in.bin");
            confirmDialog(form);
        }));
        QCOMPARE(undoStack.count(), 1);
        QCOMPARE(kept().value().block, (QList{128, 1, 1}));
        QTRY_COMPARE(driver.states(), "broadcast not run|swap same");
        undoStack.undo();
        QVERIFY(!kept());
        QTRY_COMPARE(driver.states(), "broadcast not run|swap not run");
        undoStack.redo();
        QTRY_COMPARE(driver.states(), "broadcast not run|swap same");

        // The project has its own copy of the file.
        QVERIFY(QFile::remove(driver.repository.path("in.bin")));
        QVERIFY(inForm([&](LaunchDialog* form) {
            form->findChild<QLineEdit*>("block")->setText("64");
            confirmDialog(form);
        }));
        QCOMPARE(kept().value().block.first(), 64);
        QCOMPARE(driver.window.session()->simulations().all().first().verdict.state, SimulationState::Same);

        driver.repository.write("other.json", R"({"kernel": "broadcast", "grid": [1], "block": [32]})");
        driver.repository.write("swap.json", R"({"kernel": "swap", "grid": [1], "block": [32],
                                                 "arguments": [{"zeros": 128}, {"zeros": 128}, 2]})");
        QVERIFY(inForm([&](LaunchDialog* form) {
            VERIFY_CONTAINS(errorOf([&] { form->load(driver.repository.path("other.json")); }), "not of swap");
            form->load(driver.repository.path("swap.json"));
            confirmDialog(form);
        }));
        QCOMPARE(kept().value().arguments.last().number, "2");

        QVERIFY(inForm([](LaunchDialog* form) { form->done(FormDialog::removed); }));
        QVERIFY(!kept());
        QCOMPARE(undoStack.count(), 4);
    }

    void thePanelPrintsAdviceOnce()
    {
        SimulatingDriver driver;
        driver.repository.write("Makefile", "all:\n\tnvcc --expt-relaxed-constexpr a.cu\n");
        QVERIFY(driver.open());
        const Finding finding = *findingOf(*driver.window.session()->scan(), "build.nvcc-flag");
        driver.list()->select(finding.id);
        const QString text = driver.find<Explanation>()->toPlainText();
        const QList<Step> steps = finding.occurrences.first().steps;
        VERIFY_CONTAINS(text, steps.first().text.text());
        QCOMPARE(text.count(steps.last().text.text()), 1);
    }
};

PORTSIDE_SUITE(SimulateFlowTest)

} // namespace portside::testing

#include "simulateflow.moc"
