// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cmakesources.h"
#include "core/source/buildsystems/builddescription.h"

#include <QRegularExpression>

#include <deque>

namespace portside {

using CMakeProperties = QHash<QString, QString>;

struct CMakeDirectory {
    QString source;
    QString binary;
    CMakeProperties properties;
    /// The variables that matter to its compile commands, as they were when its CMakeLists.txt ended.
    CMakeProperties variables;
};

struct CMakeTarget {
    QString name;
    CMakeDirectory* directory = nullptr;
    CMakeProperties properties;
    /// False for an imported, interface or custom target.
    bool compiles = false;
    /// Set for a target of FindCUDA: the options that its `.cu` files get.
    std::optional<QStringList> findCudaOptions;
};

/// A call of file(GENERATE), which takes effect after all CMake code has run.
struct CMakeLateFile {
    QString output;
    QString content;
    QString condition;
    const CMakeDirectory* directory = nullptr;
};

/// What one reading of a CMake project has learned so far.
class CMakeState {
public:
    CMakeState(CMakeSources& files, const QString& topFile);

    /// Counts work, roughly in characters. Whatever allocates in proportion to its input calls this first.
    void charge(qsizetype cost);
    /// Grants a new share of work, for making use of what was read before the limit.
    void renewBudget() { m_budget = fullBudget; }

    /// A variable, or else the cache entry of that name.
    std::optional<QString> find(const QString& name);
    QString value(const QString& name) { return find(name).value_or(QString()); }
    QStringList list(const QString& name) { return splitCMakeList(value(name), Qt::KeepEmptyParts); }
    bool isOn(const QString& name) { return !isCMakeFalse(value(name)); }
    /// Without a value, it unsets the variable.
    void set(const QString& name, const std::optional<QString>& value);
    void setInParent(const QString& name, const std::optional<QString>& value);
    void setInCache(const QString& name, const QString& value);
    /// `separator` goes before the text unless the variable is empty.
    void append(const QString& name, const QString& text, const QString& separator = {});
    void pushScope() { m_scopes.emplace_back(); }
    void popScope() { m_scopes.pop_back(); }
    /// Replaces references to variables, and escapes.
    QString expand(const QString& text);
    /// The arguments as a command gets them. An unquoted one gives an argument for each item of its list.
    QList<CMakeArgument> expand(const QList<CMakeArgument>& arguments);
    QRegularExpression regex(const QString& pattern);
    /// Sets `CMAKE_MATCH_<n>`.
    void setMatches(const QRegularExpressionMatch& match);

    /// Resolves a path against the current source or binary folder.
    QString sourcePath(const QString& path) const;
    QString binaryPath(const QString& path) const;
    /// These also see the files that were generated so far.
    bool isFile(const QString& path) const;
    std::optional<QString> read(const QString& path);
    void write(const QString& path, const QString& text);
    /// Records a file of the repository as an input, whether it exists or not.
    void noteInput(const QString& path);

    /// Follows an alias. Null if there is no such target.
    CMakeTarget* target(const QString& name);
    CMakeTarget& addTarget(const QString& name, const QString& type, bool compiles);
    void appendProperty(CMakeProperties& properties, const QString& name, const QStringList& items,
                        bool before = false);

    CMakeSources& sources;
    BuildDescription description;
    CMakeProperties cache;
    CMakeProperties globalProperties;
    std::deque<CMakeDirectory> directories;
    CMakeDirectory* directory = nullptr;
    std::deque<CMakeTarget> targets;
    QHash<QString, CMakeTarget*> targetsByName;
    /// By absolute path.
    QHash<QString, CMakeProperties> sourceProperties;
    /// The original of each source that the build copies unchanged.
    QHash<QString, QString> originals;
    QList<CMakeLateFile> lateFiles;
    QSet<QString> languages;
    /// The settings that might switch CUDA on, each as a variable and its value, in the order in which they were met.
    QList<std::pair<QString, QString>> possibleSwitches;
    /// Whether the current command depends on something that only running the build could tell. What it sets then
    /// inherits that.
    bool isGuessing = false;

private:
    QHash<QString, QRegularExpression> m_regexes;
    static constexpr qsizetype fullBudget = 150'000'000;

    struct Variable {
        std::optional<QString> value;
        bool isGuess = false;
    };
    Variable visible(const QString& name) const;

    std::deque<QHash<QString, Variable>> m_scopes{1};
    QSet<QString> m_guessedInCache;
    qsizetype m_budget = fullBudget;
};

/// The arguments that follow each keyword. Those before the first keyword are under the empty name.
QHash<QString, QStringList> argumentsByKeyword(const QStringList& arguments, const QStringList& keywords);

/// The commands that do not affect the flow of control, by name.
using CMakeCommands = QHash<QString, void (*)(CMakeState&, const QStringList&)>;
CMakeCommands cmakeVariableCommands();
CMakeCommands cmakeStringCommands();
CMakeCommands cmakeFileCommands();
CMakeCommands cmakePathCommands();
CMakeCommands cmakeTargetCommands();
CMakeCommands cmakeCustomCommands();

} // namespace portside
