// SPDX-License-Identifier: GPL-3.0-or-later
#include "configurepanel.h"

#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/shellwords.h"
#include "views/common/richtext.h"
#include "views/common/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPromise>
#include <QPushButton>
#include <QThreadPool>
#include <QVBoxLayout>

namespace portside {

ConfigurePanel::ConfigurePanel()
    : m_commands(plainLabel()), m_sandbox(new QLabel), m_build(new QComboBox), m_arguments(new QLineEdit),
      m_button(new QPushButton(tr("Confi&gure and Scan")))
{
    setFrameShape(QFrame::StyledPanel);
    QLabel* purpose = plainLabel(tr("For the exact compiler options, run the project's own build files on a scratch "
                                    "copy. Its sources are not compiled. This runs:"));
    m_commands->setObjectName("configureCommands");
    m_commands->setFont(codeFont());
    m_commands->setIndent(fontMetrics().height());
    m_commands->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_sandbox->setObjectName("configureSandbox");
    m_sandbox->setTextFormat(Qt::RichText);
    m_build->setAccessibleName(tr("Build to configure"));
    m_build->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_build->setMinimumContentsLength(18);
    m_arguments->setObjectName("configureArguments");
    m_arguments->setAccessibleName(tr("Arguments for the build tool"));
    m_arguments->setPlaceholderText(tr("Arguments for the build tool, if it needs any"));
    m_button->setObjectName("configure");
    // Enter in a dialog must never run the repository's code.
    m_button->setAutoDefault(false);

    auto* row = new QHBoxLayout;
    row->addWidget(m_build);
    row->addWidget(m_arguments, 1);
    row->addWidget(m_button);
    auto* layout = new QVBoxLayout(this);
    for (QLabel* label : {purpose, m_commands, m_sandbox}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addLayout(row);
    hide();

    connect(&m_planning, &QFutureWatcherBase::finished, this, &ConfigurePanel::takePlan);
    connect(m_build, &QComboBox::activated, this, &ConfigurePanel::showPlan);
    connect(m_arguments, &QLineEdit::textChanged, this, &ConfigurePanel::showPlan);
    connect(m_button, &QPushButton::clicked, this, [this] { Q_EMIT requested(chosenPlan()); });
}

void ConfigurePanel::setOptions(const ScanOptions& options)
{
    if (options.repository != m_options.repository)
        hide();
    m_options = options;
    m_button->setEnabled(false);
    const auto promise = std::make_shared<QPromise<ConfigurePlan>>();
    promise->start();
    m_planning.cancel();
    m_planning.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, options] {
        try {
            const bool isWanted = !options.repository.isEmpty() && !promise->isCanceled();
            promise->addResult(isWanted ? planConfigure(options) : ConfigurePlan());
        } catch (const Error&) {
            // The dialog and the scan each report a wrong folder or toolkit themselves.
            promise->addResult(ConfigurePlan());
        }
        promise->finish();
    });
}

void ConfigurePanel::takePlan()
{
    if (m_planning.isCanceled())
        return;
    m_plan = m_planning.result();
    const QString chosen = m_build->currentText();
    m_build->clear();
    m_build->addItems(QStringList{tr("Choose automatically")} + mapped(m_plan.builds, &ConfigurableBuild::title));
    m_build->setCurrentText(chosen);
    m_build->setVisible(m_plan.builds.size() > 1);
    m_button->setEnabled(true);
    showPlan();
    setVisible(!m_plan.builds.isEmpty());
    Q_EMIT planned(m_plan);
}

ConfigurePlan ConfigurePanel::chosenPlan() const
{
    ConfigurePlan plan = m_plan;
    plan.arguments = splitCommand(m_arguments->text());
    if (m_build->currentIndex() > 0)
        plan.builds = {m_plan.builds[m_build->currentIndex() - 1]};
    return plan;
}

void ConfigurePanel::showPlan()
{
    const ConfigurePlan plan = chosenPlan();
    m_commands->setText(plan.whatRuns().join('\n'));
    const QString sandbox = plan.sandboxText().text();
    QString text =
        plan.bubblewrap.program.isEmpty() ? html::colored(sandbox, colorOf(Hue::Red, palette())) : html::text(sandbox);
    // It comes from the project file, and any build file may start it.
    if (!m_options.python.isEmpty() && !plan.python.interpreter.isEmpty())
        text += html::text(' ' + tr("Python is %1.").arg(plan.python.interpreter));
    m_sandbox->setText(text);
}

} // namespace portside
