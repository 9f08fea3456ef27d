// SPDX-License-Identifier: GPL-3.0-or-later
#include "makevariables.h"

#include "core/source/buildsystems/shell/shellsession.h"

#include <QScopeGuard>

namespace portside {
namespace {

// The index of the bracket that closes the one at `open`, or the size of the text.
qsizetype closingBracket(QStringView text, qsizetype open)
{
    const char16_t* characters = text.utf16();
    const char16_t closer = characters[open] == '(' ? ')' : '}';
    const qsizetype size = text.size();
    qsizetype at = open;
    for (int depth = 0; at < size; ++at) {
        depth += int(characters[at] == characters[open]) - int(characters[at] == closer);
        if (depth == 0)
            break;
    }
    return at;
}

bool opensReference(QStringView text, qsizetype at)
{
    return text[at] == '$' && at + 1 < text.size() && (text[at + 1] == '(' || text[at + 1] == '{');
}

} // namespace

MakeVariables::MakeVariables(BuildReading& reading, QString folder, std::function<void(const QString&)> evaluate)
    : m_reading(reading), m_folder(std::move(folder)), m_evaluate(std::move(evaluate))
{
}

std::optional<MakeVariable> MakeVariables::find(const QString& name) const
{
    for (qsizetype index = m_scopes.size() - 1; index >= 0; --index) {
        if (const auto found = m_scopes[index].constFind(name); found != m_scopes[index].cend())
            return *found;
    }
    return std::nullopt;
}

QString MakeVariables::valueOf(const QString& name)
{
    const MakeVariable variable = find(name).value_or(MakeVariable());
    if (!variable.isRecursive)
        return variable.value;
    // Make stops at a variable that refers to itself.
    if (m_expanding.contains(name))
        return {};
    m_expanding.insert(name);
    const auto afterwards = qScopeGuard([&] { m_expanding.remove(name); });
    return expand(variable.value);
}

void MakeVariables::assign(const MakeAssignment& assignment, Reach reach)
{
    const std::optional<MakeVariable> old = find(assignment.name);
    const QString& operation = assignment.operation;
    if (old &&
        (operation == "?=" || (old->origin > assignment.origin && old->origin != MakeVariable::Origin::Automatic)))
        return;
    MakeVariable variable{assignment.value, true, assignment.origin};
    if (operation == "+=" && old) {
        variable.isRecursive = old->isRecursive;
        variable.value = old->value + (old->value.isEmpty() ? "" : " ") +
                         (old->isRecursive ? assignment.value : expand(assignment.value));
    } else if (operation == ":=" || operation == "!=") {
        variable.isRecursive = false;
        variable.value = operation == "!=" ? outputOf(expand(assignment.value)) : expand(assignment.value);
    }
    // The old value is freed, so a long list that grows word by word costs little.
    m_reading.budget().spendOnText(operation == "+=" ? assignment.value.size() + variable.value.size() / 32
                                                     : variable.value.size());
    (reach == Reach::Global ? m_scopes.first() : m_scopes.last()).insert(assignment.name, variable);
}

QString MakeVariables::outputOf(const QString& command)
{
    static const QRegularExpression listsSources(R"(\*\.(cu|c|cc|cpp)\b|(?i:sources?|srcs?)\w*\.(sh|py)\b)");
    const QString output = ShellSession(m_reading, m_folder).run(command).simplified();
    if (output.isEmpty() && command.contains(listsSources))
        m_reading.markIncomplete();
    return output;
}

QString MakeVariables::expand(QStringView text)
{
    const StepBudget::Level level(m_reading.budget());
    m_reading.budget().spendOnText(text.size());
    QString result;
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype dollar = text.indexOf('$', at);
        if (dollar < 0 || dollar + 1 == text.size())
            return result.append(text.mid(at));
        result += text.mid(at, dollar - at);
        QString value;
        if (opensReference(text, dollar)) {
            at = closingBracket(text, dollar + 1) + 1;
            value = expandReference(text.mid(dollar + 2, at - dollar - 3));
        } else {
            at = dollar + 2;
            value = text[dollar + 1] == '$' ? "$" : valueOf(text[dollar + 1]);
        }
        m_reading.budget().spendOnText(value.size());
        result += value;
    }
    return result;
}

QString MakeVariables::expandReference(QStringView reference)
{
    const qsizetype space = std::ranges::find_if(reference, [](QChar c) { return c.isSpace(); }) - reference.begin();
    if (space < reference.size()) {
        qsizetype arguments = space;
        while (arguments < reference.size() && reference[arguments].isSpace())
            ++arguments;
        if (const auto result = callFunction(reference.left(space).toString(), reference.mid(arguments)))
            return *result;
    }
    const QString name = expand(reference);
    const qsizetype colon = name.indexOf(':');
    const qsizetype equals = name.indexOf('=', colon + 1);
    if (colon < 0 || equals < 0)
        return valueOf(name);
    const QString from = name.mid(colon + 1, equals - colon - 1);
    const QString prefix = from.contains('%') ? "" : "%";
    return callTextFunction("patsubst", {prefix + from, prefix + name.mid(equals + 1), valueOf(name.left(colon))});
}

QStringList makeWords(const QString& text)
{
    return text.simplified().split(' ', Qt::SkipEmptyParts);
}

std::optional<QString> stemOf(const QString& pattern, const QString& word)
{
    // Tested first, so that a long pattern is not searched again for each of many short words.
    const qsizetype size = word.size() - pattern.size() + 1;
    if (size < 0)
        return std::nullopt;
    const qsizetype percent = pattern.indexOf('%');
    if (percent < 0)
        return pattern == word ? std::optional(QString()) : std::nullopt;
    if (!word.startsWith(QStringView(pattern).left(percent)) || !word.endsWith(QStringView(pattern).mid(percent + 1)))
        return std::nullopt;
    return word.mid(percent, size);
}

QString withStem(QString pattern, const QString& stem)
{
    const qsizetype percent = pattern.indexOf('%');
    return percent < 0 ? pattern : pattern.replace(percent, 1, stem);
}

qsizetype indexOutsideReferences(QStringView text, QStringView characters, qsizetype from)
{
    for (qsizetype at = from; at < text.size(); ++at) {
        if (opensReference(text, at))
            at = closingBracket(text, at + 1);
        else if (characters.contains(text[at]))
            return at;
    }
    return -1;
}

QList<QStringView> splitMakeArguments(QStringView text, qsizetype most)
{
    QList<QStringView> parts;
    qsizetype start = 0;
    for (qsizetype at = 0; parts.size() + 1 < most && (at = indexOutsideReferences(text, u",(", at)) >= 0; ++at) {
        if (text[at] == '(') {
            at = closingBracket(text, at);
        } else {
            parts.append(text.mid(start, at - start));
            start = at + 1;
        }
    }
    return parts << text.mid(start);
}

} // namespace portside
