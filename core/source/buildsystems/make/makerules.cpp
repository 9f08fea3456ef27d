// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "makefile.h"

namespace portside {
namespace {

// A reference that waits for the second expansion stays in one piece.
QStringList prerequisiteWords(const QString& text)
{
    const QString simple = text.simplified();
    QStringList words;
    for (qsizetype start = 0, end = 0; start < simple.size(); start = end + 1) {
        end = indexOutsideReferences(simple, u" ", start);
        end = end < 0 ? simple.size() : end;
        words.append(targetNameOf(simple.mid(start, end - start)));
    }
    return words;
}

} // namespace

QString targetNameOf(QString name)
{
    static const QRegularExpression here(R"(^(\./+)+(?=.))");
    return name.startsWith("./") ? name.remove(here) : name;
}

void Makefile::readRule(const QString& line, OpenRule& open)
{
    // Without a colon of its own, the line may expand to a rule, or to nothing.
    const bool isExpanded = indexOutsideReferences(line, u":") < 0;
    const QString text = isExpanded ? m_variables.expand(line) : line;
    const qsizetype colon = indexOutsideReferences(text, u":");
    if (colon < 0)
        return;
    const auto expanded = [&](const QString& part) { return isExpanded ? part : m_variables.expand(part); };
    const QStringList targets = mapped(makeWords(expanded(text.left(colon)).remove('&')), targetNameOf);
    open.isDoubleColon = QStringView(text).mid(colon).startsWith(u"::");
    const QString rest = text.mid(colon + (open.isDoubleColon ? 2 : 1)).trimmed();
    const qsizetype semicolon = indexOutsideReferences(rest, u";");

    if (indexOutsideReferences(rest.left(semicolon), u"=") >= 0) {
        if (const std::optional<MakeAssignment> assignment = assignmentIn(rest)) {
            m_reading.budget().spend(targets.size());
            for (const QString& target : targets) {
                if (target.contains('%'))
                    m_patternAssignments.append({target, *assignment});
                else
                    m_targetAssignments[target].append(*assignment);
            }
            return;
        }
    }
    if (semicolon >= 0)
        open.recipe.append(rest.mid(semicolon + 1));
    QString prerequisites = expanded(rest.left(semicolon));
    const qsizetype secondColon = indexOutsideReferences(prerequisites, u":");
    const QString staticPattern = secondColon < 0 ? QString() : targetNameOf(prerequisites.left(secondColon).trimmed());
    prerequisites.remove(0, secondColon + 1);
    const MakeRule common{.prerequisites = prerequisiteWords(prerequisites.section('|', 0, 0)),
                          .orderOnly = prerequisiteWords(prerequisites.section('|', 1))};
    for (const QString& target : targets) {
        m_reading.budget().spend(2 + common.prerequisites.size() + common.orderOnly.size());
        MakeRule rule = common;
        rule.target = target;
        if (!staticPattern.isEmpty()) {
            rule.stem = stemOf(staticPattern, target).value_or(QString());
            m_reading.budget().spendOnText(prerequisites.size() + rule.stem.size() * rule.prerequisites.size());
            for (QString& name : rule.prerequisites)
                name = withStem(name, rule.stem);
        }
        open.rules.append(rule);
    }
    // The recipe of a rule without targets is dropped.
    if (open.rules.isEmpty())
        open.rules.append(MakeRule());
}

void Makefile::close(OpenRule& open)
{
    for (MakeRule& rule : open.rules) {
        rule.recipe = open.recipe;
        if (rule.target.contains('%')) {
            // A pattern rule replaces an earlier one with the same patterns.
            m_reading.budget().spend(m_patternRules.size());
            m_patternRules.removeIf([&](const MakeRule& other) {
                return other.target == rule.target && other.prerequisites == rule.prerequisites;
            });
            if (!rule.recipe.isEmpty())
                m_patternRules.append(rule);
            continue;
        }
        if (rule.target.isEmpty())
            continue;
        if (!m_rules.contains(rule.target))
            m_targets.append(rule.target);
        if ((!rule.target.startsWith('.') || rule.target.contains('/')) &&
            m_variables.valueOf(".DEFAULT_GOAL").isEmpty())
            m_variables.assign({".DEFAULT_GOAL", "=", rule.target});
        m_exportsAll |= rule.target == ".EXPORT_ALL_VARIABLES";
        QList<MakeRule>& known = m_rules[rule.target];
        if (known.isEmpty() || open.isDoubleColon) {
            known.append(rule);
        } else if (rule.recipe.isEmpty()) {
            known.last().prerequisites += rule.prerequisites;
            known.last().orderOnly += rule.orderOnly;
        } else {
            // The rule with the recipe gives the first prerequisite.
            m_reading.budget().spend(known.last().prerequisites.size() + known.last().orderOnly.size());
            rule.prerequisites += known.last().prerequisites;
            rule.orderOnly += known.last().orderOnly;
            known.last() = rule;
        }
    }
    open = {};
}

void Makefile::addImplicitRules()
{
    static const QRegularExpression suffixRule(R"(^(\.[a-zC][\w+]*)(\.\w+)?$)");
    for (const QString& target : std::as_const(m_targets)) {
        if (const QRegularExpressionMatch match = suffixRule.match(target); match.hasMatch())
            m_patternRules.append(
                {'%' + match.captured(2), {'%' + match.captured(1)}, {}, m_rules[target].last().recipe});
    }
    for (const QString suffix : {".c", ".cc", ".cpp"}) {
        m_patternRules.append({"%.o", {'%' + suffix}, {}, {"$(COMPILE" + suffix + ") -o $@ $<"}});
        m_patternRules.append({"%", {'%' + suffix}, {}, {"$(LINK" + suffix + ") $^ -o $@"}});
    }
    m_patternRules.append({"%", {"%.o"}, {}, {"$(LINK.o) $^ -o $@"}});
    for (const QString& folder : makeWords(m_variables.valueOf("VPATH").replace(':', ' ')))
        m_searchPaths.append({"%", folder});
}

QList<MakeAssignment> Makefile::assignmentsFor(const QString& target) const
{
    m_reading.budget().spend(m_patternAssignments.size() / 4);
    QList<MakeAssignment> assignments;
    for (const auto& [pattern, assignment] : m_patternAssignments) {
        if (stemOf(pattern, target))
            assignments.append(assignment);
    }
    return assignments + m_targetAssignments.value(target);
}

std::optional<QString> Makefile::locate(const QString& name)
{
    if (m_reading.exists(pathFrom(m_folder, name)))
        return name;
    m_reading.budget().spend(m_searchPaths.size() / 4);
    for (const auto& [pattern, folder] : std::as_const(m_searchPaths)) {
        if (stemOf(pattern, name) && m_reading.exists(pathFrom(m_folder, folder + '/' + name)))
            return folder + '/' + name;
    }
    return std::nullopt;
}

} // namespace portside
