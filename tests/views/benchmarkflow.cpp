// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/workspace.h"
#include "core/results/validation/evidencetables.h"
#include "driver.h"
#include "tests/support/kernels.h"
#include "tests/support/results.h"
#include "views/benchmarks/benchmarkspage.h"
#include "views/benchmarks/chartpanel.h"
#include "views/benchmarks/chartplot.h"
#include "views/benchmarks/pairpanel.h"
#include "views/common/listingview.h"
#include "views/common/notice.h"

#include "views/import/resultpreview.h"
#include <QLineEdit>
#include <QMimeData>

namespace portside::testing {
namespace {

/// Drives the window on a project with one kernel, f, and an H100 run that timed it.
struct BenchmarkDriver : Driver {
    bool start()
    {
        Lab lab;
        lead.project.record(lab.import("benchmark", "name,time (us)\nf,10\nf,10.1\n<b>g,1\n",
                                       {.run = "cuda", .fields = describedOn("H100")})
                                .changes,
                            "lead");
        window.openPath(lead.project.path());
        return waitForProject();
    }

    /// Answers the dialogs that come one after another, however long each takes to appear.
    bool answer(const std::function<void()>& open, QList<std::function<void(QDialog*)>> answers)
    {
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                dialog && !answers.isEmpty()) {
                answers.takeFirst()(dialog);
                if (dialog->isVisible())
                    dialog->reject();
            }
        });
        poll.start(10);
        open();
        return QTest::qWaitFor([&] { return answers.isEmpty(); }, 60'000) && activate();
    }

    void drop(const QString& name, const QByteArray& bytes)
    {
        writeAtomically(lead.repository.beside(name), bytes);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(lead.repository.beside(name))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent event({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(find<Workspace>(), &enter);
        QApplication::sendEvent(find<Workspace>(), &event);
    }

    template <typename Widget>
    Widget* shown(const QString& name = {}) const
    {
        const QList<Widget*> all = window.findChildren<Widget*>();
        const auto found = std::ranges::find_if(
            all, [&](const QWidget* each) { return each->isVisible() && each->accessibleName().startsWith(name); });
        return found == all.end() ? nullptr : *found;
    }

    QString cell(const QString& table, int row, int column) const
    {
        return shown<ListingView>(table)->model()->index(row, column).data().toString();
    }

    Reviewer lead{Files{{"a.cu", summing("f")}}};
};

/// Fills a dialog's fields in their order, and presses OK.
std::function<void(QDialog*)> filling(const QStringList& texts)
{
    return [texts](QDialog* dialog) {
        for (qsizetype index = 0; index < texts.size(); ++index)
            dialog->findChildren<QLineEdit*>()[index]->setText(texts[index]);
        dialog->accept();
    };
}

} // namespace

class BenchmarkFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theImportFormSaysWhatIsSuppliedAndWhatIsNeeded()
    {
        QWidget dialog;
        auto* workload = new QLineEdit(&dialog);
        auto* preview = new ResultPreview({sourcePath("resources/results/h100-ncu.csv")}, &dialog);
        preview->watch(RunField::Workload, workload);
        QTRY_VERIFY(preview->text().contains("(Nsight Compute) supplies 3 benchmarks."));
        VERIFY_CONTAINS(preview->text(), "still needs: workload, precision");
        workload->setText("sweep");
        VERIFY_CONTAINS(preview->text(), "still needs: precision");
    }

    void linksADroppedResultFileToTheSlowKernelsFinding()
    {
        BenchmarkDriver lead;
        QVERIFY(lead.start());
        const auto drop = [&] { lead.drop("odd.csv", "A what,B how long,C kind\nf,20,kernel\nf,20.1,kernel\n"); };
        QVERIFY(lead.answer(drop, {filling({"hip", "MI300X", "", "", "stencil", "FP16", "1", "1e-5", "passed"}),
                                   filling({"name", "time (us)", "scope"}), filling({})}));
        VERIFY_CONTAINS(lead.shown<Notice>()->text(), "FP32 against FP16");
        QCOMPARE(lead.cell("Ratios", 0, 2), "not comparable");

        Session& session = *lead.window.session();
        session.apply({requireRun("hip", Run::allIn(session.log())).set(RunField::Precision, "fp32")});
        QCOMPARE(lead.cell("Ratios", 0, 2), "slower");
        QVERIFY(!lead.shown<Notice>());
        const QString id = findingOf(*session.scan(), maskRule)->id;
        VERIFY_CONTAINS(lead.shown<PairPanel>()->toHtml(), "finding:" + id);
        Q_EMIT lead.shown<PairPanel>()->anchorClicked(QUrl("finding:" + id));
        QVERIFY(lead.list()->isVisible());
        QCOMPARE(lead.currentId(), id);

        lead.find<Workspace>()->undoStack().undo();
        QCOMPARE(Run::allIn(session.log()).size(), 1);
    }

