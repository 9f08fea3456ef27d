// SPDX-License-Identifier: GPL-3.0-or-later
#include "unsetswitches.h"

#include "core/base/util/files.h"
#include "core/source/lexer/condition.h"

#include <QRegularExpression>

namespace portside {
namespace {

// A build may put such a name together from its parts, so its subject alone counts as a mention. Empty for a macro
// that is no switch, or that a framework's builder may set.
QString subjectOfSwitch(const QString& macro)
{
    static const QRegularExpression name(R"(^(?:[A-Z\d]+_)*?(?:(?:ENABLE|USE|WITH)_([A-Z\d_]+)|([A-Z\d]+_DEBUG))$)");
    static const QRegularExpression platform("CU|GPU|NV|ROCM|HIP");
    const QRegularExpressionMatch match = name.match(macro);
    return macro.contains(platform) ? QString() : match.captured(1) + match.captured(2);
}

QByteArray settingsOf(const Program& program)
{
    QByteArray settings;
    for (const auto& [path, file] : program.files()) {
        for (const Directive& directive : file.text().directives()) {
            if (directive.kind == DirectiveKind::Define)
                settings += file.text().text(directive.operand()).toUtf8() + ' ';
        }
    }
    for (const auto& [path, file] : program.surveyedFiles())
        settings += file.text().bytes();
    for (const QString& path : program.tree().paths())
        settings += path.endsWith(".in") ? bytesOrNothing(program.tree().absolutePath(path)) : QByteArray();
    for (const PlannedUnit* planned : program.units())
        settings += planned->flags.macros.join(' ').toUtf8();
    return settings.toUpper();
}

} // namespace

bool UnsetSwitches::isUnset(const QString& macro)
{
    if (!m_isUnset.contains(macro)) {
        const QString subject = subjectOfSwitch(macro);
        if (!subject.isEmpty() && !m_settings)
            m_settings = settingsOf(m_program);
        m_isUnset.insert(macro, !subject.isEmpty() && !m_settings->contains(subject.toUtf8()));
    }
    return m_isUnset[macro];
}

bool UnsetSwitches::turnOff(const QString& path, int offset)
{
    const ProgramFile* file = m_program.file(path);
    // Clang would have seen a definition in a header from outside the repository.
    if (!file || !file->facts || !anyContains(file->facts->skipped, offset))
        return false;
    const MacroLookup lookup = [this](const QString& name) {
        return isUnset(name) ? MacroState::undefined() : MacroState();
    };
    return std::ranges::any_of(file->text().branches(), [&](const Branch& branch) {
        return branch.body.contains(offset) && isBranchTaken(file->text(), branch, lookup) == false;
    });
}

} // namespace portside
