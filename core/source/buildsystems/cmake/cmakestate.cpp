// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakestate.h"

#include "core/base/util/files.h"
#include "core/source/buildsystems/shell/buildreading.h"

namespace portside {

CMakeState::CMakeState(CMakeSources& files, const QString& topFile)
    : sources(files), description{.topFile = topFile, .listsAllSources = true}
{
    directory = &directories.emplace_back(
        CMakeDirectory{files.tree().absolutePath(folderOf(topFile)), buildFolderOf(files.tree(), topFile)});
}

void CMakeState::charge(qsizetype cost)
{
    // A list of one-letter items takes many times the memory of its text, so one value has a limit of its own.
    constexpr qsizetype largestStep = 8'000'000;
    if (cost > std::min(largestStep, m_budget))
        throw CMakeLimitReached();
    m_budget -= cost;
    sources.charge(cost);
}

CMakeState::Variable CMakeState::visible(const QString& name) const
{
    for (qsizetype depth = std::ssize(m_scopes); depth > 0; --depth) {
        const auto& scope = m_scopes[depth - 1];
        if (const auto found = scope.constFind(name); found != scope.constEnd())
            return *found;
    }
    return {};
}

std::optional<QString> CMakeState::find(const QString& name)
{
    const Variable variable = visible(name);
    isGuessing |= variable.isGuess || (!variable.value && m_guessedInCache.contains(name));
    const std::optional<QString> found =
        variable.value || !cache.contains(name) ? variable.value : std::optional(cache.value(name));
    charge(found ? found->size() : 0);
    return found;
}

void CMakeState::set(const QString& name, const std::optional<QString>& value)
{
    constexpr int overhead = 40;
    charge(overhead + (value ? value->size() : 0));
    m_scopes.back().insert(name, {value, isGuessing});
}

void CMakeState::setInParent(const QString& name, const std::optional<QString>& value)
{
    if (m_scopes.size() < 2)
        return;
    // The current scope goes on seeing the earlier value.
    m_scopes.back().insert(name, visible(name));
    m_scopes[m_scopes.size() - 2].insert(name, {value, isGuessing});
}

void CMakeState::setInCache(const QString& name, const QString& value)
{
    cache.insert(name, value);
    if (isGuessing)
        m_guessedInCache.insert(name);
}

// This works in place, as long lists are built one item at a time.
void CMakeState::append(const QString& name, const QString& text, const QString& separator)
{
    if (!m_scopes.back().value(name).value)
        set(name, value(name));
    charge(text.size() + 1);
    Variable& own = m_scopes.back()[name];
    if (own.value && !own.value->isEmpty())
        own.value->append(separator + text);
    else
        own.value = text;
    own.isGuess |= isGuessing;
}

QString CMakeState::expand(const QString& text)
{
    charge(text.size());
    if (!text.contains('$') && !text.contains('\\'))
        return text;
    static const QHash<QChar, QString> escapes{{'n', "\n"}, {'t', "\t"}, {'r', "\r"}, {';', "\\;"}, {'\n', ""}};
    // The text so far, and then each reference that is still open, from its `$`.
    QStringList open{QString()};
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QStringView rest = QStringView(text).mid(index);
        if (rest[0] == '\\' && rest.size() > 1) {
            open.last() += escapes.value(rest[1], rest[1]);
            ++index;
        } else if (rest.startsWith(u"${") || rest.startsWith(u"$ENV{") || rest.startsWith(u"$CACHE{")) {
            open.append(rest.left(rest.indexOf('{') + 1).toString());
            index += open.last().size() - 1;
        } else if (rest[0] == '}' && open.size() > 1) {
            const QString reference = open.takeLast();
            const QString name = reference.section('{', 1);
            // The environment holds only what the CMake code itself put there.
            const QString found =
                reference[1] == '{' ? value(name) : cache.value(reference[1] == 'E' ? "ENV{" + name + '}' : name);
            charge(found.size() + open.last().size() / 64);
            open.last() += found;
        } else {
            open.last() += rest[0];
        }
    }
    charge(open.first().size());
    return open.first();
}

QList<CMakeArgument> CMakeState::expand(const QList<CMakeArgument>& arguments)
{
    constexpr int costOfItem = 30;
    QList<CMakeArgument> expanded;
    for (const CMakeArgument& argument : arguments) {
        const QString text = argument.kind == CMakeArgument::Kind::Bracket ? argument.text : expand(argument.text);
        charge(costOfItem * (text.count(';') + 1) + text.size());
        if (argument.kind != CMakeArgument::Kind::Unquoted) {
            expanded.append({text, argument.kind});
            continue;
        }
        for (const QString& item : splitCMakeList(text))
            expanded.append({item});
    }
    return expanded;
}

