// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/buildsystems/shell/buildreading.h"

namespace portside {

struct MakeVariable {
    /// In the order of precedence.
    enum class Origin { Default, Environment, File, CommandLine, Override, Automatic };

    QString value;
    /// Whether the value is expanded at each use.
    bool isRecursive = false;
    Origin origin = Origin::Automatic;
};

struct MakeAssignment {
    QString name;
    /// One of `=`, `:=`, `?=`, `+=` and `!=`.
    QString operation;
    QString value;
    MakeVariable::Origin origin = MakeVariable::Origin::File;
};

/// The variables of one run of make, and the expansion of text that refers to them and to make's functions.
class MakeVariables {
public:
    using Table = QHash<QString, MakeVariable>;

    /// Lays variables over the others while it lives, as a target, `call` and `foreach` do.
    class Scope {
    public:
        Scope(MakeVariables& variables, const Table& table) : m_variables(variables)
        {
            variables.m_scopes.append(table);
        }
        ~Scope() { m_variables.m_scopes.removeLast(); }
        Q_DISABLE_COPY_MOVE(Scope)

    private:
        MakeVariables& m_variables;
    };
    enum class Reach { Global, InnermostScope };

    /// `evaluate` reads the text of an `$(eval)`.
    MakeVariables(BuildReading& reading, QString folder, std::function<void(const QString&)> evaluate);

    std::optional<MakeVariable> find(const QString& name) const;
    QString valueOf(const QString& name);
    void assign(const MakeAssignment& assignment, Reach reach = Reach::Global);
    void undefine(const QString& name) { m_scopes.first().remove(name); }
    QStringList globalNames() const { return m_scopes.first().keys(); }
    QString expand(QStringView text);

private:
    QString expandReference(QStringView reference);
    QString outputOf(const QString& command);

    // In makefunctions.cpp.
    std::optional<QString> callFunction(const QString& name, QStringView argumentText);
    QString callControlFunction(const QString& name, const QList<QStringView>& arguments);
    QString callTextFunction(const QString& name, const QStringList& arguments);
    QString callFileFunction(const QString& name, const QString& word);

    BuildReading& m_reading;
    QString m_folder;
    std::function<void(const QString&)> m_evaluate;
    QList<Table> m_scopes{Table()};
    QSet<QString> m_expanding;
};

QStringList makeWords(const QString& text);
/// What the `%` of a pattern stands for in a word. A pattern without one matches only itself.
std::optional<QString> stemOf(const QString& pattern, const QString& word);
QString withStem(QString pattern, const QString& stem);
/// The index of the first of `characters` outside variable references, or -1.
qsizetype indexOutsideReferences(QStringView text, QStringView characters, qsizetype from = 0);
/// Splits at commas outside parentheses and references, into at most `most` parts.
QList<QStringView> splitMakeArguments(QStringView text, qsizetype most);

} // namespace portside
