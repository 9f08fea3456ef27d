// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernelspage.h"

#include "core/base/util/lists.h"
#include "kerneldetails.h"
#include "kernelsmodel.h"
#include "views/common/buttonrow.h"
#include "views/common/decisioncommand.h"
#include "views/common/notice.h"
#include "views/common/richtext.h"
#include "views/common/tables.h"
#include "views/simulation/launchdialog.h"
#include "whatif.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTreeView>
#include <QUndoStack>
#include <set>

namespace portside {
namespace {

std::tuple<QString, int, QString> placeOfKernel(const KernelFit& fit)
{
    return {fit.kernel.file, fit.kernel.line, fit.kernel.name};
}

} // namespace

KernelsPage::KernelsPage(Session& session, QUndoStack& undoStack)
    : SessionPage(session), m_undoStack(undoStack), m_model(new KernelsModel(this)), m_headline(plainLabel()),
      m_notice(new Notice), m_view(sortedView(m_model, tr("Kernels"), {18, 7, 7, 4, 3, 3, 2, 3, 4, 3, 3, 3, 3, 7})),
      m_details(new KernelDetails), m_whatIf(new WhatIf)
{
    m_headline->setFont(scaledFont(font(), 1.4, QFont::DemiBold));
    QLineEdit* filter = filterEdit(tr("Filter by kernel, file, state, limit or level"));
    m_view->setObjectName("kernels");
    m_view->setRootIsDecorated(true);
    m_view->setTextElideMode(Qt::ElideMiddle);
    sorterOf(m_view)->setSortRole(KernelsModel::sortRole);
    setFocusProxy(m_view);

    auto* top = new QHBoxLayout;
    auto* buttons = new ButtonRow;
    m_simulate = buttons->add(tr("Simulate This Kernel"), [this] { simulate(m_model->fits()[currentRow()].kernel); });
    m_simulate->setObjectName("simulateKernel");
    m_launch = buttons->add({}, [this] { editLaunch(); });
    m_launch->setObjectName("editLaunch");
    m_launch->setToolTip(tr("Simulate this kernel with a grid, a block and data of your own"));
    top->addWidget(m_headline, 2);
    top->addLayout(buttons);
    top->addWidget(filter, 1);
    auto* below = new QSplitter;
    below->addWidget(m_details);
    below->addWidget(m_whatIf);
    below->setSizes({1000, 1100});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_view);
    splitter->addWidget(below);
    splitter->setSizes({1100, 1000});
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_notice);
    layout->addWidget(splitter, 1);

    connect(filter, &QLineEdit::textChanged, sorterOf(m_view), &QSortFilterProxyModel::setFilterFixedString);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &KernelsPage::showCurrent);
    for (const auto signal :
         {&Session::scanStarted, &Session::checkStarted, &Session::simulationStarted, &Session::scanEnded})
        connect(&session, signal, this, &KernelsPage::updateButtons);
    for (const auto signal : {&Session::checkEnded, &Session::simulationEnded})
        connect(&session, signal, this, &KernelsPage::updateButtons);
    updateButtons();
}

void KernelsPage::refresh()
{
    const auto work = [scan = session().scan(), log = session().log(), checks = session().checks()](Project&) {
        const QList<KernelFit> fits = kernelFits(*scan, log, checks);
        const auto instanceOf = [](const KernelFit& fit) {
            return std::pair(placeOfKernel(fit), fit.kernel.instantiation);
        };
        return std::pair(
            fits, QString(tr("%n kernel(s)", nullptr, int(sortedUnique(mapped(fits, placeOfKernel)).size())) + " · " +
                          tr("%n instantiation(s)", nullptr, int(sortedUnique(mapped(fits, instanceOf)).size()))));
    };
    session().read(work, this, [this](const auto& found) { showFits(found.first, found.second); });
}

