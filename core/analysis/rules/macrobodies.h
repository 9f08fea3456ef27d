// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/dataflow/value.h"

namespace portside {

/// Data-flow analysis places what a macro expands to at the macro's call, where none of that code is to be seen.
class MacroBodies {
public:
    explicit MacroBodies(const Program& program) : m_program(program) {}

    /// If the place is a call of one of the project's macros, a step that shows the body with the code in question.
    std::optional<Step> stepInto(const Place& place);
    static bool isStepIntoMacro(const Step& step);

private:
    using Macro = std::pair<QString, Place>;

    Place bodyOf(const QString& name, const ProgramFile& user);
    /// The macro itself or one that it calls, whichever uses a built-in first.
    std::optional<Macro> withBuiltin(const QString& name, const ProgramFile& user, QSet<QString>& visited);

    const Program& m_program;
    /// The bodies that hold more than one token, by name. It is filled when it is first needed.
    std::optional<QMultiHash<QString, Place>> m_bodies;
};

/// The name of a function-like macro, wherever the repository calls it.
QList<Place> callsOfMacro(std::string_view macro, const Program& program);

/// Whether the place is in the definition of a macro that the repository names nowhere else.
bool isInUnusedMacro(const Place& place, const Program& program);

} // namespace portside
