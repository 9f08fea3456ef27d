// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "apiuses.h"

namespace portside {

/// nvcc includes cuda_runtime.h before every CUDA file, and with it parts of the C library. HIP includes neither.
class ImplicitIncludes {
public:
    explicit ImplicitIncludes(const Program& program) : m_program(program) {}

    /// The `#include` lines to insert into a file; nothing if it already includes all that it needs.
    std::optional<ApiUse> of(const ProgramFile& file);

private:
    QStringList libraryHeadersFor(const PlannedUnit& unit);

    const Program& m_program;
    /// For each file, the C library headers whose functions it calls.
    QHash<const ProgramFile*, QStringList> m_needs;
};

/// Where an include can go first: below the opening comments, at the start of the first token's line. If a comment ends
/// on that line, it is the start of the file.
int topOfFile(const SourceText& text);

/// CUDA's headers are self-contained, but some of their HIP equivalents need the HIP runtime first. Returns the edit
/// that includes the runtime before such a header.
QList<Edit> runtimeBefore(const IncludeLine& include, const Catalog& catalog, const SourceText& text);
/// The headers of cuBLAS and cuSPARSE bring the half types along, and those of their HIP equivalents do not.
QList<Edit> halfTypesBefore(const IncludeLine& include, const ProgramFile& file, const Program& program);

} // namespace portside
