// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/buildsystems/evaluator/buildevaluator.h"

namespace portside {

/// Evaluates a Python script that builds extensions, as on Linux with CUDA available and HIP absent.
class SetupScript : public BuildEvaluator {
public:
    /// A switch is an option of the script, or `NAME=value` for its environment.
    SetupScript(BuildReading& reading, const QStringList& switches);

    /// Adds the commands of the reading's top file to its description.
    void run();

private:
    // In setupscript.cpp: modules, and what the script builds.
    Value importName(const QString& name) override;
    Value loadModule(const QString& path, const QString& name);
    void callLoaders(const Value& scope);
    std::optional<Value> callBuildFunction(const QString& name, const CallArguments& arguments);
    Value newExtension(const QString& type, const CallArguments& arguments);
    void loadExtension(const QString& type, const CallArguments& arguments);
    void setUp(const CallArguments& arguments);
    void addCommands(const Value& extension, const QString& folder);
    Value runProcess(const QString& name, const CallArguments& arguments);

    // In pythonlibrary.cpp.
    Value externalValue(const QString& name) override;
    Value callExternal(const QString& name, const CallArguments& arguments) override;
    std::optional<Value> callBuiltin(const QString& name, const CallArguments& arguments);
    std::optional<Value> callIteration(const QString& name, const CallArguments& arguments);
    Value callRegularExpression(const QString& name, const CallArguments& arguments);

    // In pythonpaths.cpp.
    Value externalAttribute(const Value& value, const QString& name) override;
    Value callExternalMethod(const Value& self, const QString& name, const CallArguments& arguments) override;
    Value callPathFunction(const QString& name, const CallArguments& arguments);
    Value walk(const QString& top);
    QString absolute(const QString& path) const { return pathFrom(m_folder, path); }

    /// The script's working folder.
    QString m_folder;
    Value m_environment;
    Value m_commandLine;
    Value m_searchPath;
    QHash<QString, Value> m_modules;
    Values m_extensions;
    /// The arguments of the call of `setup`.
    std::optional<CallArguments> m_setup;
    /// The stand-in for distutils' compiler, whose `_compile` a script may wrap in order to reach nvcc.
    Value m_compiler;
    Value m_compilerOptions;
};

} // namespace portside
