// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/rules/scriptuses.h"
#include "core/source/lexer/definitions.h"
#include "guardgroups.h"
#include "obstacles.h"

namespace portside {

/// What stops a branch from being translated.
struct Obstacle {
    /// In the branch: the code itself, or the name of a function or macro that leads to it.
    Place use;
    Place code;

    explicit operator bool() const { return use.file != nullptr; }
};

/// The value that the translation gives `__CUDA_ARCH__` in one group of guards, with the reasons.
struct ArchitectureChoice {
    /// 0 leaves the macro undefined, so that the device takes the host's branches.
    int value = 0;
    /// The values that the build compiles for, in ascending order and never empty.
    QList<int> built;
    /// Those of them that take the same branches as `value`.
    QList<int> alike;
    /// What cannot be translated in the branches of the newest architecture.
    Obstacle obstacle;
    QList<IfChain> chainsThatLoseWork;
};

/// Chooses the newest architecture whose `#if` branches can be translated, for each group of guards.
class ArchitectureChooser {
public:
    ArchitectureChooser(const Program& program, const ScriptUses& scripts, GuardConditions& conditions,
                        const Obstacles& obstacles, const QList<Place>& uses);

    /// Null outside every group, and while the group's own choice is being made.
    const ArchitectureChoice* choiceAt(const Place& place);

private:
    QList<int> architecturesBuiltFor(const GuardGroup& group) const;
    bool takesSameBranches(const GuardGroup& group, int one, int other);
    bool hostReadsOtherData(const GuardGroup& group, int newest);
    ArchitectureChoice choose(const GuardGroup& group);
    Obstacle firstObstacle(const GuardGroup& group, int newest, int architecture);
    Obstacle firstObstacle(const Place& code, int newest, int architecture);
    Place untranslatableCodeIn(const Place& definition);
    QList<Place> bodiesNamedAt(const SourceText& text, int token) const;

    GuardConditions& m_conditions;
    const Obstacles& m_obstacles;
    QList<GuardGroup> m_groups;
    /// Each scope's range and the index of its group.
    QMultiHash<const ProgramFile*, std::pair<Range, qsizetype>> m_scopes;
    std::map<qsizetype, std::optional<ArchitectureChoice>> m_choices;
    /// The bodies of the project's functions and macros, by name.
    QMultiHash<QString, Place> m_bodies;
    /// The function that each body belongs to.
    QHash<Place, Definition> m_functions;
    QHash<Place, Place> m_untranslatable;
    QList<int> m_inBuildFiles;
    int m_depth = 0;
};

} // namespace portside
