// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/buildsteps.h"
#include "shellsession.h"

namespace portside {
namespace {

QString asLines(const QStringList& lines)
{
    return lines.isEmpty() ? QString() : lines.join('\n') + '\n';
}

QStringList operandsOf(QStringList arguments)
{
    arguments.removeIf([](const QString& argument) { return argument.startsWith('-'); });
    return arguments;
}

bool hasLetterOption(const QStringList& arguments, QChar letter)
{
    return std::ranges::any_of(arguments,
                               [&](const QString& each) { return each.startsWith('-') && each.contains(letter); });
}

// In the basic regular expressions of grep and sed, a backslash makes these characters special.
QString extendedPattern(const QString& pattern, const QStringList& options)
{
    if (hasLetterOption(options, 'E') || options.contains("-r") || hasLetterOption(options, 'P'))
        return pattern;
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const bool isEscaped = pattern[at] == '\\' && at + 1 < pattern.size();
        const QChar c = pattern[isEscaped ? ++at : at];
        result += QStringView(u"(){}+?|").contains(c) == isEscaped ? QString(c) : QString('\\') + c;
    }
    return result;
}

std::optional<bool> compareOperands(const QString& left, const QString& relation, const QString& right)
{
    const double difference = left.toDouble() - right.toDouble();
    const QHash<QString, bool> results{{"=", left == right},     {"==", left == right},    {"!=", left != right},
                                       {"-eq", difference == 0}, {"-ne", difference != 0}, {"-lt", difference < 0},
                                       {"-le", difference <= 0}, {"-gt", difference > 0},  {"-ge", difference >= 0},
                                       {"<", difference < 0},    {"<=", difference <= 0},  {">", difference > 0},
                                       {">=", difference >= 0}};
    return results.contains(relation) ? std::optional(results[relation]) : std::nullopt;
}

} // namespace

QString ShellSession::runProgram(const QStringList& words, const QString& input)
{
    const QString program = fileNameOf(words.first());
    const QStringList arguments = words.mid(1);
    const QStringList operands = operandsOf(arguments);
    if (program == "cd" || program == "pushd") {
        m_folder = pathFrom(m_folder, operands.value(0));
    } else if (program == "exit") {
        // A check for something that only the real machine has must not hide the rest of a recipe.
        m_hasExited = !m_handler;
    } else if (program == "false") {
        m_succeeded = false;
    } else if (program == "test" || program == "[" || program == "[[") {
        m_succeeded = test(program == "test" ? arguments : arguments.mid(0, arguments.size() - 1));
    } else if (program == "echo" || program == "printf") {
        return arguments.mid(arguments.value(0) == "-n" || arguments.value(0) == "-e" ? 1 : 0).join(' ') + '\n';
    } else if (program == "expr") {
        m_succeeded = compareOperands(arguments.value(0), arguments.value(1), arguments.value(2)).value_or(false);
        return m_succeeded ? "1\n" : "0\n";
    } else if ((program == "sh" || program == "bash") && arguments.value(0) == "-c") {
        return ShellSession(m_reading, m_folder, m_variables, m_handler).run(arguments.value(1));
    } else if (program != "true" && program != ":") {
        if (const std::optional<QString> output = describeMachine(program, arguments))
            return *output;
        if (const std::optional<QString> output = useFiles(program, arguments))
            return *output;
        if (const std::optional<QString> output = filterText(program, arguments, input))
            return *output;
        m_succeeded = m_handler ? m_handler(m_folder, words) : compilerIndex({program}).has_value();
    }
    return {};
}

bool ShellSession::test(QStringList arguments)
{
    const bool isNegated = arguments.value(0) == "!";
    arguments = arguments.mid(isNegated ? 1 : 0);
    const QString option = arguments.value(0);
    const QString path = pathFrom(m_folder, arguments.value(1));
    bool result = !option.isEmpty();
    if (arguments.size() > 2)
        result = compareOperands(option, arguments[1], arguments[2]).value_or(false);
    else if (option == "-z" || option == "-n")
        result = arguments.value(1).isEmpty() == (option == "-z");
    else if (arguments.size() == 2)
        result = option == "-d" ? m_reading.isFolder(path) : m_reading.exists(path);
    return result != isNegated;
}

