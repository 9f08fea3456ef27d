// SPDX-License-Identifier: GPL-3.0-or-later
#include "generatorexpressions.h"

#include <QScopedValueRollback>

namespace portside {

GeneratorExpressions::GeneratorExpressions(CMakeState& state, const CMakeTarget* target, QString language)
    : m_state(state), m_target(target), m_language(std::move(language))
{
}

QString GeneratorExpressions::evaluate(const QString& text)
{
    m_state.charge(text.size() + 1);
    qsizetype position = 0;
    return text.contains("$<") ? evaluateUntil(text, position, {}) : text;
}

QString GeneratorExpressions::evaluateUntil(const QString& text, qsizetype& position, QStringView stops)
{
    constexpr int deepest = 100;
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth > deepest)
        throw CMakeLimitReached();
    QString result;
    while (position < text.size() && !stops.contains(text[position])) {
        if (QStringView(text).mid(position, 2) != u"$<") {
            result += text[position++];
            continue;
        }
        position += 2;
        const QString name = evaluateUntil(text, position, u":>");
        QStringList arguments;
        while (position < text.size()) {
            if (text[position++] == '>')
                break;
            arguments.append(evaluateUntil(text, position, u",>"));
        }
        const QString value = apply(name, arguments);
        m_state.charge(value.size());
        result += value;
    }
    return result;
}

std::optional<bool> GeneratorExpressions::test(const QString& name, const QStringList& arguments)
{
    const QString first = arguments.value(0);
    const QString second = arguments.value(1);
    if (name == "BOOL")
        return !isCMakeFalse(first);
    if (name == "AND" || name == "NOT")
        return !arguments.contains(name == "AND" ? "0" : "1");
    if (name == "OR")
        return arguments.contains("1");
    if (name == "STREQUAL" || name == "EQUAL")
        return first == second;
    if (name == "IN_LIST")
        return splitCMakeList(second).contains(first);
    if (name == "TARGET_EXISTS")
        return m_state.target(first) != nullptr;
    if (name == "COMPILE_LANG_AND_ID")
        return first == m_language && arguments.contains(m_state.value("CMAKE_" + first + "_COMPILER_ID"));
    if (name.startsWith("VERSION_")) {
        const int order = compareCMakeVersions(first, second);
        return name.contains(order < 0 ? "LESS" : order > 0 ? "GREATER" : "EQUAL");
    }
    if (name == "COMPILE_FEATURES" || name == "LINK_LANGUAGE" || name == "LINK_LANG_AND_ID")
        return name == "COMPILE_FEATURES";
    return std::nullopt;
}

QString GeneratorExpressions::targetProperty(const QStringList& arguments)
{
    static const QRegularExpression transitive(
        "^(INTERFACE_)?(INCLUDE_DIRECTORIES|COMPILE_(DEFINITIONS|OPTIONS|FEATURES))$");
    const CMakeTarget* owner = arguments.size() > 1 ? m_state.target(arguments[0]) : m_target;
    const QString property = arguments.value(arguments.size() - 1);
    const QString key = owner ? owner->name + ' ' + property : QString();
    if (!owner || m_pending.contains(key))
        return {};
    m_pending.insert(key);
    const QString value = property.contains(transitive) ? withUsageRequirements(*owner, property).join(';')
                                                        : owner->properties.value(property);
    m_pending.remove(key);
    return value;
}

QString GeneratorExpressions::apply(const QString& name, const QStringList& arguments)
{
    static const QHash<QString, QString> characters{
        {"ANGLE-R", ">"}, {"COMMA", ","}, {"SEMICOLON", ";"}, {"QUOTE", "\""}};
    static const QStringList transparent{"1",           "BUILD_INTERFACE", "BUILD_LOCAL_INTERFACE",
                                         "TARGET_NAME", "SHELL_PATH",      "COMPILE_ONLY"};
    static const QRegularExpression toolchain(
        "^(\\w+_COMPILER_(ID|VERSION)|PLATFORM_ID|CONFIG(URATION)?|COMPILE_LANGUAGE)$");
    QString whole = arguments.join(',');
    if (transparent.contains(name))
        return whole;
    if (const std::optional<bool> holds = test(name, arguments))
        return *holds ? "1" : "0";
    if (name.contains(toolchain)) {
        const QString buildType =
            (m_target ? *m_target->directory : m_state.directories.front()).variables.value("CMAKE_BUILD_TYPE");
        const QString value =
            name == "COMPILE_LANGUAGE" ? m_language
            : name.startsWith("CONFIG")
                ? buildType
                : m_state.value(name == "PLATFORM_ID" ? "CMAKE_SYSTEM_NAME" : QString("CMAKE_" + name));
        return arguments.isEmpty() ? value : arguments.contains(value, Qt::CaseInsensitive) ? "1" : "0";
    }
    if (name == "IF")
        return arguments.value(arguments.value(0) == "1" ? 1 : 2);
    if (name == "TARGET_PROPERTY")
        return targetProperty(arguments);
    if (name == "GENEX_EVAL" || name == "TARGET_GENEX_EVAL") {
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        return evaluate(name == "GENEX_EVAL" ? whole : arguments.mid(1).join(','));
    }
    if (name == "TARGET_NAME_IF_EXISTS")
        return m_state.target(whole) ? whole : QString();
    if (name == "LINK_LIBRARY" || name == "LINK_GROUP")
        return arguments.mid(1).join(';');
    if (name == "LOWER_CASE" || name == "UPPER_CASE")
        return name == "LOWER_CASE" ? whole.toLower() : whole.toUpper();
    if (name == "MAKE_C_IDENTIFIER")
        return cIdentifierOf(whole);

    QStringList list = splitCMakeList(arguments.value(0));
    if (name == "JOIN") {
        m_state.charge(list.size() * (whole.size() - arguments.value(0).size()));
        return list.join(arguments.mid(1).join(','));
    }
    if (name == "FILTER") {
        const QRegularExpression pattern = m_state.regex(arguments.value(2));
        list.removeIf([&](const QString& item) { return item.contains(pattern) == (arguments.value(1) == "EXCLUDE"); });
    }
    list.removeDuplicates();
    return name == "FILTER" || name == "REMOVE_DUPLICATES" ? list.join(';') : characters.value(name);
}

QStringList GeneratorExpressions::withUsageRequirements(const CMakeTarget& target, const QString& property)
{
    const bool isOfInterface = property.startsWith("INTERFACE_");
    const QString inherited = isOfInterface ? property : "INTERFACE_" + property;
    QStringList found = items(target.properties.value(property));
    QStringList pending = items(target.properties.value(isOfInterface ? "INTERFACE_LINK_LIBRARIES" : "LINK_LIBRARIES"));
    QSet<const CMakeTarget*> seen{&target, nullptr};
    while (!pending.isEmpty()) {
        const CMakeTarget* library = m_state.target(pending.takeFirst());
        if (seen.contains(library))
            continue;
        seen.insert(library);
        found += items(library->properties.value(inherited));
        pending = items(library->properties.value("INTERFACE_LINK_LIBRARIES")) + pending;
    }
    found.removeDuplicates();
    return found;
}

} // namespace portside
