// SPDX-License-Identifier: GPL-3.0-or-later
#include "mainwindow.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/programs.h"
#include "core/porting/simulate/simulationsummary.h"
#include "core/project/export/summary.h"
#include "core/project/import/sampleresults.h"
#include "core/project/status/simulationstatus.h"
#include "destinations.h"
#include "exportmenu.h"
#include "helpmenu.h"
#include "importflow.h"
#include "scanstatus.h"
#include "teamactions.h"
#include "viewmenu.h"
#include "views/benchmarks/benchmarkspage.h"
#include "views/common/alerts.h"
#include "views/common/icons.h"
#include "views/common/preferences.h"
#include "views/review/reviewpage.h"
#include "views/settings/preferencesdialog.h"
#include "views/settings/projectdialog.h"
#include "views/settings/targetpicker.h"
#include "views/welcome/recentprojects.h"
#include "views/welcome/welcomepage.h"
#include "workspace.h"

#include "core/base/model/target.h"
#include "core/project/session/sourcewatcher.h"
#include "core/review/decisions/reviewedscan.h"
#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>
#include <QSettings>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>
#include <QUndoGroup>

namespace portside {

namespace {

/// Returns the dragged path if it is a single project file or folder, and otherwise an empty string.
QString projectIn(const QMimeData& dragged)
{
    const QString path = dragged.urls().size() == 1 ? dragged.urls().first().toLocalFile() : QString();
    return path.endsWith(Project::suffix) || QFileInfo(path).isDir() ? path : QString();
}

QString simulationsText(const Session& session)
{
    QMap<QString, QList<Simulation>> byTarget;
    for (const KernelSimulation& kernel : kernelSimulationsOf(*session.scan(), session.log()))
        byTarget[kernel.simulation.target].append(kernel.simulation);
    QStringList parts;
    for (const auto& [target, simulations] : byTarget.asKeyValueRange())
        parts << MainWindow::tr("Kernels simulated for %1: %2").arg(targetLabel(target), countsOfStates(simulations));
    return parts.isEmpty() ? MainWindow::tr("The scan found no kernels to simulate.") : parts.join(" · ");
}

} // namespace

MainWindow::MainWindow() : m_stack(new QStackedWidget), m_undoGroup(new QUndoGroup(this)), m_targets(new TargetPicker)
{
    Preferences::load().applyLook();
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    createFileMenu();
    createOtherMenus();
    createToolBar();
    auto* welcome = new WelcomePage(m_startActions);
    connect(welcome, &WelcomePage::projectChosen, this, [this](const QString& path) { openProject(path); });
    m_stack->addWidget(welcome);
    setCentralWidget(m_stack);
    statusBar()->setSizeGripEnabled(false);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(screen()->availableSize() * 0.9);
        setWindowState(Qt::WindowMaximized);
    }
    updateActions();
}

MainWindow::~MainWindow()
{
    delete m_scanStatus;
    delete std::exchange(m_workspace, nullptr);
}

void MainWindow::createFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto browse = [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open Project"), folderOf(recentProjects().value(0)),
                                                          tr("Portside projects (*.portside)"));
        if (!path.isEmpty())
            openProject(path);
    };
    m_startActions = {menu->addAction(tr("&New Project…"), QKeySequence::New, this, [this] { newProject({}); }),
                      menu->addAction(tr("&Open Project…"), QKeySequence::Open, this, browse),
                      menu->addAction(tr("Open the &Sample"), this, &MainWindow::openSample)};
    m_startActions[0]->setStatusTip(
        tr("Scan a CUDA repository. It is only read, and its build files run only if you ask."));
    m_startActions[1]->setStatusTip(tr("Continue your own review or a colleague's."));
    m_startActions[2]->setStatusTip(tr("A small CUDA application with typical porting problems."));

    createRecentMenu(menu);

    menu->addSeparator();
    m_rescan = menu->addAction(lineIcon("rescan"), tr("&Rescan"), Qt::Key_F5, this,
                               [this] { session()->startScan(session()->options()); });
    createCheckMenu(menu);
    createSimulateMenu(menu);
    m_settings = menu->addAction(lineIcon("settings"), tr("Project Se&ttings…"), Qt::CTRL | Qt::Key_Comma, this,
                                 &MainWindow::editSettings);
    m_importMenu = menu->addMenu(tr("&Import"));
    for (const Importer& importer : importers()) {
        m_importMenu->addAction(importer.description.text() + "…", this,
                                [this, &importer] { m_workspace->imports().start(importer); });
    }
    m_exportMenu = new ExportMenu(this);
    menu->addMenu(m_exportMenu);

    menu->addSeparator();
    m_close = menu->addAction(tr("&Close Project"), Qt::CTRL | Qt::Key_W, this, &MainWindow::closeProject);
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::createRecentMenu(QMenu* parent)
{
    QMenu* menu = parent->addMenu(tr("Recent &Projects"));
    connect(parent, &QMenu::aboutToShow, menu, [this, menu] {
        menu->clear();
        for (const QString& path : recentProjects())
            menu->addAction(QString(path).replace('&', "&&"), this, [this, path] { openProject(path); });
        menu->menuAction()->setEnabled(!menu->isEmpty());
    });
}

