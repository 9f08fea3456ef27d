// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakeinterpreter.h"

#include "cmakecondition.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"

#include <QScopedValueRollback>

namespace portside {
namespace {

const CMakeCommands& builtInCommands()
{
    static const CMakeCommands all = [] {
        CMakeCommands commands;
        for (const CMakeCommands& group : {cmakeVariableCommands(), cmakeStringCommands(), cmakeFileCommands(),
                                           cmakePathCommands(), cmakeTargetCommands(), cmakeCustomCommands()})
            commands.insert(group);
        return commands;
    }();
    return all;
}

bool mayChooseSources(const CMakeCall& call)
{
    static const QRegularExpression command("add_(subdirectory|library|executable)$|^(target_sources|return)$");
    static const QRegularExpression source(R"(\.(cu|cpp|cc|cxx)$)");
    return call.name.contains(command) ||
           std::ranges::any_of(call.arguments, [](const CMakeArgument& each) { return each.text.contains(source); });
}

CMakeCode bodyAt(const CMakeCode& code, qsizetype index)
{
    return code.mid(index + 1, code[index].blockLength - 1);
}

} // namespace

CMakeInterpreter::Flow CMakeInterpreter::runCode(const CMakeCode& code)
{
    constexpr int deepest = 150;
    constexpr int costOfCall = 100;
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth > deepest)
        throw CMakeLimitReached();
    m_state.charge(costOfCall);
    for (qsizetype index = 0; index < code.size(); ++index) {
        const CMakeCall& each = code[index];
        m_state.charge(costOfCall + each.blockLength);
        m_state.isGuessing = m_isInGuessedBranch;
        Flow flow = Flow::Next;
        if (each.name == "if") {
            flow = runBranches(code, index);
        } else if (each.blockLength > 0) {
            flow = runBlock(each, bodyAt(code, index));
            index += each.blockLength;
        } else {
            flow = runCommand(each.name, argumentsOf(each));
        }
        if (flow != Flow::Next)
            return flow;
    }
    return Flow::Next;
}

QStringList CMakeInterpreter::argumentsOf(const CMakeCall& call)
{
    return mapped(m_state.expand(call.arguments), &CMakeArgument::text);
}

bool CMakeInterpreter::holds(const CMakeCall& condition)
{
    return evaluateCMakeCondition(m_state, m_state.expand(condition.arguments), [this](const QString& name) {
        return m_callables.contains(name) || builtInCommands().contains(name) || name == "cmake_policy";
    });
}

CMakeInterpreter::Flow CMakeInterpreter::runBranches(const CMakeCode& code, qsizetype& index)
{
    const qsizetype first = index;
    std::optional<qsizetype> chosen;
    for (; code[index].blockLength > 0; index += code[index].blockLength) {
        if (!chosen && (code[index].name == "else" || holds(code[index])))
            chosen = index;
    }
    for (qsizetype other = first; m_state.isGuessing && other < index; other += code[other].blockLength) {
        // A branch that was taken and returns early skips the code after it.
        const auto skipsSources = [&](const CMakeCall& each) {
            return other == chosen ? each.name == "return" : each.name != "return" && mayChooseSources(each);
        };
        if (std::ranges::any_of(bodyAt(code, other), skipsSources))
            m_state.description.listsAllSources = false;
    }
    const QScopedValueRollback guessed(m_isInGuessedBranch, m_state.isGuessing);
    return chosen ? runCode(bodyAt(code, *chosen)) : Flow::Next;
}

