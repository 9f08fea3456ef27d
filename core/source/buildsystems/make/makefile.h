// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "makevariables.h"

namespace portside {

struct MakeRule {
    /// A pattern in a pattern rule.
    QString target;
    QStringList prerequisites;
    QStringList orderOnly;
    QStringList recipe;
    QString stem;
};

/// The variables and rules that a makefile and its included files define, in GNU Make's dialect.
class Makefile {
public:
    /// Starts with make's built-in variables.
    Makefile(BuildReading& reading, const QString& folder);
    Q_DISABLE_COPY_MOVE(Makefile)

    /// Reads the makefile, and then adds the suffix rules and the built-in rules to its pattern rules.
    void load(const QString& path);

    const QString& folder() const { return m_folder; }
    MakeVariables& variables() { return m_variables; }
    /// The explicit targets, in the order of their first rule.
    const QStringList& targets() const { return m_targets; }
    /// Only double-colon rules make more than one.
    QList<MakeRule> rulesFor(const QString& target) const { return m_rules.value(target); }
    const QList<MakeRule>& patternRules() const { return m_patternRules; }
    /// The target-specific and pattern-specific assignments.
    QList<MakeAssignment> assignmentsFor(const QString& target) const;
    /// Where a prerequisite exists, after a search of `vpath` and `VPATH`.
    std::optional<QString> locate(const QString& name);
    /// The variables that a recipe finds in its environment.
    QStringList exportedNames() const { return m_exportsAll ? m_variables.globalNames() : m_exported; }
    /// Each conditional and `include` line as written, including those in branches that were not taken.
    const QStringList& choices() const { return m_choices; }

private:
    struct Branch {
        bool isActive;
        /// Whether no later `else` can be taken.
        bool isSettled;
    };
    /// A rule whose recipe lines are still being read.
    struct OpenRule {
        QList<MakeRule> rules;
        QStringList recipe;
        bool isDoubleColon = false;
    };

    bool include(const QString& path);
    void readText(const QString& text);
    bool readConditional(const QString& line, QList<Branch>& branches);
    bool isTrue(const QString& directive, const QString& condition);
    void readInclude(const QString& names, bool isRequired);
    bool readDirective(const QString& line);
    std::optional<MakeAssignment> assignmentIn(QString line);

    // In makerules.cpp.
    void readRule(const QString& line, OpenRule& open);
    void close(OpenRule& open);
    void addImplicitRules();

    BuildReading& m_reading;
    QString m_folder;
    MakeVariables m_variables;
    QStringList m_targets;
    QHash<QString, QList<MakeRule>> m_rules;
    QList<MakeRule> m_patternRules;
    QHash<QString, QList<MakeAssignment>> m_targetAssignments;
    QList<std::pair<QString, MakeAssignment>> m_patternAssignments;
    QList<std::pair<QString, QString>> m_searchPaths;
    QStringList m_exported;
    bool m_exportsAll = false;
    QStringList m_choices;
    QStringList m_openFiles;
};

/// Make takes `./name` and `name` for the same target.
QString targetNameOf(QString name);

} // namespace portside