QRegularExpression CMakeState::regex(const QString& pattern)
{
    constexpr int costOfCompiling = 1000;
    charge(costOfCompiling);
    if (!m_regexes.contains(pattern)) {
        const QRegularExpression expression("(*LIMIT_MATCH=200000)" + patternOfCMakeRegex(pattern));
        m_regexes.insert(pattern, expression.isValid() ? expression : QRegularExpression("(?!)"));
    }
    return m_regexes.value(pattern);
}

void CMakeState::setMatches(const QRegularExpressionMatch& match)
{
    constexpr int lastGroup = 9;
    const int before = visible("CMAKE_MATCH_COUNT").value.value_or("0").toInt();
    for (int group = 0; group <= std::min(lastGroup, std::max(before, match.lastCapturedIndex())); ++group)
        set("CMAKE_MATCH_" + QString::number(group), match.captured(group));
    set("CMAKE_MATCH_COUNT", QString::number(std::max(0, match.lastCapturedIndex())));
}

QString CMakeState::sourcePath(const QString& path) const
{
    return pathFrom(directory->source, path);
}

QString CMakeState::binaryPath(const QString& path) const
{
    return pathFrom(directory->binary, path);
}

bool CMakeState::isFile(const QString& path) const
{
    return description.generatedFiles.contains(path) || originals.contains(path) || sources.isFile(path);
}

void CMakeState::noteInput(const QString& path)
{
    const std::optional<QString> relative = sources.relativePath(path);
    if (relative && !relative->isEmpty() && !description.generatedFiles.contains(path))
        description.filesRead.append(*relative);
}

std::optional<QString> CMakeState::read(const QString& path)
{
    const QString original = originals.value(path, path);
    noteInput(original);
    const std::optional<QString> text = description.generatedFiles.contains(original)
                                            ? QString::fromUtf8(description.generatedFiles[original])
                                            : sources.read(original);
    charge(text ? text->size() : 0);
    isGuessing |= !text;
    return text;
}

void CMakeState::write(const QString& path, const QString& text)
{
    charge(text.size());
    if (sources.relativePath(path))
        description.generatedFiles.insert(path, text.toUtf8());
}

CMakeTarget* CMakeState::target(const QString& name)
{
    return targetsByName.value(name);
}

CMakeTarget& CMakeState::addTarget(const QString& name, const QString& type, bool compiles)
{
    static const QStringList initialised{
        "C_STANDARD",     "CXX_STANDARD", "CUDA_STANDARD",      "HIP_STANDARD",
        "CXX_EXTENSIONS", "C_EXTENSIONS", "CUDA_ARCHITECTURES", "CUDA_SEPARABLE_COMPILATION"};
    constexpr int costOfTarget = 2000;
    charge(costOfTarget);
    CMakeTarget& added = targets.emplace_back(CMakeTarget{
        name,
        directory,
        {{"NAME", name}, {"TYPE", type}, {"SOURCE_DIR", directory->source}, {"BINARY_DIR", directory->binary}},
        compiles});
    targetsByName.insert(name, &added);
    appendProperty(directory->properties, "BUILDSYSTEM_TARGETS", {name});
    if (!compiles)
        return added;
    const bool wasGuessing = isGuessing;
    for (const QString& property : initialised) {
        if (const std::optional<QString> initial = find("CMAKE_" + property))
            added.properties.insert(property, *initial);
    }
    isGuessing = wasGuessing;
    for (const char* property : {"INCLUDE_DIRECTORIES", "COMPILE_OPTIONS", "LINK_LIBRARIES"})
        appendProperty(added.properties, property, {directory->properties.value(property)});
    if (isOn("CMAKE_INCLUDE_CURRENT_DIR_IN_INTERFACE"))
        appendProperty(added.properties, "INTERFACE_INCLUDE_DIRECTORIES", {directory->binary, directory->source});
    return added;
}

void CMakeState::appendProperty(CMakeProperties& properties, const QString& name, const QStringList& items, bool before)
{
    const QString text = items.join(';');
    charge(text.size() + 1);
    if (text.isEmpty())
        return;
    QString& property = properties[name];
    if (property.isEmpty())
        property = text;
    else if (before)
        property.prepend(text + ';');
    else
        property.append(';' + text);
}

QHash<QString, QStringList> argumentsByKeyword(const QStringList& arguments, const QStringList& keywords)
{
    QHash<QString, QStringList> groups;
    QString keyword;
    for (const QString& argument : arguments) {
        if (keywords.contains(argument))
            groups[keyword = argument];
        else
            groups[keyword].append(argument);
    }
    return groups;
}

} // namespace portside