// The machine is 64-bit Linux with GCC and the CUDA toolkit, and without ROCm.
std::optional<QString> ShellSession::describeMachine(const QString& program, const QStringList& arguments)
{
    static const QRegularExpression installed(R"(^(gcc|g\+\+|cc|c\+\+|mpi(cc|cxx|c\+\+)|make|python3?)$)");
    if (program == "uname")
        return arguments.contains("-m") || arguments.contains("-p") ? "x86_64\n" : "Linux\n";
    if (program == "arch")
        return "x86_64\n";
    if (program == "getconf")
        return "64\n";
    if (program == "nvcc" && (arguments.contains("--version") || arguments.contains("-V")))
        return QString("nvcc: NVIDIA (R) Cuda compiler driver\nCopyright\nBuilt on\n"
                       "Cuda compilation tools, release %1, V%1.0\nBuild cuda_%1\n")
            .arg(assumedCudaVersion);
    if (program != "which" && program != "type" && (program != "command" || !arguments.contains("-v")))
        return std::nullopt;
    const QString name = fileNameOf(operandsOf(arguments).value(0));
    m_succeeded = name == "nvcc" || name.contains(installed);
    return m_succeeded ? (name == "nvcc" ? assumedCudaHome : "/usr") + ("/bin/" + name + '\n') : QString();
}

std::optional<QString> ShellSession::useFiles(const QString& program, const QStringList& arguments)
{
    const QStringList operands = operandsOf(arguments);
    const QString first = operands.value(0);
    if (program == "pwd")
        return m_folder + '\n';
    if (program == "git" && arguments.contains("--show-toplevel"))
        return m_reading.tree().root() + '\n';
    if (program == "realpath" || program == "readlink")
        return pathFrom(m_folder, first) + '\n';
    if (program == "dirname")
        return (first.contains('/') ? folderOf(first) : ".") + '\n';
    if (program == "basename") {
        const QString name = fileNameOf(first.endsWith('/') ? first.chopped(1) : first);
        return name.chopped(name.endsWith(operands.value(1)) ? operands.value(1).size() : 0) + '\n';
    }
    if (program == "find")
        return find(arguments);
    if (program == "cat" && !operands.isEmpty())
        return m_reading.read(pathFrom(m_folder, first)).value_or(QString());
    if (program == "ls") {
        QStringList names;
        for (const QString& operand : operands.isEmpty() ? QStringList{"."} : operands) {
            const QString path = pathFrom(m_folder, operand);
            if (m_reading.isFolder(path) && !hasLetterOption(arguments, 'd'))
                names += m_reading.glob(path, "*");
            else if (m_reading.exists(path))
                names += operand;
        }
        m_succeeded = !names.isEmpty();
        return asLines(names);
    }
    if ((program != "cp" && program != "ln") || operands.size() != 2 || !m_handler)
        return std::nullopt;
    // A build may choose one of several variants of a file by copying or linking it.
    const QString copy = pathFrom(m_folder, operands[1]);
    const QString original =
        pathFrom(program == "ln" && hasLetterOption(arguments, 's') ? folderOf(copy) : m_folder, first);
    const bool isBeside = folderOf(copy) == folderOf(original);
    if (isSourceOrHeader(copy) && (isBeside || !dialectOfPath(copy)) && !m_reading.exists(copy) &&
        pathInside(m_reading.tree().root(), copy)) {
        if (const std::optional<QString> text = m_reading.read(original))
            m_reading.write(copy, isBeside ? forwardingTo(original) : text->toUtf8());
    }
    return QString();
}

