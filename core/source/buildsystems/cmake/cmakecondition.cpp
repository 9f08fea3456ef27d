// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakecondition.h"

#include "core/base/util/files.h"

namespace portside {
namespace {

class CMakeCondition {
public:
    CMakeCondition(CMakeState& state, const std::function<bool(const QString&)>& isCommand)
        : m_state(state), m_isCommand(isCommand)
    {
    }

    bool evaluate(const QList<CMakeArgument>& arguments)
    {
        QList<QList<CMakeArgument>> groups(1);
        for (const CMakeArgument& argument : arguments) {
            if (keywordOf(argument) == "(") {
                groups.emplace_back();
            } else if (keywordOf(argument) == ")" && groups.size() > 1) {
                const bool inner = evaluateFlat(groups.takeLast());
                groups.last().append(constant(inner));
            } else {
                groups.last().append(argument);
            }
        }
        return evaluateFlat(groups.first());
    }

private:
    static CMakeArgument constant(bool value) { return {value ? "1" : "0", CMakeArgument::Kind::Quoted}; }
    static QString keywordOf(const CMakeArgument& argument)
    {
        return argument.kind == CMakeArgument::Kind::Unquoted ? argument.text : QString();
    }

    // CMake reduces the tests first, then NOT, and then AND and OR alike from left to right.
    bool evaluateFlat(const QList<CMakeArgument>& arguments)
    {
        QList<CMakeArgument> reduced;
        for (qsizetype index = 0; index < arguments.size(); ++index) {
            const QString keyword = keywordOf(arguments[index]);
            const bool hasOperand = index + 1 < arguments.size();
            std::optional<bool> result = hasOperand ? unaryTest(keyword, arguments[index + 1].text) : std::nullopt;
            if (!result && hasOperand && !reduced.isEmpty()) {
                result = binaryTest(reduced.last(), keyword, arguments[index + 1]);
                reduced.resize(reduced.size() - (result ? 1 : 0));
            }
            reduced.append(result ? constant(*result) : arguments[index]);
            index += result ? 1 : 0;
        }
        std::optional<bool> result;
        QString junction;
        bool negates = false;
        for (const CMakeArgument& argument : std::as_const(reduced)) {
            if (const QString keyword = keywordOf(argument); keyword == "NOT") {
                negates = !negates;
            } else if (keyword == "AND" || keyword == "OR") {
                junction = keyword;
            } else if (result && junction.isEmpty()) {
                return false;
            } else {
                const bool operand = isTrue(argument) != std::exchange(negates, false);
                result = !result ? operand : junction == "AND" ? *result && operand : *result || operand;
                junction.clear();
            }
        }
        return result.value_or(false);
    }

    bool isTrue(const CMakeArgument& argument)
    {
        static const QStringList constants{"ON", "YES", "TRUE", "Y"};
        bool isNumber = false;
        if (const double number = argument.text.toDouble(&isNumber); isNumber)
            return number != 0;
        if (constants.contains(argument.text, Qt::CaseInsensitive))
            return true;
        if (isCMakeFalse(keywordOf(argument)))
            return false;
        const std::optional<QString> value = m_state.find(argument.text);
        // Not every project declares its switch with option().
        if (!value)
            m_state.possibleSwitches.append({argument.text, "ON"});
        return value && !isCMakeFalse(*value);
    }

    bool exists(const QString& path, bool mustBeFolder)
    {
        const QString clean = QDir::cleanPath(path);
        if (!pathInside(m_state.sources.tree().root(), clean)) {
            m_state.isGuessing = true;
            return clean.startsWith("/usr/local/cuda");
        }
        return m_state.sources.isFolder(clean) || clean == m_state.directory->binary ||
               (!mustBeFolder && m_state.isFile(clean));
    }

    std::optional<bool> unaryTest(const QString& test, const QString& operand)
    {
        if (test == "DEFINED")
            return operand.startsWith("CACHE{") ? m_state.cache.contains(operand.mid(6, operand.size() - 7))
                                                : m_state.find(operand).has_value();
        if (test == "EXISTS" || test == "IS_READABLE" || test == "IS_DIRECTORY")
            return exists(operand, test == "IS_DIRECTORY");
        if (test == "TARGET") {
            const bool isOfPackage = operand.contains("::") && m_state.isOn(operand.section("::", 0, 0) + "_FOUND");
            return isOfPackage || m_state.target(operand) != nullptr;
        }
        if (test == "COMMAND")
            return m_isCommand(operand.toLower());
        if (test == "IS_ABSOLUTE")
            return operand.startsWith('/');
        static const QStringList others{"POLICY", "TEST", "IS_SYMLINK", "IS_EXECUTABLE", "IS_WRITABLE"};
        return others.contains(test) ? std::optional(test == "POLICY") : std::nullopt;
    }

    QString valueOf(const CMakeArgument& argument) { return m_state.find(keywordOf(argument)).value_or(argument.text); }

    // A back end is often chosen by name, as in `if(GPU_BACKEND STREQUAL "CUDA")`.
    void noteChoice(const CMakeArgument& variable, const QString& value)
    {
        static const QStringList names{"CUDA", "NVIDIA", "GPU", "NVCC"};
        if (!names.contains(value, Qt::CaseInsensitive))
            return;
        // What is compared may be the upper-case or expanded form of a cache entry.
        QStringList entries = m_state.cache.keys(valueOf(variable));
        entries += m_state.cache.keys(valueOf(variable).toLower());
        entries.sort();
        for (const QString& name : QStringList{keywordOf(variable)} + entries) {
            if (!name.isEmpty() && !name.startsWith("CMAKE_"))
                m_state.possibleSwitches.append({name, value});
        }
    }

    std::optional<bool> binaryTest(const CMakeArgument& left, const QString& test, const CMakeArgument& right)
    {
        static const QRegularExpression comparison("^(STR|VERSION_|PATH_)?(EQUAL|(LESS|GREATER)(_EQUAL)?)$");
        if (test == "MATCHES") {
            noteChoice(left, right.text);
            const QRegularExpressionMatch match = m_state.regex(right.text).match(valueOf(left));
            m_state.setMatches(match);
            return match.hasMatch();
        }
        if (test == "IN_LIST")
            return m_state.list(right.text).contains(valueOf(left));
        if (test == "IS_NEWER_THAN")
            return true;
        const QRegularExpressionMatch parts = comparison.match(test);
        if (!parts.hasMatch())
            return std::nullopt;
        const QString first = valueOf(left);
        const QString second = valueOf(right);
        double order = first.compare(second);
        if (parts.captured(1) == "VERSION_") {
            order = compareCMakeVersions(first, second);
        } else if (parts.captured(1).isEmpty()) {
            static const QRegularExpression number(R"(^\s*[-+]?\d+(\.\d+)?)");
            if (!first.contains(number) || !second.contains(number))
                return false;
            order = number.match(first).captured().toDouble() - number.match(second).captured().toDouble();
        } else if (order != 0) {
            noteChoice(left, second);
        }
        return test.contains(order < 0 ? "LESS" : order > 0 ? "GREATER" : "EQUAL");
    }

    CMakeState& m_state;
    const std::function<bool(const QString&)>& m_isCommand;
};

} // namespace

bool evaluateCMakeCondition(CMakeState& state, const QList<CMakeArgument>& arguments,
                            const std::function<bool(const QString&)>& isCommand)
{
    return CMakeCondition(state, isCommand).evaluate(arguments);
}

} // namespace portside
