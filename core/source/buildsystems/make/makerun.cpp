// SPDX-License-Identifier: GPL-3.0-or-later
#include "makerun.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/buildsystems/shell/shellsession.h"

#include <list>

namespace portside {
namespace {

/// One start of make.
struct MakeCall {
    QString folder;
    QString file;
    QStringList goals;
    /// As in `NAME=value`.
    QStringList assignments;
    QHash<QString, QString> environment = assumedEnvironment();

    void readArguments(const QStringList& arguments)
    {
        static const QRegularExpression withValue("^(-[CfIoW]|--directory|--(?:make)?file)=?(.*)$");
        for (qsizetype index = 0; index < arguments.size(); ++index) {
            const QString& argument = arguments[index];
            if (const QRegularExpressionMatch match = withValue.match(argument); match.hasMatch()) {
                const QString option = match.captured(1);
                const QString value = match.captured(2).isEmpty() ? arguments.value(++index) : match.captured(2);
                if (option == "-C" || option == "--directory")
                    folder = pathFrom(folder, value);
                else if (option.contains('f'))
                    file = value;
            } else if (!argument.startsWith('-') && argument.toInt() == 0) {
                (argument.contains('=') ? assignments : goals).append(argument);
            }
        }
    }
};

class MakeProcess;

/// The starts of make within one project.
struct MakeProcesses {
    BuildReading& reading;
    std::list<MakeProcess> started;
    QSet<QString> seen;
    int depth = 0;

    void start(MakeCall call);
};

class MakeProcess {
public:
    MakeProcess(MakeProcesses& all, const MakeCall& call)
        : m_all(all), m_reading(all.reading), m_call(call), m_makefile(all.reading, call.folder)
    {
    }

    const Makefile& makefile() const { return m_makefile; }
    QString path() const { return pathFrom(m_call.folder, m_call.file); }

    void run()
    {
        static const QRegularExpression assignment("^(.*?)([:+?]?=)(.*)$");
        for (auto variable = m_call.environment.cbegin(); variable != m_call.environment.cend(); ++variable)
            m_variables.assign({variable.key(), "=", variable.value(), MakeVariable::Origin::Environment});
        for (const QString& text : std::as_const(m_call.assignments)) {
            const QRegularExpressionMatch match = assignment.match(text);
            m_variables.assign(
                {match.captured(1), match.captured(2), match.captured(3), MakeVariable::Origin::CommandLine});
        }
        m_variables.assign({"MAKECMDGOALS", "=", m_call.goals.join(' '), MakeVariable::Origin::Default});
        m_makefile.load(m_call.file);
        // It may have been meant to come from a file that the user writes.
        m_variables.assign({"NVCC", "?=", "nvcc"});
        for (const QString& goal :
             m_call.goals.isEmpty() ? makeWords(m_variables.valueOf(".DEFAULT_GOAL")) : m_call.goals)
            build(targetNameOf(goal));
    }

    // A file takes its options from the first goal that compiles it, so the likeliest goals come first.
    void buildOtherGoals()
    {
        static const QRegularExpression buildsNothing(R"(^\.\w|clean|clobber|uninstall)");
        static const QRegularExpression forCuda("cuda|gpu|nvcc|nvidia", QRegularExpression::CaseInsensitiveOption);
        const auto rank = [](const QString& goal) {
            return fileNameOf(goal).contains('.') ? 3 : goal.contains(forCuda) ? 0 : goal == "all" ? 1 : 2;
        };
        QStringList goals = m_makefile.targets();
        std::ranges::stable_sort(goals, {}, rank);
        for (const QString& goal : std::as_const(goals)) {
            if (!goal.contains(buildsNothing))
                build(goal);
        }
    }

private:
    void build(const QString& target)
    {
        const StepBudget::Level level(m_reading.budget());
        if (m_built.contains(target))
            return;
        m_built.insert(target);
        const MakeVariables::Scope scope(m_variables, {});
        for (const MakeAssignment& assignment : m_makefile.assignmentsFor(target))
            m_variables.assign(assignment, MakeVariables::Reach::InnermostScope);

        QList<MakeRule> rules = m_makefile.rulesFor(target);
        if (rules.isEmpty() && isSourceOrHeader(target) && m_makefile.locate(target))
            return;
        if (rules.isEmpty() || (rules.size() == 1 && rules.first().recipe.isEmpty())) {
            if (std::optional<MakeRule> implicit = implicitRuleFor(target, 0)) {
                implicit->prerequisites += rules.value(0).prerequisites;
                implicit->orderOnly += rules.value(0).orderOnly;
                rules = {*implicit};
            }
        }
        if (rules.isEmpty() && target.endsWith(".o"))
            m_reading.markIncomplete();
        for (MakeRule& rule : rules) {
            rule.prerequisites = resolved(rule, rule.prerequisites);
            for (const QString& prerequisite : rule.prerequisites + resolved(rule, rule.orderOnly))
                build(prerequisite);
            runRecipe(rule);
        }
    }

