// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/driver/shard.h"
#include "core/base/model/scanresult.h"
#include "core/base/util/programs.h"
#include "core/porting/compile/compiler.h"
#include "userlaunch.h"

namespace portside {

struct SimulatorSettings {
    QString program = helperProgram("portside-simulator");
    /// For each instantiation of a kernel.
    std::chrono::seconds timeLimit{120};
    int memoryLimitMegabytes = 4096;
};

struct SimulationControl {
    FixChoice fixes = FixChoice::Accepted;
    /// Whether to run the team's own port in place of the translation.
    bool isOfPort = false;
    /// Whether to run the single-source patch.
    bool isDualBuild = false;
    /// As `selectKernels` takes them; empty for all.
    QStringList kernels;
    /// A launch to run in place of the one that the log has for its kernel. It is an `Error` if it does not fit.
    std::optional<UserLaunch> newLaunch;
    /// Who gives it; empty for the default author.
    QString author;
    /// Whether to return the buffers that `newLaunch` leaves.
    bool savesBuffers = false;
    /// Returns the data of a launch in the log. It is called on the simulating thread.
    std::function<QByteArray(const QString& sha256)> attachment;
    /// If set, only the units of this shard are simulated.
    std::optional<Shard> shard;
    /// The number of threads; 0 for one per core.
    int workers = 0;
    CompilerLimits compilerLimits;
    SimulatorSettings simulator;
    /// Empty to compile and run everything, and keep nothing.
    QString cacheFolder;
    std::stop_token stopToken;
    /// Called on the simulating thread, after each unit, with the results of its kernels.
    std::function<void(int done, int total, const Unit& unit, const QList<Simulation>& simulations)> onUnit;

    /// A repository that has merged such a patch is always run so.
    bool runsDualBuild(const ScanInfo& scan) const { return !isOfPort && (isDualBuild || scan.hasDualBuild); }
};

} // namespace portside
