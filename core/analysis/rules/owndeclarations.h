// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/dataflow/value.h"
#include "core/source/lexer/callsyntax.h"

namespace portside {

/// The project's own declarations of built-ins' names. They decide what a call means where Clang did not resolve it.
class OwnDeclarations {
public:
    enum class Callee { Builtin, Own, Unknown };

    void note(const Place& name, NameRole role);
    bool declares(NameRole role, const QString& name, const Place& use) const;
    /// For `min` and `max`, which projects define for numbers and for vectors alike.
    Callee calleeOfMinOrMax(const Place& call) const;

private:
    struct Declaration {
        Place name;
        NameRole role = NameRole::Function;
        bool isMember = false;
    };

    QList<Declaration> visibleAt(NameRole role, const QString& name, const Place& use) const;

    QMultiHash<QString, Declaration> m_declarations;
};

} // namespace portside
