// SPDX-License-Identifier: GPL-3.0-or-later
#include "projectdialog.h"
#include "configurepanel.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/project/store/project.h"
#include "core/source/buildsystems/recordedbuild.h"
#include "core/source/compiledb/compilationdatabase.h"
#include "core/source/compiledb/shellwords.h"
#include "core/source/compiledb/toolkit.h"
#include "pathedit.h"
#include "targetpicker.h"
#include "views/common/notice.h"
#include "views/common/richtext.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QThread>

namespace portside {
namespace {

QStringList linesOf(const QPlainTextEdit* edit)
{
    QStringList lines = mapped(edit->toPlainText().split('\n'), [](const QString& line) { return line.trimmed(); });
    lines.removeAll(QString());
    return lines;
}

// A line is a glob and then options. One that starts with an option is for every unit.
ExtraArguments extraArgumentsOf(const QString& line)
{
    const QStringList words = splitCommand(line);
    return line.startsWith('-') ? ExtraArguments{"*", words} : ExtraArguments{words.value(0), words.mid(1)};
}

QString lineOf(const ExtraArguments& extra)
{
    return (extra.glob.contains(' ') ? joinCommand({extra.glob}) : extra.glob) + ' ' + joinCommand(extra.arguments);
}

QString absoluteOrEmpty(const PathEdit* edit)
{
    return edit->path().isEmpty() ? QString() : realPath(edit->path());
}

QString toolkitIn(const PathEdit* edit)
{
    return edit->path().toLower() == ScanOptions::noToolkit ? ScanOptions::noToolkit : absoluteOrEmpty(edit);
}

// Links stay as they are, since a virtual environment's interpreter is a link to the system's.
QString pythonIn(const PathEdit* edit)
{
    if (edit->path().isEmpty() || edit->path() == ScanOptions::noToolkit)
        return edit->path();
    return QDir::cleanPath(QFileInfo(edit->path()).absoluteFilePath());
}

QString pythonText(const PythonEnvironment& python)
{
    if (python.torch.isFound())
        return ProjectDialog::tr("Using PyTorch %1 in %2").arg(python.torch.version, python.prefix);
    const QString lack = python.prefix.isEmpty() ? ProjectDialog::tr("None.")
                                                 : ProjectDialog::tr("No PyTorch in %1.").arg(python.prefix);
    return lack + ' ' + ProjectDialog::tr("A PyTorch extension is parsed with a stand-in.");
}

// Looking for builds walks the whole folder, which must not happen for each folder on the way to it.
bool mayBeCheckout(const QString& folder)
{
    const auto isBuildOrCode = [](const QString& name) { return buildSystemOf(name) || isSourceOrHeader(name); };
    return QFileInfo(folder).isDir() && !pathInside(folder, realPath(QDir::homePath())) &&
           (!GitRepository(folder).workTree().isEmpty() || QDir(folder).exists("src") ||
            std::ranges::any_of(QDir(folder).entryList(QDir::Files), isBuildOrCode));
}

QPlainTextEdit* linesEdit(const QString& name, const QStringList& lines, const QString& placeholder)
{
    auto* edit = new QPlainTextEdit(lines.join('\n'));
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(4 * edit->fontMetrics().height());
    return edit;
}

} // namespace

ProjectDialog::ProjectDialog(Purpose purpose, const ScanOptions& options, QWidget* parent)
    : QDialog(parent), m_purpose(purpose), m_start(options), m_form(new QFormLayout),
      m_repository(new PathEdit("repository", PathEdit::Kind::Folder)),
      m_project(new PathEdit("project", PathEdit::Kind::NewFile, tr("Portside projects (*.portside)"))),
      m_database(new PathEdit("database", PathEdit::Kind::ExistingFile, tr("Compilation databases (*.json)"))),
      m_cudaPath(new PathEdit("cudaPath", PathEdit::Kind::Folder)),
      m_rocmPath(new PathEdit("rocmPath", PathEdit::Kind::Folder)),
      m_python(new PathEdit("python", PathEdit::Kind::Folder)),
      m_portFolder(new PathEdit("portFolder", PathEdit::Kind::Folder)),
      m_portRevision(new QLineEdit(options.portRevision)), m_targets(new TargetPicker),
      m_excludes(linesEdit("excludes", options.excludes, tr("One pattern per line, as in .gitignore: third_party/"))),
      m_extraArguments(linesEdit("extraArguments", mapped(options.extraArguments, lineOf),
                                 tr("A pattern, then options: src/*.cu -DUSE_FP16 -Iinclude"))),
      m_workers(new QSpinBox), m_keepsCatalog(new QCheckBox(tr("Keep the imported HIPIFY tables and custom mappings"))),
      m_problems(new Notice(Hue::Red)), m_missing(new Notice), m_configure(new ConfigurePanel)
{
    setWindowTitle(purpose == Purpose::NewProject ? tr("New Project") : tr("Project Settings"));
    m_repository->setPath(options.repository);
    m_database->setPath(options.database);
    m_cudaPath->setPath(options.cudaPath);
    m_rocmPath->setPath(options.rocmPath);
    m_python->setPath(options.python);
    m_targets->setTargets(options.targets);

    m_buildStatus = addDetectedRow(tr("&Repository"), m_repository);
    m_repository->lineEdit()->setPlaceholderText(tr("The folder of a checkout"));
    m_form->addRow(tr("&Project file"), m_project);
    m_form->setRowVisible(m_project, purpose == Purpose::NewProject);
    m_databaseStatus = addDetectedRow(tr("Compilation &database"), m_database);
    m_cudaStatus = addDetectedRow(tr("CUDA &toolkit"), m_cudaPath);
    m_rocmStatus = addDetectedRow(tr("ROCm &headers"), m_rocmPath);
    m_pythonStatus = addDetectedRow(tr("P&ython"), m_python);
    m_cudaPath->lineEdit()->setPlaceholderText(tr("Find automatically; “none” for no toolkit"));
    m_python->lineEdit()->setPlaceholderText(tr("The active environment; or an interpreter or its folder"));
    m_form->addRow(tr("&AMD GPUs"), m_targets);
    for (PathEdit* edit : {m_repository, m_project, m_database, m_cudaPath, m_rocmPath, m_python})
        edit->lineEdit()->setAccessibleName(qobject_cast<QLabel*>(m_form->labelForField(edit))->text().remove('&'));

    auto* setup = new QWidget;
    auto* setupLayout = new QVBoxLayout(setup);
    setupLayout->addLayout(m_form);
    setupLayout->addWidget(m_missing);
    setupLayout->addStretch();
    auto* tabs = new QTabWidget;
    tabs->addTab(setup, tr("&Set-up"));
    tabs->addTab(createMoreOptions(options), tr("&More options"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Scan"));
    buttons->button(QDialogButtonBox::Ok)->setToolTip(tr("Only reads the repository, and runs nothing from it."));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_problems);
    layout->addWidget(tabs, 1);
    layout->addWidget(m_configure);
    layout->addWidget(buttons);
    resize(54 * fontMetrics().height(), 38 * fontMetrics().height());

    connect(m_configure, &ConfigurePanel::planned, this, &ProjectDialog::showBuilds);
    connect(m_configure, &ConfigurePanel::requested, this, [this](const ConfigurePlan& plan) {
        m_configureRequest = plan;
        accept();
    });
    m_afterTyping.setSingleShot(true);
    m_afterTyping.setInterval(300);
    connect(&m_afterTyping, &QTimer::timeout, this, &ProjectDialog::detect);
    for (const PathEdit* edit : {m_repository, m_project, m_database, m_cudaPath, m_rocmPath, m_python, m_portFolder}) {
        connect(edit, &PathEdit::changed, this, [this] {
            // What the panel says must be what runs.
            m_configure->setEnabled(false);
            m_afterTyping.start();
        });
    }
    connect(m_repository, &PathEdit::changed, this, &ProjectDialog::suggestProjectPath);
    connect(buttons, &QDialogButtonBox::accepted, this, &ProjectDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ProjectDialog::reject);
    suggestProjectPath();
    detect();
    m_repository->setFocus();
}

QWidget* ProjectDialog::createMoreOptions(const ScanOptions& options)
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    m_portFolder->setPath(options.portFolder);
    m_portFolder->lineEdit()->setPlaceholderText(tr("A tree ported by hand or with HIPIFY"));
    m_portFolder->lineEdit()->setAccessibleName(tr("Compare with a port"));
    m_portRevision->setObjectName("portRevision");
    m_portRevision->setAccessibleName(tr("Git revision of the port"));
    m_portRevision->setPlaceholderText(tr("or a git revision"));
    auto* port = new QHBoxLayout;
    port->addWidget(m_portFolder, 3);
    port->addWidget(m_portRevision, 1);
    form->addRow(tr("Compare with a port"), port);
    form->addRow(tr("&Exclude"), m_excludes);
    form->addRow(tr("Extra &options"), m_extraArguments);
    m_workers->setObjectName("workers");
    m_workers->setRange(0, std::max(options.workers, QThread::idealThreadCount()));
    m_workers->setSpecialValueText(tr("One per core"));
    m_workers->setToolTip(tr("How many units are scanned, checked or simulated at once. Fewer need less memory."));
    m_workers->setValue(options.workers);
    form->addRow(tr("&Workers"), m_workers);
    m_keepsCatalog->setChecked(true);
    form->addRow(tr("&Catalog"), m_keepsCatalog);
    form->setRowVisible(m_keepsCatalog, !options.hipifyTables.isEmpty() || !options.teamNames.isEmpty());
    return page;
}

QLabel* ProjectDialog::addDetectedRow(const QString& label, PathEdit* edit)
{
    QLabel* status = plainLabel();
    status->setWordWrap(true);
    status->setAlignment(Qt::AlignTop);
    status->setForegroundRole(QPalette::PlaceholderText);
    edit->lineEdit()->setPlaceholderText(tr("Find automatically"));
    m_form->addRow(label, edit);
    m_form->addRow(QString(), status);
    return status;
}

ScanOptions ProjectDialog::options() const
{
    return {.repository = absoluteOrEmpty(m_repository),
            .database = absoluteOrEmpty(m_database),
            .cudaPath = toolkitIn(m_cudaPath),
            .rocmPath = toolkitIn(m_rocmPath),
            .targets = m_targets->targets(),
            .excludes = linesOf(m_excludes),
            .extraArguments = mapped(linesOf(m_extraArguments), extraArgumentsOf),
            .marks = m_start.marks,
            .hipifyTables = m_keepsCatalog->isChecked() ? m_start.hipifyTables : QString(),
            .teamNames = m_keepsCatalog->isChecked() ? m_start.teamNames : QMap<QString, QString>(),
            .portFolder = absoluteOrEmpty(m_portFolder),
            .portRevision = m_portRevision->text().trimmed(),
            .python = pythonIn(m_python),
            .workers = m_workers->value()};
}

QString ProjectDialog::projectPath() const
{
    const QString path = absoluteOrEmpty(m_project);
    return path.isEmpty() || path.endsWith(Project::suffix) ? path : path + Project::suffix;
}

// The project file goes beside the repository, so that the repository stays untouched.
void ProjectDialog::suggestProjectPath()
{
    if (m_project->path() != m_suggestedProject)
        return;
    const QString repository = absoluteOrEmpty(m_repository);
    m_suggestedProject = repository.isEmpty() ? QString() : repository + Project::suffix;
    m_project->setPath(m_suggestedProject);
}

QString ProjectDialog::databaseStatus(const ScanOptions& chosen) const
{
    if (!QFileInfo(chosen.repository).isDir())
        return {};
    const QString found =
        chosen.database.isEmpty() ? findDatabases(chosen.repository).value(0) : databaseAt(chosen.database);
    if (isRecordedDatabase(found))
        return tr("Using the one that was kept when the project was configured.");
    if (!found.isEmpty())
        return tr("Using %1").arg(pathInside(chosen.repository, found).value_or(found));
    return tr("None found. Scan reads the build files instead, and units count as partial.");
}

void ProjectDialog::showBuilds(const ConfigurePlan& plan)
{
    constexpr int mostNamed = 3;
    const auto someOf = [](const QStringList& names) {
        const QString first = names.mid(0, mostNamed).join(", ");
        return names.size() > mostNamed ? tr("%1 and %n more", nullptr, int(names.size()) - mostNamed).arg(first)
                                        : first;
    };
    if (!plan.builds.isEmpty())
        m_buildStatus->setText(tr("Built with %1").arg(someOf(mapped(plan.builds, &ConfigurableBuild::title))));
    else
        m_buildStatus->setText(mayBeCheckout(options().repository)
                                   ? tr("No build files were found, so options will be guessed.")
                                   : QString());
    m_missing->setLines(
        plan.missingSubmodules.isEmpty()
            ? QStringList()
            : QStringList{tr("%n submodule(s) not checked out: %1. Run git submodule update --init --recursive.",
                             nullptr, int(plan.missingSubmodules.size()))
                              .arg(someOf(plan.missingSubmodules))});
}

QStringList ProjectDialog::problems(const ScanOptions& chosen) const
{
    QStringList found;
    for (const QString& folder : {chosen.repository, chosen.portFolder}) {
        if (!folder.isEmpty() && !QFileInfo(folder).isDir())
            found << tr("%1 is not a folder.").arg(folder);
    }
    if (m_purpose == Purpose::NewProject && QFileInfo::exists(projectPath()))
        found << tr("%1 already exists. Open it, or choose another name.").arg(projectPath());
    return found;
}

bool ProjectDialog::detect()
{
    const ScanOptions chosen = options();
    QStringList found = problems(chosen);
    const auto show = [&](QLabel* label, const std::function<QString()>& status) {
        try {
            label->setText(status());
        } catch (const Error& error) {
            label->clear();
            found << error.message();
        }
    };
    const auto describe = [](const Toolkit& toolkit, const QString& otherwise) {
        return toolkit.isFound() ? tr("Using version %1 in %2").arg(toolkit.version, toolkit.path) : otherwise;
    };
    show(m_databaseStatus, [&] { return databaseStatus(chosen); });
    show(m_cudaStatus, [&] {
        return describe(findCudaToolkit(chosen.cudaPath),
                        tr("None. Built-in declarations are used instead, and units count as partial."));
    });
    show(m_rocmStatus, [&] {
        return describe(findRocm(chosen.rocmPath),
                        tr("None. The target check cannot run, and HIP code is parsed with built-in declarations."));
    });
    show(m_pythonStatus, [&] { return pythonText(findPython(chosen.python)); });
    m_problems->setLines(found);
    m_configure->setEnabled(found.isEmpty());
    m_configure->setOptions(mayBeCheckout(chosen.repository) ? chosen : ScanOptions());
    return found.isEmpty();
}

void ProjectDialog::accept()
{
    m_afterTyping.stop();
    if (options().repository.isEmpty() || projectPath().isEmpty())
        m_problems->setLines({tr("Choose the repository's folder and a project file.")});
    else if (detect())
        return QDialog::accept();
    m_configureRequest.reset();
}

} // namespace portside
