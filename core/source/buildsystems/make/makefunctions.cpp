// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "makevariables.h"

namespace portside {
namespace {

/// Control functions expand their own arguments. File functions apply to each word of their one argument.
enum class MakeFunctionKind { Control, Text, File };

struct MakeFunction {
    MakeFunctionKind kind;
    /// The last argument takes any further commas.
    int mostArguments;
};

const QHash<QString, MakeFunction>& makeFunctions()
{
    using enum MakeFunctionKind;
    constexpr int any = 1000;
    // clang-format off
    static const QHash<QString, MakeFunction> functions{
        {"if", {Control, 3}}, {"or", {Control, any}}, {"and", {Control, any}}, {"foreach", {Control, 3}},
        {"call", {Control, any}}, {"eval", {Control, 1}}, {"value", {Control, 1}}, {"origin", {Control, 1}},
        {"flavor", {Control, 1}}, {"shell", {Control, 1}}, {"error", {Control, 1}}, {"warning", {Control, 1}},
        {"info", {Control, 1}}, {"file", {Control, 2}},
        {"subst", {Text, 3}}, {"patsubst", {Text, 3}}, {"strip", {Text, 1}}, {"findstring", {Text, 2}},
        {"filter", {Text, 2}}, {"filter-out", {Text, 2}}, {"sort", {Text, 1}}, {"word", {Text, 2}},
        {"wordlist", {Text, 3}}, {"words", {Text, 1}}, {"firstword", {Text, 1}}, {"lastword", {Text, 1}},
        {"addprefix", {Text, 2}}, {"addsuffix", {Text, 2}}, {"join", {Text, 2}},
        {"dir", {File, 1}}, {"notdir", {File, 1}}, {"suffix", {File, 1}}, {"basename", {File, 1}},
        {"wildcard", {File, 1}}, {"realpath", {File, 1}}, {"abspath", {File, 1}}};
    // clang-format on
    return functions;
}

} // namespace

std::optional<QString> MakeVariables::callFunction(const QString& name, QStringView argumentText)
{
    const auto function = makeFunctions().constFind(name);
    if (function == makeFunctions().cend())
        return std::nullopt;
    const QList<QStringView> arguments = splitMakeArguments(argumentText, function->mostArguments);
    if (function->kind == MakeFunctionKind::Control)
        return callControlFunction(name, arguments);
    const QStringList values = mapped(arguments, [this](QStringView argument) { return expand(argument); });
    if (function->kind == MakeFunctionKind::Text)
        return callTextFunction(name, values);
    QStringList results;
    for (const QString& word : makeWords(values.first())) {
        results.append(callFileFunction(name, word));
        m_reading.budget().spendOnText(results.last().size());
    }
    return results.join(' ').simplified();
}

QString MakeVariables::callControlFunction(const QString& name, const QList<QStringView>& arguments)
{
    const QString first = expand(arguments.first()).trimmed();
    if (name == "if")
        return expand(arguments.value(first.isEmpty() ? 2 : 1));
    if (name == "or" || name == "and") {
        QString result = first;
        for (qsizetype index = 1; index < arguments.size() && result.isEmpty() == (name == "or"); ++index)
            result = expand(arguments[index]).trimmed();
        return result;
    }
    if (name == "foreach") {
        QStringList results;
        for (const QString& word : makeWords(expand(arguments.value(1)))) {
            const Scope scope(*this, {{first, {word}}});
            results.append(expand(arguments.value(2)));
        }
        return results.join(' ');
    }
    if (name == "shell")
        return outputOf(first);
    if (name == "eval")
        m_evaluate(first);
    if (name == "file" && first.startsWith('<'))
        return m_reading.read(pathFrom(m_folder, first.mid(1).trimmed())).value_or(QString()).trimmed();

    const std::optional<MakeVariable> variable = find(first);
    if (name == "call" && variable) {
        // The parameters of an outer call are hidden.
        Table parameters{{"0", {first}}};
        for (qsizetype index = 1; index < arguments.size() || find(QString::number(index)); ++index)
            parameters.insert(QString::number(index), {expand(arguments.value(index))});
        const Scope scope(*this, parameters);
        return variable->isRecursive ? expand(variable->value) : variable->value;
    }
    static const QStringList origins{"default", "environment", "file", "command line", "override", "automatic"};
    if (name == "origin")
        return variable ? origins[int(variable->origin)] : "undefined";
    if (name == "flavor")
        return !variable ? "undefined" : variable->isRecursive ? "recursive" : "simple";
    // An `$(error)` is passed over, as it is usually about something that only the real machine has.
    return name == "value" && variable ? variable->value : QString();
}

QString MakeVariables::callTextFunction(const QString& name, const QStringList& arguments)
{
    const QString& first = arguments.first();
    const QString second = arguments.value(1);
    if (name == "subst") {
        QString text = arguments.value(2);
        m_reading.budget().spendOnText(text.count(first) * second.size());
        return first.isEmpty() ? text + second : text.replace(first, second);
    }
    if (name == "findstring")
        return second.contains(first) ? first : QString();

    QStringList words = makeWords(arguments.last());
    m_reading.budget().spend(words.size());
    if (name == "words")
        return QString::number(words.size());
    if (name == "firstword" || name == "lastword" || name == "word")
        return words.value(name == "word" ? first.toInt() - 1LL : name == "lastword" ? words.size() - 1 : 0);
    if (name == "wordlist") {
        words = words.mid(0, std::max(0, second.toInt())).mid(std::max(1, first.toInt()) - 1);
    } else if (name == "sort") {
        words = sortedUnique(words);
    } else if (name == "filter" || name == "filter-out") {
        const QStringList patterns = makeWords(first);
        const QSet<QString> plain(patterns.begin(), patterns.end());
        const QStringList withPercent = patterns.filter("%");
        m_reading.budget().spend(words.size() * withPercent.size() / 4);
        words.removeIf([&](const QString& word) {
            const auto fits = [&](const QString& pattern) { return stemOf(pattern, word).has_value(); };
            return (plain.contains(word) || std::ranges::any_of(withPercent, fits)) != (name == "filter");
        });
    } else if (name == "join") {
        const QStringList starts = makeWords(first);
        words.resize(std::max(words.size(), starts.size()));
        for (qsizetype index = 0; index < starts.size(); ++index)
            words[index].prepend(starts[index]);
    } else if (name != "strip") {
        const QString pattern = name == "patsubst" ? first.trimmed() : "%";
        m_reading.budget().spendOnText(words.size() * (name == "patsubst" ? second : first).size());
        for (QString& word : words) {
            if (name != "patsubst")
                word = name == "addprefix" ? first + word : word + first;
            else if (const std::optional<QString> stem = stemOf(pattern, word))
                word = pattern.contains('%') ? withStem(second, *stem) : second;
        }
    }
    return words.join(' ');
}

QString MakeVariables::callFileFunction(const QString& name, const QString& word)
{
    const qsizetype slash = word.lastIndexOf('/');
    const qsizetype dot = word.lastIndexOf('.') > slash ? word.lastIndexOf('.') : word.size();
    if (name == "dir")
        return slash < 0 ? "./" : word.left(slash + 1);
    if (name == "notdir")
        return fileNameOf(word);
    if (name == "suffix" || name == "basename")
        return name == "suffix" ? word.mid(dot) : word.left(dot);
    if (name == "wildcard")
        return m_reading.glob(m_folder, QString(word).replace("**", "*")).join(' ');
    const QString path = pathFrom(m_folder, word);
    return name == "abspath" || m_reading.exists(path) ? path : QString();
}

} // namespace portside
