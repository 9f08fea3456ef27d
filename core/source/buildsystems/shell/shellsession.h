// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "buildreading.h"

namespace portside {

/// Works out what a line of shell script would print and which programs it would start. It starts none. It knows the
/// shell's syntax, and imitates the few programs that builds use to list files and to look at the machine.
class ShellSession {
public:
    /// Receives each command that is not imitated, and returns whether it is taken to succeed.
    using ProgramHandler = std::function<bool(const QString& folder, const QStringList& arguments)>;

    /// Without a handler, compilers succeed and other programs fail, as if they were not installed.
    ShellSession(BuildReading& reading, QString folder, QHash<QString, QString> variables = assumedEnvironment(),
                 ProgramHandler handler = {});

    /// Returns what the script prints.
    QString run(const QString& script);
    bool succeeded() const { return m_succeeded; }

private:
    // The grammar. With `isActive` false, tokens are only passed over.
    QString runList(bool isActive, const QString& input = {});
    QString runPipeline(bool isActive, QString text);
    QString runCommand(bool isActive, const QString& input);
    QString runIf(bool isActive);
    QString runFor(bool isActive);
    QString runSimpleCommand(bool isActive, const QString& input);
    QString token() const { return m_tokens.value(m_next); }
    bool accept(const char* text);

    QStringList expandWord(const QString& word, bool splits = true);
    /// Expands the `$` or backquote at `at`, and moves `at` to the last character of it.
    QString substitute(const QString& word, qsizetype& at);

    // The imitations, in shellprograms.cpp.
    QString runProgram(const QStringList& words, const QString& input);
    std::optional<QString> describeMachine(const QString& program, const QStringList& arguments);
    std::optional<QString> useFiles(const QString& program, const QStringList& arguments);
    std::optional<QString> filterText(const QString& program, const QStringList& arguments, const QString& input);
    QString find(const QStringList& arguments);
    bool test(QStringList arguments);

    BuildReading& m_reading;
    QString m_folder;
    QHash<QString, QString> m_variables;
    ProgramHandler m_handler;
    QStringList m_tokens;
    qsizetype m_next = 0;
    bool m_succeeded = true;
    bool m_hasExited = false;
};

} // namespace portside