void MainWindow::createCheckMenu(QMenu* parent)
{
    m_checkMenu = parent->addMenu(lineIcon("check"), tr("Chec&k"));
    m_checkMenu->menuAction()->setToolTip(tr("Compile the translation for the AMD targets (F8)"));
    for (const auto& [fixes, text] : {std::pair(FixChoice::Accepted, tr("With &Accepted Fixes")),
                                      {FixChoice::All, tr("With A&ll Fixes")},
                                      {FixChoice::None, tr("With &No Fixes")}})
        m_checkMenu->addAction(text, this, [this, fixes] { session()->startCheck(fixes); });
    m_checkMenu->addAction(tr("The &Dual-Build Patch"), this,
                           [this] { session()->startCheck(FixChoice::Accepted, true); });
    m_checkMenu->actions()[0]->setShortcut(Qt::Key_F8);
    m_checkMenu->actions()[1]->setShortcut(Qt::SHIFT | Qt::Key_F8);
    connect(m_checkMenu->menuAction(), &QAction::triggered, m_checkMenu->actions().first(), &QAction::trigger);
}

void MainWindow::createSimulateMenu(QMenu* parent)
{
    m_simulateMenu = parent->addMenu(lineIcon("simulate"), tr("Si&mulate"));
    m_simulateMenu->menuAction()->setToolTip(
        tr("Run each kernel as CUDA and as HIP on the CPU, and compare the results (Ctrl+R)"));
    using enum Session::HipCode;
    const auto add = [this](const QString& text, const QKeySequence& key, FixChoice fixes, Session::HipCode code) {
        return m_simulateMenu->addAction(text, key, this,
                                         [this, fixes, code] { session()->startSimulation(fixes, code); });
    };
    QAction* usual = add(tr("With &Accepted Fixes"), Qt::CTRL | Qt::Key_R, FixChoice::Accepted, Translation);
    add(tr("With A&ll Fixes"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, FixChoice::All, Translation);
    add(tr("With &No Fixes"), {}, FixChoice::None, Translation);
    add(tr("The &Dual-Build Patch"), {}, FixChoice::Accepted, DualBuild);
    m_simulatePort = add(tr("Your Own &Port"), {}, FixChoice::Accepted, Port);
    connect(m_simulateMenu->menuAction(), &QAction::triggered, usual, &QAction::trigger);
}

void MainWindow::createOtherMenus()
{
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({m_undoGroup->createUndoAction(this), m_undoGroup->createRedoAction(this)});
    edit->actions().first()->setShortcuts(QKeySequence::Undo);
    edit->actions().last()->setShortcuts(QKeySequence::Redo);

    m_viewMenu = new ViewMenu(this);
    menuBar()->addMenu(m_viewMenu);
    m_reviewMenu = menuBar()->addMenu(tr("&Review"));
    m_teamMenu = menuBar()->addMenu(tr("&Team"));
    m_helpMenu = new HelpMenu(menuBar());
    menuBar()->addMenu(m_helpMenu);
    edit->addSeparator();
    m_locate = edit->addAction(tr("&Go To…"), Qt::CTRL | Qt::Key_K, this,
                               [this] { Locator(destinationsIn(*m_workspace, menuBar()->actions()), this).run(); });
    edit->addSeparator();
    edit->addAction(tr("&Preferences…"), this, [this] { editPreferences(this); });
}

void MainWindow::createToolBar()
{
    m_toolBar = addToolBar(tr("Project"));
    m_toolBar->setMovable(false);
    m_toolBar->toggleViewAction()->setVisible(false);
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->setIconSize({16, 16});
    m_targets->setAutoRaise(true);
    m_toolBar->addWidget(m_targets);
    addTools(
        {m_rescan, m_checkMenu->menuAction(), m_simulateMenu->menuAction(), m_settings, m_exportMenu->menuAction()});
    static_cast<QToolButton*>(m_toolBar->widgetForAction(m_exportMenu->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    connect(m_targets, &TargetPicker::picked, this, [this](const QStringList& targets) {
        ScanOptions options = session()->options();
        options.targets = targets;
        session()->changeOptions(options);
    });
}

void MainWindow::addTools(const QList<QAction*>& actions)
{
    // Chinese labels end with their mnemonic in brackets, which has no use on a toolbar button.
    static const QRegularExpression mnemonic(R"(\([A-Z]\))");
    for (QAction* action : actions)
        action->setIconText(action->iconText().remove(mnemonic));
    m_toolBar->addActions(actions);
}

Session* MainWindow::session() const
{
    return m_workspace ? &m_workspace->session() : nullptr;
}

void MainWindow::openPath(const QString& path, const QString& finding)
{
    const bool isRepository = QFileInfo(path).isDir();
    const QString project = isRepository ? realPath(path) + Project::suffix : path;
    if (isRepository && !QFileInfo::exists(project))
        return newProject(realPath(path));
    openProject(project);
    connect(m_opening.get(), &Session::opened, this, [this, finding, opened = m_opening.get()] {
        try {
            if (session() == opened && !finding.isEmpty())
                m_workspace->openReview().showFinding(
                    requireFinding(finding, opened->path(), *opened->scan(), opened->log()).id);
        } catch (const Error& error) {
            showError(this, error.message());
        }
    });
}

void MainWindow::openProject(const QString& path, const std::optional<ScanOptions>& options,
                             const std::optional<ConfigurePlan>& configure)
{
    // If it has just been closed, its last edits must be saved first.
    for (Session* closing : findChildren<Session*>(Qt::FindDirectChildrenOnly)) {
        if (realPath(closing->path()) == realPath(path))
            delete closing;
    }
    m_opening = std::make_unique<Session>(path, options, configure);
    connect(m_opening.get(), &Session::openFailed, this, [this](const QString& message) { showError(this, message); });
    connect(m_opening.get(), &Session::noticed, this, [this](const QString& message) { showNotice(this, message); });
    connect(m_opening.get(), &Session::opened, this, &MainWindow::switchToOpened);
}

void MainWindow::switchToOpened()
{
    // An open dialog or menu runs a nested event loop. Wait until it closes, so that its caller is not deleted.
    const QWidget* modal = QApplication::activeModalWidget();
    if (m_workspace && (QApplication::activePopupWidget() || (modal && !modal->testAttribute(Qt::WA_DeleteOnClose)))) {
        constexpr int retryMilliseconds = 100;
        QTimer::singleShot(retryMilliseconds, m_opening.get(), [this] { switchToOpened(); });
        return;
    }
    if (closeProject())
        adopt(std::move(m_opening));
}

void MainWindow::openSample()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/sample";
    try {
        extractResources("sample", folder);
    } catch (const Error& error) {
        showError(this, error.message());
        return;
    }
    const QString project = folder + Project::suffix;
    if (QFileInfo::exists(project))
        return openProject(project);
    openProject(project, ScanOptions{.repository = folder});
    connect(m_opening.get(), &Session::opened, this, [this, sample = m_opening.get()] {
        const Import results = sampleResults({sample->options(), *sample->scan(), sample->log()});
        sample->apply(results.changes);
        if (session() == sample)
            m_workspace->benchmarksPage().showRun(results.runs.last());
    });
}

void MainWindow::newProject(const QString& repository)
{
    auto* dialog = new ProjectDialog(ProjectDialog::Purpose::NewProject, {.repository = repository}, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { openProject(dialog->projectPath(), dialog->options(), dialog->configureRequest()); });
    dialog->open();
}

void MainWindow::editSettings()
{
    ProjectDialog dialog(ProjectDialog::Purpose::Settings, session()->options(), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.configureRequest())
        session()->startScan(dialog.options(), Force::No, dialog.configureRequest());
    else
        session()->changeOptions(dialog.options());
}

void MainWindow::runAction(const QString& name)
{
    if (name == "reports")
        m_exportMenu->showReports();
    else if (name == "patch")
        m_exportMenu->showPatch();
    else if (name == "settings")
        m_settings->trigger();
    else
        (name == "check" ? m_checkMenu : m_simulateMenu)->actions().first()->trigger();
}

void MainWindow::showExport(const QString& path, const QStringList& notes)
{
    statusBar()->showMessage(tr("Exported to %1").arg(path));
    if (notes.isEmpty())
        return;
    auto* box =
        new QMessageBox(QMessageBox::Information, tr("Export"), notes.mid(0, 20).join('\n'), QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setDetailedText(notes.size() > 20 ? notes.join('\n') : QString());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::adopt(std::unique_ptr<Session> opened)
{
    rememberProject(opened->path());
    m_workspace = new Workspace(std::move(opened));
    m_stack->setCurrentIndex(m_stack->addWidget(m_workspace));
    m_workspace->setFocus();
    m_workspace->resume(bookmarkOf(session()->path()));
    m_undoGroup->addStack(&m_workspace->undoStack());
    m_undoGroup->setActiveStack(&m_workspace->undoStack());
    m_viewMenu->insertActions(m_viewMenu->actions().first(), m_workspace->pageActions());
    m_reviewMenu->addActions(m_workspace->reviewPage().menuActions());
    m_teamMenu->addActions(createTeamActions(*m_workspace));
    addTools(m_teamMenu->actions().mid(0, 2));
    m_scanStatus = createScanStatus(*session());
    statusBar()->addPermanentWidget(m_scanStatus);

    connect(new SourceWatcher(*session(), m_workspace), &SourceWatcher::saved, this, [this] {
        if (Preferences::load().rescansOnSave)
            m_rescan->trigger();
    });
    connect(session(), &Session::failed, this, [this](const QString& message) { showError(this, message); });
    connect(session(), &Session::refused, m_workspace,
            [this](const QString& reason, const QString& action, const std::function<void()>& force) {
                offerToForce(m_workspace, reason, action, force);
            });
    connect(session(), &Session::applyingChanged, m_workspace, [this](bool isApplying) {
        isApplying ? m_workspace->setCursor(Qt::BusyCursor) : m_workspace->unsetCursor();
    });
    connect(m_workspace, &Workspace::actionWanted, this, &MainWindow::runAction);
    connect(session(), &Session::exported, this, &MainWindow::showExport);
    connect(session(), &Session::changedElsewhere, this, [this] {
        statusBar()->showMessage(tr("Another process has changed the project. This window shows its changes."));
        updateActions();
    });
    connect(session(), &Session::checkStarted, this, &MainWindow::updateActions);
    connect(session(), &Session::checkEnded, this, [this](bool wasCompleted) {
        statusBar()->showMessage(wasCompleted ? checksText(*session()->scan(), session()->checks()).join(" · ")
                                              : QString());
        updateActions();
    });
    connect(session(), &Session::simulationStarted, this, &MainWindow::updateActions);
    connect(session(), &Session::simulationEnded, this, [this](bool wasCompleted) {
        statusBar()->showMessage(wasCompleted ? simulationsText(*session()) : QString());
        updateActions();
    });
    connect(session(), &Session::scanStarted, this, &MainWindow::updateActions);
    connect(session(), &Session::scanEnded, this, &MainWindow::updateActions);
    updateActions();
}

bool MainWindow::closeProject()
{
    if (m_workspace && session()->hasUnsavedDecisions()) {
        session()->save();
        const QString question = tr("Some decisions could not be saved. If the project file still cannot be written, "
                                    "closing it will lose them.");
        if (QMessageBox::warning(this, tr("Close Project"), question, QMessageBox::Close | QMessageBox::Cancel,
                                 QMessageBox::Cancel) != QMessageBox::Close)
            return false;
    }
    if (m_workspace) {
        setBookmark(session()->path(), m_workspace->bookmark());
        m_workspace->commitTyping();
        delete std::exchange(m_scanStatus, nullptr);
        Session* closing = m_workspace->releaseSession();
        closing->disconnect(this);
        connect(closing, &Session::failed, this, [this](const QString& message) { showError(this, message); });
        closing->setParent(this);
        delete std::exchange(m_workspace, nullptr);
        closing->deleteWhenSaved();
    }
    statusBar()->clearMessage();
    updateActions();
    return true;
}

void MainWindow::updateActions()
{
    const bool open = m_workspace != nullptr;
    const bool idle = open && !session()->isBusy();
    setWindowTitle(open ? Project::titleOf(session()->path()) : QString());
    m_toolBar->setVisible(open);
    m_reviewMenu->setEnabled(open);
    m_teamMenu->setEnabled(open);
    m_locate->setEnabled(open);
    m_close->setEnabled(open);
    m_rescan->setEnabled(idle && !session()->options().repository.isEmpty());
    m_settings->setEnabled(idle);
    m_importMenu->menuAction()->setEnabled(idle);
    m_targets->setEnabled(idle);
    m_exportMenu->setWorkspace(m_workspace);
    m_helpMenu->setWorkspace(m_workspace);
    for (const QMenu* menu : {m_checkMenu, m_simulateMenu}) {
        for (QAction* action : menu->actions() + QList{menu->menuAction()})
            action->setEnabled(idle && session()->scan()->info.number > 0);
    }
    m_simulatePort->setEnabled(m_simulatePort->isEnabled() && !session()->scan()->port.origin.isEmpty());
    if (open)
        m_targets->setTargets(session()->options().targets);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!projectIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The path opens later, because the application that started the drag blocks until this handler returns.
    QTimer::singleShot(0, this, [this, path = projectIn(*event->mimeData())] { openPath(path); });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("geometry", saveGeometry());
    event->setAccepted(closeProject());
}

} // namespace portside
