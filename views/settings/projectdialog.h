// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/configure/configureplan.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace portside {

class ConfigurePanel;
class Notice;
class PathEdit;
class TargetPicker;

/// Sets up a new project, or changes its scan options. It shows what it finds in the repository and on the machine.
class ProjectDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { NewProject, Settings };

    ProjectDialog(Purpose purpose, const ScanOptions& options, QWidget* parent);

    ScanOptions options() const;
    QString projectPath() const;
    /// Set only if the dialog was left with the button that configures.
    const std::optional<ConfigurePlan>& configureRequest() const { return m_configureRequest; }

    void accept() override;

private:
    QLabel* addDetectedRow(const QString& label, PathEdit* edit);
    QWidget* createMoreOptions(const ScanOptions& options);
    void suggestProjectPath();
    void showBuilds(const ConfigurePlan& plan);
    /// Updates the detected paths and the problems. Returns false if a scan could not start.
    bool detect();
    QString databaseStatus(const ScanOptions& chosen) const;
    QStringList problems(const ScanOptions& chosen) const;

    Purpose m_purpose;
    /// The initial options, kept for those that the dialog has no field for.
    ScanOptions m_start;
    QFormLayout* m_form;
    PathEdit* m_repository;
    PathEdit* m_project;
    PathEdit* m_database;
    PathEdit* m_cudaPath;
    PathEdit* m_rocmPath;
    PathEdit* m_python;
    PathEdit* m_portFolder;
    QLineEdit* m_portRevision;
    QLabel* m_buildStatus = nullptr;
    QLabel* m_databaseStatus = nullptr;
    QLabel* m_cudaStatus = nullptr;
    QLabel* m_rocmStatus = nullptr;
    QLabel* m_pythonStatus = nullptr;
    TargetPicker* m_targets;
    QPlainTextEdit* m_excludes;
    QPlainTextEdit* m_extraArguments;
    QSpinBox* m_workers;
    QCheckBox* m_keepsCatalog;
    Notice* m_problems;
    Notice* m_missing;
    ConfigurePanel* m_configure;
    std::optional<ConfigurePlan> m_configureRequest;
    QString m_suggestedProject;
    QTimer m_afterTyping;
};

} // namespace portside
