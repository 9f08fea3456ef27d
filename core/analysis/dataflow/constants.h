// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "value.h"

namespace portside {

/// Works out what a literal or a named constant is in the AMD build, which need not be what Clang saw.
class Constants {
public:
    explicit Constants(const Program& program) : m_program(program) {}

    /// `written` is where the function uses the literal or its macro, and `spelled` is where the digits are.
    Value ofLiteral(qint64 number, const Place& written, const Place& spelled);
    /// `value` is the value of the constant's initialiser.
    Value ofNamed(Value value, const QString& name, const Place& written, const Place& definition);

    /// The value of a built-in that gives the wavefront size.
    static Value waveSize(Traits how);

private:
    struct Definition {
        /// The name of the object-like macro whose body contains the location, if any.
        QString macro;
        Place name;
        bool dependsOnArchitecture = false;
    };

    const Definition& definitionAround(const Place& place);
    Value amdDefinitionOf(const QString& name, const Place& written, const ProgramFile& file);
    bool namesCompilersWaveSize();

    const Program& m_program;
    QHash<Place, Definition> m_definitions;
    std::optional<bool> m_namesCompilersWaveSize;
};

} // namespace portside
