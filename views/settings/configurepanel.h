// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/configure/configureplan.h"

#include <QFrame>
#include <QFutureWatcher>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace portside {

/// The button that runs the project's own build files, under a text that says exactly what it will run. The panel is
/// hidden while there is nothing to run.
class ConfigurePanel : public QFrame {
    Q_OBJECT

public:
    ConfigurePanel();

    /// Reads the repository in the background, and then emits `planned`. Options without a repository clear the panel.
    void setOptions(const ScanOptions& options);

Q_SIGNALS:
    void planned(const portside::ConfigurePlan& plan);
    void requested(const portside::ConfigurePlan& plan);

private:
    void takePlan();
    void showPlan();
    ConfigurePlan chosenPlan() const;

    ScanOptions m_options;
    ConfigurePlan m_plan;
    QFutureWatcher<ConfigurePlan> m_planning;
    QLabel* m_commands;
    QLabel* m_sandbox;
    QComboBox* m_build;
    QLineEdit* m_arguments;
    QPushButton* m_button;
};

} // namespace portside