CMakeInterpreter::Flow CMakeInterpreter::runBlock(const CMakeCall& call, const CMakeCode& body)
{
    if (call.name == "while") {
        Flow flow = Flow::Next;
        while (flow != Flow::Break && flow != Flow::Return && holds(call))
            flow = runCode(body);
        return flow == Flow::Return ? flow : Flow::Next;
    }
    const QStringList arguments = argumentsOf(call);
    if (call.name == "foreach")
        return runForeach(arguments, body);
    if (call.name == "block") {
        if (arguments.contains("POLICIES") && !arguments.contains("VARIABLES"))
            return runCode(body);
        m_state.pushScope();
        const Flow flow = runCode(body);
        for (const QString& name : argumentsByKeyword(arguments, {"PROPAGATE"}).value("PROPAGATE"))
            m_state.setInParent(name, m_state.find(name));
        m_state.popScope();
        return flow;
    }
    const QString name = arguments.value(0).toLower();
    if (m_standIns.contains(name))
        return Flow::Next;
    if (m_callables.contains(name))
        m_callables.insert('_' + name, m_callables.value(name));
    m_callables.insert(name, {arguments.mid(1), body, call.name == "macro", m_state.value("CMAKE_CURRENT_LIST_FILE")});
    return Flow::Next;
}

CMakeInterpreter::Flow CMakeInterpreter::runForeach(const QStringList& arguments, const CMakeCode& body)
{
    // Each loop variable, with the values that it takes.
    QMap<QString, QStringList> columns;
    const qsizetype zip = arguments.indexOf("ZIP_LISTS");
    if (zip > 1) {
        for (qsizetype column = 0; zip + 1 + column < arguments.size(); ++column)
            columns.insert(zip == 2 ? arguments[0] + '_' + QString::number(column) : arguments.value(column),
                           m_state.list(arguments[zip + 1 + column]));
    } else if (arguments.value(1) == "RANGE") {
        constexpr int costOfNumber = 40;
        const qint64 start = arguments.size() > 3 ? arguments[2].toInt() : 0;
        const qint64 stop = arguments.value(arguments.size() > 3 ? 3 : 2).toInt();
        const qint64 stride = std::max<qint64>(1, std::abs(qint64{arguments.value(4).toInt()}));
        m_state.charge(std::abs(stop - start) / stride * costOfNumber);
        for (qint64 offset = 0; offset <= std::abs(stop - start); offset += stride)
            columns[arguments[0]].append(QString::number(stop < start ? start - offset : start + offset));
    } else if (arguments.value(1) == "IN") {
        const auto groups = argumentsByKeyword(arguments.mid(2), {"LISTS", "ITEMS"});
        for (const QString& name : groups["LISTS"])
            columns[arguments[0]] += m_state.list(name);
        columns[arguments[0]] += groups["ITEMS"];
    } else {
        columns.insert(arguments.value(0), arguments.mid(1));
    }

    const bool isGuess = m_state.isGuessing;
    QHash<QString, std::optional<QString>> before;
    qsizetype rows = 0;
    for (const auto& [name, values] : columns.asKeyValueRange()) {
        before.insert(name, m_state.find(name));
        rows = std::max(rows, values.size());
    }
    Flow flow = Flow::Next;
    for (qsizetype row = 0; row < rows && flow != Flow::Break && flow != Flow::Return; ++row) {
        m_state.isGuessing = isGuess;
        for (const auto& [name, values] : columns.asKeyValueRange())
            m_state.set(name, values.value(row));
        flow = runCode(body);
    }
    m_state.isGuessing = m_isInGuessedBranch;
    for (const auto& [name, value] : before.asKeyValueRange())
        m_state.set(name, value);
    return flow == Flow::Return ? flow : Flow::Next;
}

