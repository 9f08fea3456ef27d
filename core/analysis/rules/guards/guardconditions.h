// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ifchain.h"

#include <map>

namespace portside {

inline const QString architectureMacro = "__CUDA_ARCH__";

/// The value of a version macro in the newest toolkit, and in the oldest that is still in common use.
struct ToolkitVersions {
    qint64 recent = 0;
    qint64 older = 0;
};

/// Nothing unless the macro gives the version of the toolkit or of nvcc.
std::optional<ToolkitVersions> versionsOfMacro(const QString& name);

/// CUDA's macros in a build for NVIDIA, or with both arguments left out, under HIP. All others are unknown.
/// `architecture` is the value of `__CUDA_ARCH__`, or 0 where it is undefined, as in the host pass.
MacroLookup cudaMacros(int architecture = 0, qint64 ToolkitVersions::* version = nullptr);

/// Tells which code the translation compiles if it gives `__CUDA_ARCH__` some value. It follows the project's own
/// macros from file to file.
class GuardConditions {
public:
    explicit GuardConditions(const Program& program);

    /// Says that the translation gives the version macros in this condition their recent values.
    void followVersionsIn(const Directive& condition) { m_versioned << &condition; }
    /// CUDA's macros as the translation leaves them in one condition.
    MacroLookup macrosIn(const Directive& condition, int architecture) const;

    /// Whether the name is `__CUDA_ARCH__`, or a macro whose definition depends on it.
    bool dependsOnArchitecture(const QString& name) const { return m_derived.contains(name); }
    const QList<IfChain>& chainsOf(const ProgramFile& file) const { return m_chains.at(&file); }

    /// Whether the preprocessor takes a branch once it has reached its chain; nothing when that is unknown.
    std::optional<bool> isTaken(const ProgramFile& file, const Branch& branch, int architecture);
    /// Whether it takes all the branches around an offset.
    std::optional<bool> isCompiled(const ProgramFile& file, int offset, int architecture);
    /// The tokens of a range that it may compile. Of directives, only `#define` and `#error` are kept.
    QList<int> compiledTokens(const Place& place, int architecture);

private:
    struct MacroDefinition {
        const ProgramFile* file = nullptr;
        const Directive* directive = nullptr;
    };

    void findDerivedMacros();
    bool isDerived(const MacroDefinition& definition) const;
    MacroState projectMacro(const ProgramFile& file, const QString& name, int architecture);
    std::optional<qint64> valueOf(const MacroDefinition& definition, const QList<std::optional<qint64>>& arguments,
                                  int architecture);

    std::map<const ProgramFile*, QList<IfChain>> m_chains;
    QMultiHash<QString, MacroDefinition> m_definitions;
    QSet<QString> m_derived{architectureMacro};
    QSet<const Directive*> m_versioned;
    QSet<const Directive*> m_ported;
    /// An entry is unknown while it is being worked out, which ends a cycle.
    std::map<std::pair<const Branch*, int>, std::optional<bool>> m_truths;
    std::map<std::tuple<const Directive*, QList<std::optional<qint64>>, int>, std::optional<qint64>> m_values;
    int m_depth = 0;
};

} // namespace portside
