// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/buildsystems/evaluator/buildevaluator.h"

namespace portside {

/// Evaluates a Meson project, as on Linux with GCC and CUDA.
class MesonProject : public BuildEvaluator {
public:
    /// Each switch is as in `-Dcuda=true`.
    MesonProject(BuildReading& reading, const QStringList& switches);

    /// Adds the commands of the reading's top file to its description.
    void run();
    /// The settings of the project's options that may switch CUDA on.
    const QStringList& candidateSwitches() const { return m_candidateSwitches; }

private:
    /// What a project has of its own, and does not share with its subprojects.
    struct Project {
        QString folder;
        QString name;
        QString version;
        QHash<QString, Value> options;
        /// By language.
        QHash<QString, QStringList> arguments;
    };

    // In mesonproject.cpp.
    Value externalValue(const QString& name) override;
    Value callExternal(const QString& name, const CallArguments& given) override;
    Value runProject(const QString& folder);
    void runFolder(const QString& folder, const Value& variables);
    void declareProject(const CallArguments& arguments);
    void declareOption(const CallArguments& arguments);
    void setOption(const QString& setting);
    Value lookUp(const QString& function, const CallArguments& arguments);
    QString buildFolderFor(const QString& sourceFolder) const;

    // In mesontargets.cpp.
    Value newDependency(const CallArguments& arguments);
    void collect(const Value& dependency, QStringList& options, QStringList& sources);
    Value addTarget(const CallArguments& arguments);
    Value addCustomCommand(const Value& command, const Value& inputs);
    Value configureFile(const CallArguments& arguments);
    QStringList pathsOf(const Value& files);
    QStringList includeOptions(const Value& folders);

    // In mesonmethods.cpp.
    Value callExternalMethod(const Value& self, const QString& name, const CallArguments& arguments) override;
    Value callMesonMethod(const QString& name, const CallArguments& arguments);
    Value callCompilerMethod(const Value& compiler, const QString& name, const CallArguments& arguments);
    Value callFileSystemMethod(const QString& name, const QString& path);

    QStringList m_switches;
    QStringList m_candidateSwitches;
    Project m_project;
    /// The folder of the meson.build that is being read.
    QString m_folder;
    QHash<QString, Value> m_subprojects;
    QSet<QString> m_visited;
};

} // namespace portside
