// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cmakestate.h"

namespace portside {

/// Evaluates `$<...>` for one target and language. An expression that it does not know gives no text.
class GeneratorExpressions {
public:
    /// `target` is null outside a target.
    GeneratorExpressions(CMakeState& state, const CMakeTarget* target, QString language);

    QString evaluate(const QString& text);
    QStringList items(const QString& text) { return splitCMakeList(evaluate(text)); }
    /// The target's own items of a property, and then those of the interface of each library that it uses.
    QStringList withUsageRequirements(const CMakeTarget& target, const QString& property);

private:
    /// Evaluates from `position` up to one of `stops` that is not in a nested expression.
    QString evaluateUntil(const QString& text, qsizetype& position, QStringView stops);
    QString apply(const QString& name, const QStringList& arguments);
    std::optional<bool> test(const QString& name, const QStringList& arguments);
    QString targetProperty(const QStringList& arguments);

    CMakeState& m_state;
    const CMakeTarget* m_target;
    QString m_language;
    int m_depth = 0;
    /// The properties that are being evaluated, which may refer to themselves.
    QSet<QString> m_pending;
};

} // namespace portside