QString ShellSession::find(const QStringList& arguments)
{
    const auto startsTests = [](const QString& word) { return word.startsWith('-') || word == "!" || word == "("; };
    const qsizetype firstTest = std::ranges::find_if(arguments, startsTests) - arguments.begin();
    const qsizetype depthOption = arguments.indexOf("-maxdepth");
    const auto passes = [&](const QString& path) {
        bool passesAll = true;
        bool isNegated = false;
        for (qsizetype at = firstTest; at < arguments.size(); ++at) {
            const QString& word = arguments[at];
            m_reading.budget().spend();
            if (word == "-o" || word == "-or") {
                if (std::exchange(passesAll, true))
                    return true;
            } else if (word == "!" || word == "-not") {
                isNegated = true;
            } else if (word == "-prune") {
                passesAll = false;
            } else if (word == "-type") {
                passesAll &= m_reading.isFolder(pathFrom(m_folder, path)) == (arguments.value(++at) == "d");
            } else if (word.endsWith("name") || word.endsWith("path")) {
                const QString subject = word == "-name" || word == "-iname" ? fileNameOf(path) : path;
                passesAll &=
                    m_reading.matchesWildcard(arguments.value(++at), subject) != std::exchange(isNegated, false);
            }
        }
        return passesAll;
    };
    QStringList found;
    for (const QString& start : firstTest == 0 ? QStringList{"."} : arguments.first(firstTest)) {
        if (m_reading.exists(pathFrom(m_folder, start)) && passes(start))
            found.append(start);
        for (const QString& below : m_reading.pathsBelow(pathFrom(m_folder, start))) {
            const QString path = start + (start.endsWith('/') ? "" : "/") + below;
            if ((depthOption < 0 || below.count('/') < arguments.value(depthOption + 1).toInt()) && passes(path))
                found.append(path);
        }
    }
    return asLines(found);
}

std::optional<QString> ShellSession::filterText(const QString& program, const QStringList& arguments,
                                                const QString& input)
{
    const QStringList operands = operandsOf(arguments);
    const QString first = operands.value(0);
    const QString options = arguments.join(' ');
    QStringList lines = input.split('\n', Qt::SkipEmptyParts);
    if (program == "sort" || program == "uniq")
        return asLines(sortedUnique(lines));
    if (program == "head" || program == "tail") {
        const int count = m_reading.match(R"(\d+)", options + " 10").captured().toInt();
        return asLines(program == "head" ? lines.mid(0, count)
                                         : lines.mid(std::max<qsizetype>(0, lines.size() - count)));
    }
    if (program == "tr" && arguments.contains("-d"))
        return QString(input).removeIf(
            [set = QSet<QChar>(first.begin(), first.end())](QChar c) { return set.contains(c); });
    if (program == "tr" && first.size() > 2)
        return first.contains("lower") || first.contains("a-z") ? input.toUpper() : input.toLower();
    if (program == "grep" && !input.isEmpty()) {
        const QString pattern = (hasLetterOption(arguments, 'i') ? "(?i)" : "") + extendedPattern(first, arguments);
        QStringList found;
        for (const QString& line : std::as_const(lines)) {
            if (const auto match = m_reading.match(pattern, line); match.hasMatch() != hasLetterOption(arguments, 'v'))
                found.append(hasLetterOption(arguments, 'o') ? match.captured() : line);
        }
        m_succeeded = !found.isEmpty();
        if (arguments.contains("-c"))
            return QString::number(found.size()) + '\n';
        return hasLetterOption(arguments, 'q') ? QString() : asLines(found);
    }
    if (program == "sed" && first.size() > 3 && first.startsWith('s')) {
        const QStringList parts = first.split(first[1]);
        const QString pattern = extendedPattern(parts[1], arguments);
        QStringList changed;
        for (const QString& line : std::as_const(lines)) {
            const QRegularExpressionMatch match = m_reading.match(pattern, line);
            m_reading.budget().spend(line.size() * parts.value(2).size());
            if (match.hasMatch() && parts.value(3).contains('g'))
                changed.append(QString(line).replace(match.regularExpression(), parts.value(2)));
            else if (match.hasMatch())
                changed.append(line.left(match.capturedStart()) +
                               parts.value(2).replace("\\1", match.captured(1)).replace("\\2", match.captured(2)) +
                               line.mid(match.capturedEnd()));
            else if (!arguments.contains("-n"))
                changed.append(line);
        }
        return asLines(changed);
    }
    const QRegularExpressionMatch field = program == "cut" || program == "awk"
                                              ? m_reading.match(R"((?:-f ?|^\{ ?print \$)(\d+)(?: |\}|$))", options)
                                              : QRegularExpressionMatch();
    if (!field.hasMatch())
        return std::nullopt;
    const QString separator =
        program == "awk" ? " " : m_reading.match("-d(?| (.)(?: |$)|(.))", options + " -d\t").captured(1);
    const int index = field.captured(1).toInt() - 1;
    return asLines(mapped(lines, [&](const QString& line) {
        return (program == "awk" ? line.simplified() : line).section(separator, index, index);
    }));
}

} // namespace portside
