// SPDX-License-Identifier: GPL-3.0-or-later
#include "shellsession.h"

#include "core/base/util/slices.h"

namespace portside {
namespace {

// The index of the last character of the escape, quotation or substitution at `at`, or `at` for a plain character.
qsizetype endOfQuotation(const QString& text, qsizetype at)
{
    QString closers;
    for (; at < text.size(); ++at) {
        const QChar c = text[at];
        const QChar closer = closers.isEmpty() ? QChar() : closers.back();
        const QChar next = at + 1 < text.size() ? text[at + 1] : QChar();
        if (!closers.isEmpty() && c == closer)
            closers.chop(1);
        else if (closer == '\'')
            continue;
        else if (c == '\\')
            ++at;
        else if (c == '$' && (next == '(' || next == '{'))
            closers += text[++at] == '(' ? ')' : '}';
        else if (c == '"' || c == '`' || (c == '\'' && closer != '"'))
            closers += c;
        else if (c == '(' && closer == ')')
            closers += ')';
        if (closers.isEmpty())
            break;
    }
    return std::min(at, text.size() - 1);
}

// Words keep their quotes. A line break becomes a semicolon.
QStringList shellTokens(QString script)
{
    static const QRegularExpression operation(R"(&&|\|\||\d?[<>]&[\d-]|[\d&]?>>?|<+|[;&|()\n])");
    script.remove("\\\n");
    QStringList tokens;
    for (qsizetype at = 0; at < script.size();) {
        const qsizetype start = at;
        const bool isRedirection =
            script[at] >= '0' && script[at] <= '9' && QStringView(script).mid(at + 1).startsWith('>');
        if (isRedirection || QStringView(u";&|()<>\n").contains(script[at])) {
            tokens.append(operation.match(wholeCharactersOf(script, at, 4)).captured());
            at += std::max<qsizetype>(1, tokens.last().size());
            tokens.last().replace('\n', ';');
        } else if (script[at].isSpace()) {
            ++at;
        } else if (script[at] == '#') {
            while (at < script.size() && script[at] != '\n')
                ++at;
        } else {
            while (at < script.size() && !script[at].isSpace() && !QStringView(u";&|()<>").contains(script[at]))
                at = endOfQuotation(script, at) + 1;
            tokens.append(script.mid(start, at - start));
        }
    }
    return tokens;
}

bool endsCommand(const QString& token)
{
    static const QSet<QString> tokens{"", ";", "&", "&&", "||", "|", "(", ")"};
    return tokens.contains(token);
}

} // namespace

ShellSession::ShellSession(BuildReading& reading, QString folder, QHash<QString, QString> variables,
                           ProgramHandler handler)
    : m_reading(reading), m_folder(std::move(folder)), m_variables(std::move(variables)), m_handler(std::move(handler))
{
}

QString ShellSession::run(const QString& script)
{
    m_reading.budget().spendOnText(script.size());
    m_tokens = shellTokens(script);
    QString output;
    for (m_next = 0; m_next < m_tokens.size(); ++m_next)
        output += runList(true);
    return output;
}

bool ShellSession::accept(const char* text)
{
    const bool matches = token() == text;
    m_next += matches ? 1 : 0;
    return matches;
}

QString ShellSession::runList(bool isActive, const QString& input)
{
    static const QSet<QString> closers{"", ")", "}", "then", "elif", "else", "fi", "do", "done"};
    QString output;
    while (!closers.contains(token())) {
        if (accept(";") || accept("&"))
            continue;
        bool runs = isActive && !m_hasExited;
        if (accept("&&"))
            runs &= m_succeeded;
        else if (accept("||"))
            runs &= !m_succeeded;
        output += runPipeline(runs, input);
    }
    return output;
}

QString ShellSession::runPipeline(bool isActive, QString text)
{
    const bool isNegated = accept("!");
    do
        text = runCommand(isActive, text);
    while (accept("|"));
    m_succeeded ^= isActive && isNegated;
    m_reading.budget().spendOnText(text.size());
    return text;
}

QString ShellSession::runCommand(bool isActive, const QString& input)
{
    const StepBudget::Level level(m_reading.budget());
    QString output;
    if (accept("if"))
        return runIf(isActive);
    if (accept("for"))
        return runFor(isActive);
    if (accept("while") || accept("until")) {
        runList(false);
        accept("do");
        runList(false);
        accept("done");
    } else if (accept("case")) {
        while (m_next < m_tokens.size() && !accept("esac"))
            ++m_next;
    } else if (accept("(")) {
        const QString folder = m_folder;
        const bool hadExited = m_hasExited;
        output = runList(isActive, input);
        m_folder = folder;
        m_hasExited = hadExited;
        accept(")");
    } else if (accept("{")) {
        output = runList(isActive, input);
        accept("}");
    } else {
        output = runSimpleCommand(isActive, input);
    }
    return output;
}

QString ShellSession::runIf(bool isActive)
{
    QString output;
    do {
        output += runList(isActive);
        accept("then");
        const bool isTaken = isActive && m_succeeded;
        output += runList(isTaken);
        isActive &= !isTaken;
    } while (accept("elif"));
    if (accept("else"))
        output += runList(isActive);
    accept("fi");
    m_succeeded |= isActive;
    return output;
}

QString ShellSession::runFor(bool isActive)
{
    const QString name = m_tokens.value(m_next++);
    accept("in");
    QStringList values;
    for (; !endsCommand(token()); ++m_next)
        values += isActive ? expandWord(token()) : QStringList();
    runList(false);
    accept("do");
    const qsizetype body = m_next;
    QString output = runList(false);
    for (const QString& value : std::as_const(values)) {
        m_variables.insert(name, value);
        m_next = body;
        output += runList(true);
    }
    accept("done");
    return output;
}

QString ShellSession::runSimpleCommand(bool isActive, const QString& input)
{
    static const QRegularExpression redirection(R"(^[\d&]?[<>])");
    static const QRegularExpression assignment(R"(^([A-Za-z_]\w*)=)");
    QStringList words;
    bool isRedirected = false;
    for (; !endsCommand(token()); ++m_next) {
        const QString word = token();
        m_reading.budget().spendOnText(word.size());
        if (word.contains(redirection)) {
            const bool namesFile = word.endsWith('>') || word.endsWith('<');
            isRedirected |= namesFile && word.endsWith('>') && !word.startsWith('2');
            m_next += namesFile ? 1 : 0;
        } else if (!isActive) {
            continue;
        } else if (const auto match = words.isEmpty() ? assignment.match(word) : QRegularExpressionMatch();
                   match.hasMatch()) {
            m_variables.insert(match.captured(1), expandWord(word.mid(match.capturedEnd()), false).value(0));
        } else {
            words += expandWord(word);
        }
    }
    m_succeeded |= isActive;
    const QString output = words.isEmpty() ? QString() : runProgram(words, input);
    return isRedirected ? QString() : output;
}

QString ShellSession::substitute(const QString& word, qsizetype& at)
{
    static const QRegularExpression variable(R"(^\$\{?(\w+|\?)(?::?([-=%])%?([^}]*)(?=\}))?)");
    const qsizetype start = at;
    at = endOfQuotation(word, start);
    if (word[start] == '`' || QStringView(word).mid(start).startsWith(u"$(")) {
        const qsizetype inner = start + (word[start] == '`' ? 1 : 2);
        QString output = ShellSession(m_reading, m_folder, m_variables).run(word.mid(inner, at - inner));
        while (output.endsWith('\n'))
            output.chop(1);
        return output;
    }
    const QRegularExpressionMatch match = variable.match(wholeCharactersOf(word, start, 256));
    if (!match.hasMatch())
        return "$";
    at = std::max(at, start + match.capturedEnd(1) - 1);
    const QString name = match.captured(1);
    const QString operand = match.captured(3);
    QString value = name == "?" ? (m_succeeded ? "0" : "1") : name == "PWD" ? m_folder : m_variables.value(name);
    if (match.captured(2) != "%")
        return value.isEmpty() ? operand : value;
    const qsizetype suffix = value.lastIndexOf(operand.section('*', 0, 0));
    return suffix < 0 ? value : value.left(suffix);
}

QStringList ShellSession::expandWord(const QString& word, bool splits)
{
    QStringList fields{QString()};
    bool isQuoted = false;
    QChar quote;
    for (qsizetype at = 0; at < word.size(); ++at) {
        const QChar c = word[at];
        if (c == '\\' && quote != '\'' && at + 1 < word.size() &&
            (quote.isNull() || QStringView(u"\"\\$`").contains(word[at + 1]))) {
            fields.last() += word[++at];
            splits &= word[at] != '*';
        } else if ((c == '"' || c == '\'') && (quote.isNull() || quote == c)) {
            quote = quote.isNull() ? c : QChar();
            isQuoted = true;
        } else if ((c == '$' || c == '`') && quote != '\'') {
            const QString value = substitute(word, at);
            m_reading.budget().spend(value.size() / 2);
            QStringList parts =
                quote.isNull() && splits ? QString(value).replace('\n', ' ').split(' ') : QStringList{value};
            fields.last() += parts.takeFirst();
            fields += parts;
        } else {
            fields.last() += c;
            splits &= quote.isNull() || c != '*';
        }
    }
    QStringList words;
    for (const QString& field : std::as_const(fields)) {
        const bool isPattern = splits && !field.startsWith('-') && (field.contains('*') || field.contains('?'));
        if (const QStringList paths = isPattern ? m_reading.glob(m_folder, field) : QStringList(); !paths.isEmpty())
            words += paths;
        else if (!field.isEmpty() || (isQuoted && fields.size() == 1))
            words.append(field);
    }
    return words;
}

} // namespace portside
