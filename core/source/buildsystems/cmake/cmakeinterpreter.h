// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cmakestate.h"

namespace portside {

/// Follows a project's CMake code from its top file, and records in the state what it declares. It starts no program
/// and writes no file.
class CMakeInterpreter {
public:
    explicit CMakeInterpreter(CMakeState& state) : m_state(state) {}

    /// Throws `CMakeLimitReached`.
    void run();

private:
    enum class Flow { Next, Break, Continue, Return };

    struct Callable {
        QStringList parameters;
        CMakeCode body;
        bool isMacro = false;
        QString file;
    };

    Flow runCode(const CMakeCode& code);
    /// Runs the branch of the `if` at `index` that applies, and moves `index` to its `endif`.
    Flow runBranches(const CMakeCode& code, qsizetype& index);
    Flow runBlock(const CMakeCall& call, const CMakeCode& body);
    Flow runForeach(const QStringList& arguments, const CMakeCode& body);
    Flow runCommand(const QString& name, const QStringList& arguments);
    Flow call(const Callable& callable, const QStringList& arguments);
    bool holds(const CMakeCall& condition);
    QStringList argumentsOf(const CMakeCall& call);

    void runFile(const QString& path);
    void runDirectory();
    void addSubdirectory(const QStringList& arguments);
    void include(const QStringList& arguments);
    /// The project's own file for a module; empty if it has none.
    QString findModule(const QString& name);
    void findPackage(const QStringList& arguments);

    CMakeState& m_state;
    QHash<QString, Callable> m_callables;
    /// The commands that stand for CMake's modules. A project's copy of such a module does not replace them.
    QSet<QString> m_standIns;
    QSet<QString> m_guardedFiles;
    int m_depth = 0;
    /// Whether the current branch was chosen on a guess.
    bool m_isInGuessedBranch = false;
    bool m_lacksCode = false;
};

} // namespace portside
