// SPDX-License-Identifier: GPL-3.0-or-later
#include "makefile.h"

#include "core/base/util/files.h"
#include "core/base/util/slices.h"

#include <QScopeGuard>

namespace portside {
namespace {

// A continued line keeps its backslash and line break, which a recipe passes to the shell.
QStringList logicalLines(const QString& text)
{
    QStringList lines;
    bool isContinued = false;
    for (const QString& line : text.split('\n')) {
        if (isContinued)
            lines.last() += '\n' + line;
        else
            lines.append(line);
        const auto backslashes = std::find_if(line.crbegin(), line.crend(), [](QChar c) { return c != '\\'; });
        isContinued = (backslashes - line.crbegin()) % 2 == 1;
    }
    return lines;
}

QString joinedLine(const QString& line)
{
    static const QRegularExpression continuation(R"([ \t]?\\\n[ \t]*)");
    return line.contains('\n') ? QString(line).replace(continuation, " ") : line;
}

// Spaces before a comment stay, as they are part of a variable's value.
QString statementOf(const QString& rawLine)
{
    QString line = joinedLine(rawLine);
    qsizetype hash = -1;
    while ((hash = indexOutsideReferences(line, u"#", hash + 1)) > 0 && line[hash - 1] == '\\') {
    }
    line.truncate(hash < 0 ? line.size() : hash);
    line.replace("\\#", "#");
    return line.mid(std::ranges::find_if(line, [](QChar c) { return !c.isSpace(); }) - line.begin());
}

std::pair<QString, QString> firstWordAndRest(const QString& line)
{
    const qsizetype end = std::ranges::find_if(line, [](QChar c) { return c.isSpace() || c == '('; }) - line.begin();
    return {line.left(end), line.mid(end).trimmed()};
}

// Returns the lines up to the matching `endef`, and moves `index` there.
QString bodyOfDefine(const QStringList& lines, qsizetype& index)
{
    QStringList body;
    for (int depth = 1; ++index < lines.size();) {
        const QString word =
            lines[index].startsWith('\t') ? QString() : firstWordAndRest(statementOf(lines[index])).first;
        depth += int(word == "define") - int(word == "endef");
        if (depth == 0)
            break;
        body.append(joinedLine(lines[index]));
    }
    return body.join('\n');
}

} // namespace

Makefile::Makefile(BuildReading& reading, const QString& folder)
    : m_reading(reading), m_folder(folder),
      m_variables(reading, folder, [this](const QString& text) { readText(text); })
{
    static const QList<std::pair<QString, QString>> defaults{{"CC", "cc"},
                                                             {"CXX", "g++"},
                                                             {"CPP", "$(CC) -E"},
                                                             {"AR", "ar"},
                                                             {"RM", "rm -f"},
                                                             {"MAKE", "make"},
                                                             {"MAKE_VERSION", "4.3"},
                                                             {"SHELL", "/bin/sh"},
                                                             {"OUTPUT_OPTION", "-o $@"},
                                                             {"COMPILE.c", "$(CC) $(CFLAGS) $(CPPFLAGS) -c"},
                                                             {"COMPILE.cc", "$(CXX) $(CXXFLAGS) $(CPPFLAGS) -c"},
                                                             {"COMPILE.cpp", "$(COMPILE.cc)"},
                                                             {"LINK.c", "$(CC) $(CFLAGS) $(CPPFLAGS) $(LDFLAGS)"},
                                                             {"LINK.cc", "$(CXX) $(CXXFLAGS) $(CPPFLAGS) $(LDFLAGS)"},
                                                             {"LINK.cpp", "$(LINK.cc)"},
                                                             {"LINK.o", "$(CC) $(LDFLAGS)"}};
    for (const auto& [name, value] : defaults)
        m_variables.assign({name, "=", value, MakeVariable::Origin::Default});
    for (const char* name : {"CURDIR", "PWD"})
        m_variables.assign({name, "=", QString(folder).replace('$', "$$"), MakeVariable::Origin::Default});
}

void Makefile::load(const QString& path)
{
    include(path);
    addImplicitRules();
}

bool Makefile::include(const QString& path)
{
    const QString absolute = pathFrom(m_folder, path);
    // A file that includes itself without a guard would never end.
    if (m_openFiles.count(absolute) > 1)
        return true;
    const std::optional<QString> text = m_reading.read(absolute);
    if (!text)
        return false;
    m_variables.assign({"MAKEFILE_LIST", "+=", path});
    m_openFiles.append(absolute);
    const auto afterwards = qScopeGuard([this] { m_openFiles.removeLast(); });
    readText(*text);
    return true;
}

void Makefile::readText(const QString& text)
{
    static const QRegularExpression define(
        R"(^((?:(?:override|export)\s+)*)define\s+([^=]*[^\s:+?=])\s*([:+?]*=)?\s*$)");
    const StepBudget::Level level(m_reading.budget());
    const QStringList lines = logicalLines(text);
    QList<Branch> branches;
    OpenRule open;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        m_reading.budget().spend(2);
        const bool isActive = branches.isEmpty() || branches.last().isActive;
        if (lines[index].startsWith('\t') && !open.rules.isEmpty()) {
            if (isActive)
                open.recipe.append(lines[index].mid(1));
            continue;
        }
        const QString line = statementOf(lines[index]);
        if (line.isEmpty() || readConditional(line, branches))
            continue;
        const QRegularExpressionMatch definition = define.match(line);
        const QString body = definition.hasMatch() ? bodyOfDefine(lines, index) : QString();
        if (!isActive)
            continue;
        close(open);
        if (definition.hasMatch()) {
            const QString operation = definition.captured(3).isEmpty() ? "=" : definition.captured(3);
            if (auto assignment = assignmentIn(definition.captured(1) + definition.captured(2) + operation)) {
                assignment->value = body;
                m_variables.assign(*assignment);
            }
        } else if (const std::optional<MakeAssignment> assignment = assignmentIn(line)) {
            m_variables.assign(*assignment);
        } else if (!readDirective(line)) {
            readRule(line, open);
        }
    }
    close(open);
}

