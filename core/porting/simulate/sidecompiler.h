// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "bitcodecompiler.h"
#include "core/analysis/driver/clangcommand.h"
#include "core/porting/compare/porttree.h"
#include "core/porting/compile/scratchtree.h"
#include "core/porting/compile/torchbuild.h"
#include "simulationcontrol.h"

namespace portside {

/// One side of a comparison: a unit as compiled for one architecture.
struct CompiledSide {
    /// Such as `sm_80` or `gfx942`.
    QString architecture;
    /// Its lines are those of the CUDA sources, or of the port.
    DeviceCode code;
    LineOrigins lines;
    /// Why the translation stands in for CUDA; empty if it does not.
    Message substitution;
    /// Which of PyTorch's headers it was compiled with, if that limits the result.
    QList<Message> torchNotes;

    /// Why it has no bitcode; empty if it has.
    Message obstacle() const;
    Message describe(const LeftOutCode& leftOut) const;
    QList<Message> notes() const;
};

/// Compiles the original, the translation and the team's port for the simulator.
class SideCompiler {
public:
    /// Throws an `Error` if the port is asked for and is not the one that was scanned.
    SideCompiler(const ScanResult& scan, const Translation& translation, const ScanOptions& options,
                 const SimulationControl& control, const Toolchain& toolchain, const QList<Unit>& units);

    /// Any number of threads may call these two.
    CompiledSide reference(const Unit& unit, bool hasTemplateKernels);
    CompiledSide target(const Unit& unit, const Target& target, bool hasTemplateKernels);
    /// A hash of the fixes that the translation applies to a unit.
    QString fixesHashOf(const Unit& unit) const { return m_fixesHashes.value(unit.id); }
    void shrinkCache() const;

private:
    void planUnits(const ScanOptions& options, const QList<Unit>& units);
    void planPort(const ScanOptions& options);
    void mapLines(const QList<Unit>& units);
    CompiledSide original(const PlannedUnit& planned, bool hasTemplateKernels);
    CompiledSide translated(const Unit& unit, const Target& target, bool hasTemplateKernels);
    CompiledSide ported(const Unit& unit, const Target& target, bool hasTemplateKernels);
    /// `files` are the unit's files in the compiler's tree.
    CompiledSide compileAsHip(Unit unit, const QStringList& files, const Target& target, BitcodeCompiler& compiler,
                              BitcodeRequest request);

    const ScanResult& m_scan;
    const SimulationControl& m_control;
    const Toolchain& m_toolchain;
    const QString m_repository;
    const QHash<QString, QString> m_sourcesHashes;
    const QHash<QString, QString> m_fixesHashes;
    const QHash<QString, QList<const FileRecord*>> m_filesByUnit;
    ScanPlan m_plan;
    /// By the unit's id.
    QHash<QString, PlannedUnit> m_planned;
    ClangCommand m_cudaCommand{m_plan, m_repository};
    BitcodeCompiler m_originalCompiler;

    ScratchTree m_translatedTree;
    TorchBuild m_torch;
    LineOrigins m_lineOrigins;
    BitcodeCompiler m_translationCompiler;

    std::optional<PortTree> m_port;
    QList<PlannedUnit> m_portUnits;
    QString m_portPathsHash;
    /// Shows Clang the headers that the port's build would generate.
    QStringList m_portOverlay;
    std::optional<BitcodeCompiler> m_portCompiler;
};

} // namespace portside