    void hoversZoomsAndExports()
    {
        BenchmarkDriver lead;
        QVERIFY(lead.start());
        lead.press(Qt::Key_6, Qt::AltModifier);
        auto* plot = lead.shown<ChartPlot>();
        plot->replot();
        QVERIFY(plot->axisRect()->width() > plot->width() / 2);
        const QPoint second(plot->axisRect()->center().x(), int(plot->yAxis->coordToPixel(1)));
        QCOMPARE(plot->pointAt(second)->text, "<b>g\n1 µs, n = 1");
        QTest::mouseClick(plot, Qt::LeftButton, {}, second);
        QCOMPARE(lead.shown<ListingView>()->currentIndex().row(), 1);
        VERIFY_CONTAINS(lead.shown<PairPanel>()->toPlainText(), "<b>g");

        const double whole = plot->xAxis->range().size();
        QWheelEvent wheel(second, second, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(plot, &wheel);
        QVERIFY(plot->xAxis->range().size() < whole);
        lead.press(Qt::Key_X, Qt::AltModifier);
        QTRY_COMPARE(plot->xAxis->scaleType(), QCPAxis::stLogarithmic);

        const QString path = lead.lead.repository.beside("plot");
        for (const char* suffix : {".png", ".pdf"})
            lead.shown<ChartPanel>()->exportTo(path + suffix);
        QCOMPARE(QImage(path + ".png").size(), QSize(2000, 1280));
        const QByteArray pdf = readBytes(path + ".pdf");
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Font") && !pdf.contains("/Subtype /Image"));
    }

    void showsALongNameAndItsFiguresInASmallWindow()
    {
        BenchmarkDriver lead;
        QVERIFY(lead.start());
        const QString name = "attention_forward_causal_softmax_fused/batch_of_eight";
        const QByteArray times = "name,time (us)\n" + name.toUtf8() + ",700\n";
        lead.window.session()->apply(Lab().import("benchmark", times, {.run = "long"}).changes);
        lead.find<BenchmarksPage>()->showRun("long");
        lead.press(Qt::Key_6, Qt::AltModifier);
        auto* plot = lead.shown<ChartPlot>();
        QVERIFY(plot);
        plot->replot();
        QString label = plot->yAxis->tickVectorLabels().value(0);
        QVERIFY(label.contains('\n'));
        QCOMPARE(label.remove('\n'), name);
        VERIFY_CONTAINS(lead.shown<PairPanel>()->toPlainText(), "700 µs, n = 1");
    }

    void aDialogKeepsItsInputAfterAnError()
    {
        BenchmarkDriver lead;
        QVERIFY(lead.start());
        lead.press(Qt::Key_7, Qt::AltModifier);
        QString refusal;
        const auto correcting = [&](QDialog* dialog) {
            filling({"Stencil", "tiny"})(dialog);
            refusal = mapped(dialog->findChildren<Notice*>(), &Notice::text).join(QString());
            dialog->findChildren<QLineEdit*>()[1]->setText("1e-6");
            dialog->accept();
        };
        QVERIFY(lead.answer([&] { lead.press(Qt::Key_A, Qt::AltModifier); }, {correcting}));
        VERIFY_CONTAINS(refusal, "tiny");
        const DecisionLog& log = lead.window.session()->log();
        QCOMPARE(Workload::named("stencil", log).tolerance.absolute, 1e-6);

        const auto naming = [](QDialog* dialog) {
            dialog->findChild<QPlainTextEdit*>()->setPlainText("sum*");
            dialog->accept();
        };
        lead.shown<ListingView>("Validation")->setFocus();
        lead.press(Qt::Key_Right);
        QVERIFY(lead.answer([&] { lead.press(Qt::Key_Return); }, {naming}));
        QVERIFY(lead.answer([&] { lead.drop("t.xml", junit("<testcase name='sums'/>")); },
                            {filling({"", "MI300X"}), filling({})}));
        QCOMPARE(lead.cell("Validation", 0, 1), "met");
        QCOMPARE(matrixSummary({}, log), "Validation: 1 of 8 met, 0 not met, 7 without evidence");
    }
};

PORTSIDE_SUITE(BenchmarkFlowTest)

} // namespace portside::testing

#include "benchmarkflow.moc"
