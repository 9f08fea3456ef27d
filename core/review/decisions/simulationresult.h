// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"

namespace portside {

/// The rule of the findings that a simulation raises.
inline const QString simulationRule = "simulation.differs";

/// The result of one run of the simulator, on all kernels or on some.
struct SimulationResult {
    /// The number of the scan whose kernels were simulated.
    int scan = 0;
    QList<Simulation> simulations;
    /// The findings that the simulation itself raised.
    QList<Finding> findings;
    QHash<QString, QByteArray> texts;
    /// Why nothing was simulated.
    Message notice;
    /// If they were asked for, the buffers that a user's launch left, keyed by `SIDE/N.bin`.
    QMap<QString, QByteArray> buffers;
};

/// The key of the finding that a counterexample raises. The instantiations of a kernel share it.
QString findingKeyOf(const Simulation& simulation);
/// What `Simulation::sourcesHash` must be for a result to hold. `unitHashes` are the scan's `sourcesHashes`.
QString currentSourcesHash(const Simulation& simulation, const ScanResult& scan,
                           const QHash<QString, QString>& unitHashes);

/// A `not run` result that replaces one whose code, fixes or launch have changed.
Simulation lapsed(const Simulation& simulation, const Message& why);
bool hasLapsed(const Simulation& simulation);

/// Returns the scan with these results in place of the same kernels' earlier ones, and with the detection of their
/// findings updated.
ScanResult withSimulation(ScanResult scan, const SimulationResult& result);

/// Returns the earlier simulations of the kernels that a fresh scan still has. One whose sources have changed lapses.
QList<Simulation> simulationsCarriedOver(const QList<Simulation>& earlier, const ScanResult& fresh);
/// Whether one of the simulations has a counterexample for the finding.
bool hasCounterexample(const Finding& finding, const QList<Simulation>& simulations);

} // namespace portside