    // Applies the second expansion, wildcards and the search path.
    QStringList resolved(const MakeRule& rule, const QStringList& prerequisites)
    {
        QStringList names;
        for (const QString& name : prerequisites) {
            if (name.contains('$')) {
                const MakeVariables::Scope scope(m_variables,
                                                 automaticVariablesOf({.target = rule.target, .stem = rule.stem}));
                names += makeWords(m_variables.expand(name));
            } else {
                names += name.contains('*') ? m_reading.glob(m_call.folder, name) : QStringList{name};
            }
        }
        for (QString& name : names)
            name = targetNameOf(m_makefile.rulesFor(name).isEmpty() ? m_makefile.locate(name).value_or(name) : name);
        return names;
    }

    std::optional<MakeRule> implicitRuleFor(const QString& target, int chainLength)
    {
        constexpr int longestChain = 2;
        QList<MakeRule> candidates;
        m_reading.budget().spend(m_makefile.patternRules().size());
        for (const MakeRule& pattern : m_makefile.patternRules()) {
            // A pattern without a slash is matched against the file's name alone.
            const QString folder = pattern.target.contains('/') ? QString() : target.left(target.lastIndexOf('/') + 1);
            const QString stem = stemOf(pattern.target, target.mid(folder.size())).value_or(QString());
            if (stem.isEmpty() || (pattern.target == "%" && chainLength > 0))
                continue;
            const auto applied = [&](const QString& name) {
                return name.contains('%') ? folder + withStem(name, stem) : name;
            };
            m_reading.budget().spendOnText(target.size() * (pattern.prerequisites.size() + pattern.orderOnly.size()));
            MakeRule rule{target, mapped(pattern.prerequisites, applied), mapped(pattern.orderOnly, applied),
                          pattern.recipe, folder + stem};
            rule.prerequisites = resolved(rule, rule.prerequisites);
            candidates.append(rule);
        }
        std::ranges::stable_sort(candidates, {}, [](const MakeRule& rule) { return rule.stem.size(); });
        for (const bool chains : {false, true}) {
            for (const MakeRule& rule : std::as_const(candidates)) {
                // A prerequisite without the stem, such as a generated header, does not decide between the rules.
                const auto canBeMade = [&](const QString& name) {
                    return !name.contains(fileNameOf(rule.stem)) || !m_makefile.rulesFor(name).isEmpty() ||
                           m_makefile.locate(name) ||
                           (chains && chainLength < longestChain && implicitRuleFor(name, chainLength + 1));
                };
                if (std::ranges::all_of(rule.prerequisites, canBeMade))
                    return rule;
            }
        }
        return std::nullopt;
    }

    static MakeVariables::Table automaticVariablesOf(const MakeRule& rule)
    {
        QStringList unique = rule.prerequisites;
        unique.removeDuplicates();
        const QString stem = rule.stem.isEmpty() ? rule.target.left(rule.target.lastIndexOf('.')) : rule.stem;
        MakeVariables::Table table{{"@", {rule.target}},
                                   {"<", {unique.value(0)}},
                                   {"^", {unique.join(' ')}},
                                   {"?", {unique.join(' ')}},
                                   {"*", {stem}},
                                   {"+", {rule.prerequisites.join(' ')}}};
        for (const QString name : {"@", "<", "^", "*"}) {
            table.insert(name + 'D', {"$(patsubst %/,%,$(dir $" + name + "))", true});
            table.insert(name + 'F', {"$(notdir $" + name + ")", true});
        }
        return table;
    }

