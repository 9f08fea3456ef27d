// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakefile.h"

#include "core/base/model/lineindex.h"
#include "core/base/util/files.h"

#include <QRegularExpression>

namespace portside {
namespace {

/// The same length as the file, so that the parser's offsets are the file's.
QString asciiCMakeOf(QByteArray bytes)
{
    const int mark = byteOrderMarkSize(bytes);
    bytes.replace(0, mark, QByteArray(mark, ' ')).replace("\r\n", " \n");
    std::ranges::replace_if(bytes, [](char byte) { return uchar(byte) > 127; }, '_');
    return QString::fromLatin1(bytes);
}

const QRegularExpression anyCMakeCommand(".");

} // namespace

CMakeFile::CMakeFile(const ScanResult& scan, const QString& repository, const QString& path)
    : m_script(scan, repository, path, FileKind::CMake)
{
    const std::optional<CMakeCode> code = parseCMake(asciiCMakeOf(m_script.original()));
    m_isValid = code.has_value();
    m_code = code.value_or(CMakeCode());
}

bool CMakeFile::hasArgument(const QRegularExpression& command, const QRegularExpression& argument) const
{
    return std::ranges::any_of(m_code, [&](const CMakeCall& call) {
        return call.name.contains(command) &&
               std::ranges::any_of(call.arguments, [&](const auto& each) { return each.text.contains(argument); });
    });
}

bool CMakeFile::declaresProject() const
{
    return std::ranges::any_of(m_code, [](const CMakeCall& call) { return call.name == "project"; });
}

bool CMakeFile::usesCuda() const
{
    static const QRegularExpression commands("^(?!message$)");
    static const QRegularExpression cuda(
        R"(^(Find)?CUDA(Toolkit)?$|\bCUDA::|\bCUDA_OR_HIP\b|\.cu$|^(-l)?(cudart|cublas|cufft|curand)(_static)?$)");
    return hasArgument(commands, cuda) ||
           std::ranges::any_of(m_code, [&](const CMakeCall& call) { return !languageWordsOf(call).isEmpty(); });
}

bool CMakeFile::usesFindCuda() const
{
    static const QRegularExpression commands("^(find_package|find_dependency|include)$");
    static const QRegularExpression name("^(Find)?CUDA$");
    return hasArgument(commands, name) ||
           std::ranges::any_of(m_code, [](const CMakeCall& call) { return call.name.startsWith("cuda_add_"); });
}

bool CMakeFile::mentions(const CMakeFile& other) const
{
    const QString name = QRegularExpression::escape(fileNameOf(other.path()).remove(".cmake"));
    return hasArgument(anyCMakeCommand, QRegularExpression("(^|/)" + name + R"((\.cmake)?$)"));
}

bool CMakeFile::includesSwitch() const
{
    static const QRegularExpression module(R"(hip_compat/BuildWithHIP\.cmake$)");
    return hasArgument(anyCMakeCommand, module);
}

bool CMakeFile::definesSwitch() const
{
    static const QRegularExpression commands("option$");
    static const QRegularExpression name("^BUILD_WITH_HIP$");
    return hasArgument(commands, name) && !includesSwitch();
}

// The offsets of the words `CUDA` that name a language to enable, or that ask whether it is enabled.
QList<int> CMakeFile::languageWordsOf(const CMakeCall& call) const
{
    static const QRegularExpression languageCommands("^(project|enable_language)$");
    static const QRegularExpression enabledLanguages("^ENABLED_LANGUAGES$");
    static const QRegularExpression word("(?<![^;])CUDA(?![^;])");
    const auto textAt = [&](qsizetype index) { return call.arguments.value(index).text; };
    const auto holdsLanguages = [&](const QString& variable) {
        return hasArgument(languageCommands,
                           QRegularExpression(R"(\$\{)" + QRegularExpression::escape(variable) + '}'));
    };
    QList<int> offsets;
    for (qsizetype index = 0; index < call.arguments.size(); ++index) {
        const CMakeArgument& argument = call.arguments[index];
        if (argument.kind == CMakeArgument::Kind::Bracket || !argument.text.contains(word))
            continue;
        const bool isEnabled = call.name == "enable_language" ||
                               (call.name == "project" && index > 0 && textAt(index - 1) != "DESCRIPTION");
        const bool isListed = (call.name == "set" && index > 0 && holdsLanguages(textAt(0))) ||
                              (call.name == "list" && index > 1 && holdsLanguages(textAt(1)));
        const bool isAskedFor = (textAt(index + 1) == "IN_LIST" && holdsLanguages(textAt(index + 2))) ||
                                ((textAt(index + 1) == "IN_LIST" || (call.name == "list" && textAt(0) == "FIND")) &&
                                 hasArgument(anyCMakeCommand, enabledLanguages));
        if (isEnabled || isListed || isAskedFor) {
            offsets << argument.offset + int(argument.kind == CMakeArgument::Kind::Quoted) +
                           int(argument.text.indexOf(word));
        }
    }
    return offsets;
}

Range CMakeFile::statementAround(qsizetype index) const
{
    for (qsizetype first = 0, last = 0;; first = ++last) {
        while (m_code[last].blockLength > 0)
            last += m_code[last].blockLength;
        if (index <= last)
            return {m_code[first].range.begin, m_code[last].range.end};
    }
}

QString CMakeFile::indentAt(int offset) const
{
    const int start = m_script.startOfLine(offset);
    return QString::fromLatin1(m_script.original().mid(start, offset - start));
}

// The switch must be known before the first command that needs it, and it enables HIP once there is a project.
void CMakeFile::includeSwitch()
{
    static const QRegularExpression findsCuda("^(Find)?CUDA(Toolkit)?$");
    const auto indexWhere = [&](const auto& holds) { return std::ranges::find_if(m_code, holds) - m_code.begin(); };
    const qsizetype project = indexWhere([](const CMakeCall& call) { return call.name == "project"; });
    const qsizetype language = indexWhere([&](const CMakeCall& call) { return !languageWordsOf(call).isEmpty(); });
    const qsizetype firstUse =
        std::min<qsizetype>(language, indexWhere([](const CMakeCall& call) {
                                return call.name != "project" && call.arguments.value(0).text.contains(findsCuda);
                            }));
    const qsizetype setUp = project < m_code.size() ? project : 0;

    const bool isUpperCase = m_script.original()[m_code[setUp].range.begin] < 'a';
    const QString line = QString(isUpperCase ? "INCLUDE" : "include") + "(${CMAKE_CURRENT_LIST_DIR}/" +
                         m_script.pathToTools() + "/BuildWithHIP.cmake)";
    const Range statement = statementAround(setUp);
    const bool isNeededBefore = firstUse < m_code.size() && m_code[firstUse].range.begin < statement.end;
    if (isNeededBefore || (project == m_code.size() && m_code[0].name != "cmake_minimum_required"))
        m_script.insertLines(m_script.startOfLine(statementAround(std::min(firstUse, setUp)).begin), {line});
    else if (project == m_code.size())
        m_script.insertLines(m_script.startOfNextLine(statement.end), {line});
    if (project < m_code.size() && (language == m_code.size() || m_code[language].range.begin >= statement.end))
        m_script.insertLines(m_script.startOfNextLine(statement.end), {line});
}

// Such a file may be installed, or be used where the switch has not been included, so it cannot rely on a variable.
void CMakeFile::guard(const CMakeCall& call)
{
    static const QRegularExpression firstIndent(R"(\n(\t| +)[A-Za-z])");
    const QString step = firstIndent.match(m_script.code()).captured(1);
    const QString indent = indentAt(call.range.begin);
    const bool isUpperCase = m_script.original()[call.range.begin] < 'a';
    m_script.insertLines(m_script.startOfLine(call.range.begin),
                         {indent + (isUpperCase ? "IF" : "if") + "(NOT BUILD_WITH_HIP)"});
    m_script.insert(call.range.begin, step.isEmpty() ? "    " : step);
    m_script.insertLines(m_script.startOfNextLine(call.range.end), {indent + (isUpperCase ? "ENDIF()" : "endif()")});
}

void CMakeFile::addSwitch(bool isEntry, BuildChanges& changes)
{
    bool needsVariable = false;
    for (qsizetype index = 0; index < m_code.size(); ++index) {
        const CMakeCall& call = m_code[index];
        const CMakeArgument first = call.arguments.value(0);
        const bool isGuarded = index > 0 && m_code[index - 1].arguments.value(1).text == "BUILD_WITH_HIP";
        const bool enablesOnlyCuda = call.name == "enable_language" && first.text == "CUDA" &&
                                     (call.arguments.size() == 1 || call.arguments[1].text == "OPTIONAL");
        if (enablesOnlyCuda && !isEntry) {
            if (!isGuarded)
                guard(call);
        } else if (call.name == "include" && (first.text == "FindCUDA" || first.text == "FindCUDAToolkit")) {
            m_script.replace(call.range, "find_package(" + first.text.mid(4) + ')');
        } else {
            for (const int offset : languageWordsOf(call)) {
                m_script.replace({offset, offset + 4}, "${CUDA_OR_HIP}");
                needsVariable = true;
            }
        }
    }
    if ((isEntry || needsVariable) && !m_code.isEmpty() && !includesSwitch())
        includeSwitch();
    m_script.addTo(changes);
}

} // namespace portside