bool Makefile::readConditional(const QString& line, QList<Branch>& branches)
{
    static const QSet<QString> directives{"ifeq", "ifneq", "ifdef", "ifndef"};
    auto [word, rest] = firstWordAndRest(line);
    if (word == "endif" || word == "else") {
        if (branches.isEmpty())
            return true;
        if (word == "endif") {
            branches.removeLast();
            return true;
        }
        std::tie(word, rest) = firstWordAndRest(rest);
    } else if (directives.contains(word)) {
        branches.append({false, !branches.isEmpty() && !branches.last().isActive});
    } else {
        return false;
    }
    m_choices.append(word + ' ' + rest);
    Branch& branch = branches.last();
    branch.isActive = !branch.isSettled && (!directives.contains(word) || isTrue(word, rest));
    branch.isSettled |= branch.isActive;
    return true;
}

bool Makefile::isTrue(const QString& directive, const QString& condition)
{
    static const QRegularExpression quoted(R"(^(["'])(.*?)\1\s*(["'])(.*)\3$)");
    if (directive.endsWith("def")) {
        const std::optional<MakeVariable> variable = m_variables.find(m_variables.expand(condition).trimmed());
        return (variable && !variable->value.isEmpty()) == (directive == "ifdef");
    }
    const QRegularExpressionMatch match = quoted.match(condition);
    const QList<QStringView> sides =
        match.hasMatch() ? QList{match.capturedView(2), match.capturedView(4)}
                         : splitMakeArguments(QStringView(condition).mid(1, condition.lastIndexOf(')') - 1), 2);
    const QString left = m_variables.expand(sides.value(0).trimmed());
    return (left == m_variables.expand(sides.value(1).trimmed())) == (directive == "ifeq");
}

std::optional<MakeAssignment> Makefile::assignmentIn(QString line)
{
    static const QRegularExpression modifiers(R"(^((override|export|private)\s+(?![:+?!]*=))+)");
    static const QRegularExpression operation(R"(^(:{1,3}=|=))");
    const QString prefix = modifiers.match(line).captured();
    line.remove(0, prefix.size());
    qsizetype start = indexOutsideReferences(line, u":=");
    const qsizetype size = start <= 0 ? 0 : operation.match(wholeCharactersOf(line, start, 4)).capturedLength();
    if (size == 0)
        return std::nullopt;
    const qsizetype end = start + size;
    start -= size == 1 && QStringView(u"+?!").contains(line[start - 1]) ? 1 : 0;
    const QString value = line.mid(end);
    MakeAssignment assignment{
        m_variables.expand(QStringView(line).left(start)).trimmed(), line.mid(start, end - start).right(2),
        value.mid(std::ranges::find_if(value, [](QChar c) { return !c.isSpace(); }) - value.begin()),
        prefix.contains("override") ? MakeVariable::Origin::Override : MakeVariable::Origin::File};
    if (prefix.contains("export"))
        m_exported.append(assignment.name);
    return assignment;
}

void Makefile::readInclude(const QString& names, bool isRequired)
{
    m_choices.append("include " + names);
    const QStringList included = makeWords(m_variables.expand(names));
    // A tool or the environment names a framework's rules, which compile what this makefile only lists.
    static const QRegularExpression rules(R"(^\s*\$[({](?!\w*(?i:dep))\w+[)}]\s*$)");
    if (included.isEmpty() && isRequired && names.contains(rules))
        m_reading.markIncomplete();
    for (const QString& name : included) {
        const QStringList files = m_reading.glob(m_folder, name);
        for (const QString& file : files)
            include(file);
        if (!files.isEmpty() || !isRequired || name.contains('*') || name.endsWith(".d"))
            continue;
        // Users are expected to copy such a file from the example beside it.
        const QStringList examples{".example", ".template", ".sample", ".default", ".dist"};
        if (std::ranges::any_of(examples, [&](const QString& suffix) { return include(name + suffix); }))
            continue;
        m_reading.markIncomplete();
        m_reading.note(Message::tr("%1 includes %2, which is not in the repository, so options may be missing.")
                           .with(m_reading.description().topFile, name.left(200)));
    }
}

bool Makefile::readDirective(const QString& line)
{
    const auto [word, rest] = firstWordAndRest(line);
    if (word == "include" || word == "-include" || word == "sinclude") {
        readInclude(rest, word == "include");
    } else if (word == "export") {
        m_exportsAll |= rest.isEmpty();
        m_exported += makeWords(m_variables.expand(rest));
    } else if (word == "undefine") {
        m_variables.undefine(m_variables.expand(rest));
    } else if (word == "vpath") {
        const QStringList words = makeWords(m_variables.expand(rest).replace(':', ' '));
        for (const QString& folder : words.mid(1))
            m_searchPaths.append({words.first(), folder});
    } else {
        return word == "unexport";
    }
    return true;
}

} // namespace portside