    void runRecipe(const MakeRule& rule)
    {
        static const QRegularExpression prefixes(R"(^[ \t@+-]+)");
        static const QRegularExpression lineBreak(R"((?<!\\)\n)");
        if (rule.recipe.isEmpty())
            return;
        const MakeVariables::Scope scope(m_variables, automaticVariablesOf(rule));
        QStringList lines;
        for (const QString& line : rule.recipe) {
            for (QString& command : m_variables.expand(line).split(lineBreak))
                lines.append(command.remove(prefixes));
        }
        const auto runProgram = [&](const QString& folder, const QStringList& arguments) {
            if (const QString program = fileNameOf(arguments.first()); program == "make" || program == "gmake")
                startMake(folder, arguments.mid(1));
            else
                m_reading.addCommand(folder, arguments, {.target = m_call.goals.value(0)});
            return true;
        };
        for (const QString& script : m_makefile.rulesFor(".ONESHELL").isEmpty() ? lines : QStringList{lines.join('\n')})
            ShellSession(m_reading, m_call.folder, script.contains('$') ? environment() : m_call.environment,
                         runProgram)
                .run(script);
    }

    QHash<QString, QString> environment()
    {
        QHash<QString, QString> values = m_call.environment;
        const QStringList names = m_makefile.exportedNames() + values.keys();
        m_reading.budget().spend(names.size());
        for (const QString& name : sortedUnique(names)) {
            const std::optional<MakeVariable> variable = m_variables.find(name);
            if (variable && variable->origin != MakeVariable::Origin::Default && !name.startsWith('.') &&
                name != "MAKEFILE_LIST")
                values.insert(name, m_variables.valueOf(name));
        }
        return values;
    }

    void startMake(const QString& folder, const QStringList& arguments)
    {
        MakeCall call{.folder = folder, .assignments = m_call.assignments, .environment = environment()};
        call.readArguments(arguments);
        m_all.start(call);
    }

    MakeProcesses& m_all;
    BuildReading& m_reading;
    MakeCall m_call;
    Makefile m_makefile;
    MakeVariables& m_variables = m_makefile.variables();
    QSet<QString> m_built;
};

void MakeProcesses::start(MakeCall call)
{
    constexpr int deepest = 12;
    constexpr qint64 stepsPerStart = 500;
    for (const char* name : {"GNUmakefile", "makefile", "Makefile"}) {
        if (call.file.isEmpty() && reading.isFile(pathFrom(call.folder, name)))
            call.file = name;
    }
    const QString key = (QStringList{call.folder, call.file} + call.goals + sortedUnique(call.assignments)).join('\n');
    if (call.file.isEmpty() || depth >= deepest || seen.contains(key) || key.contains("clean\n") ||
        key.endsWith("clean"))
        return;
    reading.budget().spend(stepsPerStart);
    seen.insert(key);
    ++depth;
    started.emplace_back(*this, call).run();
    --depth;
}

} // namespace

MakeOutcome followMakefile(BuildReading& reading, const QStringList& arguments)
{
    QList<BuildCommand>& commands = reading.description().commands;
    MakeProcesses processes{reading};
    const bool isWhole = reading.attempt([&] {
        processes.start(
            {.folder = folderOf(reading.topPath()), .file = fileNameOf(reading.topPath()), .assignments = arguments});
    });
    MakeOutcome outcome{.defaultCommands = commands.size()};
    QSet<QString> followed;
    // The list grows meanwhile.
    for (MakeProcess& process : processes.started) {
        if (followed.contains(process.path()))
            continue;
        followed.insert(process.path());
        outcome.choices += process.makefile().choices();
        if (isWhole)
            reading.attempt([&] { process.buildOtherGoals(); });
    }
    QSet<QString> files;
    qsizetype position = 0;
    for (const BuildCommand& command : std::exchange(commands, {})) {
        if (position++ < outcome.defaultCommands || !files.contains(command.command.file))
            commands.append(command);
        files.insert(command.command.file);
    }
    return outcome;
}

} // namespace portside