void KernelsPage::showFits(const QList<KernelFit>& fits, const QString& counts)
{
    const ScanResult& scan = *session().scan();
    // The selection follows its kernel, which a new result may move when the table is sorted or filtered.
    const auto keyOf = [](const KernelFit& fit) {
        const Kernel& kernel = fit.kernel;
        return std::tuple(kernel.fullName(), kernel.file, kernel.target, kernel.launchText);
    };
    const auto selected = std::ranges::find(fits, keyOf(m_model->fits().value(currentRow())), keyOf);
    const bool isOnKernel = !m_view->currentIndex().parent().isValid();
    const int row = std::max(0, (isOnKernel ? m_view->currentIndex() : m_view->currentIndex().parent()).row());
    const auto forEachFolded = [&](const auto& visit) {
        for (int each = 0; each < m_model->rowCount(); ++each) {
            if (m_model->hasChildren(m_model->index(each, 0)))
                visit(sorterOf(m_view)->mapFromSource(m_model->index(each, 0)),
                      placeOfKernel(m_model->fits()[m_model->fitAt(m_model->index(each, 0))]));
        }
    };
    std::set<std::tuple<QString, int, QString>> expanded;
    forEachFolded([&](const QModelIndex& index, const auto& place) {
        if (m_view->isExpanded(index))
            expanded.insert(place);
    });
    m_model->setFits(fits,
                     mapped(fits, [this](const KernelFit& fit) { return session().simulations().of(fit.kernel); }));
    m_view->setColumnHidden(KernelsModel::TargetName, scan.info.targets.size() < 2);
    forEachFolded(
        [&](const QModelIndex& index, const auto& place) { m_view->setExpanded(index, expanded.contains(place)); });
    if (!m_model->fits().isEmpty()) {
        m_headline->setText(counts);
    } else {
        m_headline->setText(scan.info.number > 0 ? tr("No kernels found. Coverage shows what was examined.")
                                                 : tr("No finished scan yet. Press F5 to scan."));
    }
    m_notice->setLines(notices());
    const QModelIndex found = m_model->indexOfFit(int(selected - fits.begin()));
    const QModelIndex moved =
        sorterOf(m_view)->mapFromSource(isOnKernel && found.parent().isValid() ? found.parent() : found);
    m_view->setCurrentIndex(moved.isValid() ? moved : m_view->model()->index(row, 0));
    showCurrent();
}

QStringList KernelsPage::notices() const
{
    const QList<KernelFit>& fits = m_model->fits();
    const auto uncompiled = std::ranges::count_if(fits, [](const KernelFit& fit) { return !fit.resources; });
    const auto unread = std::ranges::count_if(session().scan()->units, [](const Unit& unit) {
        return unit.hasDeviceCode() && unit.state > UnitState::Partial;
    });
    QStringList lines;
    if (uncompiled > 0) {
        lines
            << tr("Register counts are missing for %1 of %n row(s). They appear once a check (F8) compiles the kernel.",
                  nullptr, int(fits.size()))
                   .arg(uncompiled);
    }
    if (unread > 0)
        lines << tr("The kernels of %n unparsed CUDA unit(s) are missing here. Coverage shows why.", nullptr,
                    int(unread));
    return lines;
}

int KernelsPage::currentRow() const
{
    return m_model->fitAt(sorterOf(m_view)->mapToSource(m_view->currentIndex()));
}

void KernelsPage::showCurrent()
{
    updateButtons();
    const int row = currentRow();
    if (row < 0) {
        m_details->showNothing();
        return;
    }
    const KernelFit& fit = m_model->fits()[row];
    m_details->setFit(fit, m_model->simulations()[row], session().scan());
    m_whatIf->setDemand(fit.demand(), fit.target);
}

void KernelsPage::updateButtons()
{
    const int row = currentRow();
    m_simulate->setEnabled(row >= 0 && !session().isBusy());
    m_simulate->setToolTip(tr("Compare CUDA with %1").arg(simulatedCodeText(m_model->simulations().value(row))));
    m_launch->setEnabled(m_simulate->isEnabled());
    const bool isKept = row >= 0 && UserLaunch::of(m_model->fits()[row].kernel.fullName(), session().log());
    m_launch->setText(isKept ? tr("Edit Your Launch…") : tr("Give a Launch…"));
}

// It runs the same HIP code as the kernel's last simulation did.
void KernelsPage::simulate(const Kernel& kernel)
{
    const Simulation last = session().simulations().of(kernel);
    auto code = last.isDualBuild ? Session::HipCode::DualBuild : Session::HipCode::Translation;
    if (last.isOfPort && !session().scan()->port.origin.isEmpty())
        code = Session::HipCode::Port;
    // A kernel's own row stands for all its instantiations.
    const bool isWhole = m_view->model()->hasChildren(m_view->currentIndex().siblingAtColumn(0));
    session().startSimulation(last.fixes, code, {kernel.file + ':' + (isWhole ? kernel.name : kernel.fullName())});
}

void KernelsPage::editLaunch()
{
    // This is a copy, because the table may be refreshed while the dialog is open.
    const Kernel kernel = m_model->fits()[currentRow()].kernel;
    const QList<Change> changes = LaunchDialog(kernel, session(), this).ask();
    if (changes.isEmpty())
        return;
    m_undoStack.push(new DecisionCommand(session(), changes, tr("Launch")));
    session().afterEdits(this, [this, kernel] { simulate(kernel); });
}

} // namespace portside