CMakeInterpreter::Flow CMakeInterpreter::call(const Callable& callable, const QStringList& arguments)
{
    CMakeProperties values{{"ARGC", QString::number(arguments.size())},
                           {"ARGV", arguments.join(';')},
                           {"ARGN", arguments.mid(callable.parameters.size()).join(';')}};
    for (qsizetype index = 0; index < arguments.size(); ++index)
        values.insert("ARGV" + QString::number(index), arguments[index]);
    for (qsizetype index = 0; index < callable.parameters.size(); ++index)
        values.insert(callable.parameters[index], arguments.value(index));

    if (!callable.isMacro) {
        m_state.pushScope();
        values.insert("CMAKE_CURRENT_FUNCTION_LIST_DIR", folderOf(callable.file));
        for (const auto& [name, value] : values.asKeyValueRange())
            m_state.set(name, value);
        runCode(callable.body);
        m_state.popScope();
        return Flow::Next;
    }
    // A macro's arguments are no variables. They are replaced in its text.
    static const QRegularExpression reference(R"(\$\{([^${}]+)\})");
    CMakeCode body = callable.body;
    for (CMakeCall& each : body) {
        m_state.charge(each.arguments.size() * qsizetype(sizeof(CMakeArgument)));
        for (CMakeArgument& argument : each.arguments) {
            if (argument.kind == CMakeArgument::Kind::Bracket || !argument.text.contains('$'))
                continue;
            qsizetype shift = 0;
            for (const QRegularExpressionMatch& match : reference.globalMatch(QString(argument.text))) {
                const QString value = values.value(match.captured(1), match.captured());
                m_state.charge(value.size());
                argument.text.replace(match.capturedStart() + shift, match.capturedLength(), value);
                shift += value.size() - match.capturedLength();
            }
        }
    }
    return runCode(body);
}

CMakeInterpreter::Flow CMakeInterpreter::runCommand(const QString& name, const QStringList& arguments)
{
    // A project that redefines a command reaches the original with an underscore.
    const auto builtIn = builtInCommands().constFind(name.mid(name.startsWith('_') ? 1 : 0));
    if (m_callables.contains(name))
        return call(m_callables.value(name), arguments);
    if (builtIn != builtInCommands().constEnd()) {
        (*builtIn)(m_state, arguments);
    } else if (name == "break" || name == "continue") {
        return name == "break" ? Flow::Break : Flow::Continue;
    } else if (name == "return") {
        for (const QString& variable : arguments.mid(1))
            m_state.setInParent(variable, m_state.find(variable));
        return Flow::Return;
    } else if (name == "include_guard") {
        const qsizetype before = m_guardedFiles.size();
        m_guardedFiles.insert(m_state.value("CMAKE_CURRENT_LIST_FILE"));
        // Without GLOBAL, the guard has the scope of a variable.
        const QString guard = "guard of " + m_state.value("CMAKE_CURRENT_LIST_FILE");
        const bool isGuarded = arguments.contains("GLOBAL") ? m_guardedFiles.size() == before : m_state.isOn(guard);
        m_state.set(guard, "ON");
        return isGuarded ? Flow::Return : Flow::Next;
    } else if (name == "include") {
        include(arguments);
    } else if (name == "add_subdirectory" || name == "_add_subdirectory") {
        addSubdirectory(arguments);
    } else if (name == "find_package" || name == "_find_package") {
        findPackage(arguments);
    } else if (name == "cmake_language" && arguments.value(0) == "CALL") {
        const auto quoted = [](const QString& text) { return CMakeArgument{text, CMakeArgument::Kind::Bracket}; };
        return runCode({{arguments.value(1).toLower(), mapped(arguments.mid(2), quoted)}});
    } else if (name == "cmake_language" && arguments.value(0) == "EVAL") {
        return runCode(parseCMake(arguments.mid(2).join(' ')).value_or(CMakeCode()));
    } else {
        // Such a command may come from code that is missing, and add sources in ways of its own.
        static const QRegularExpression harmless(
            "^(message|install|export|mark_as_advanced|source_group|add_(test|dependencies|link_options|feature_info)|"
            "(target_)?link_(directories|options)|enable_testing|set_(tests|package)_properties|feature_summary|"
            "define_property|(cmake|cpack|gtest|catch|doxygen|fetchcontent|externalproject|cpm)\\w*|"
            "(configure|write_basic)_package_\\w+)$");
        if (!name.contains(harmless)) {
            m_state.description.listsAllSources &= !m_lacksCode;
            builtInCommands()["unknown command"](m_state, arguments);
        }
    }
    return Flow::Next;
}

} // namespace portside
