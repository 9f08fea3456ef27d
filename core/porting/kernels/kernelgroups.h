// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/simulation.h"
#include "kernelfit.h"

namespace portside {

/// The fits of one kernel: its instantiations, launches and targets.
struct KernelGroup {
    /// Positions in the list of fits.
    QList<int> fits;
    /// If there are several, the template arguments in which the instantiations differ, such as `<…, 64, half>`.
    QStringList labels;
    /// The position of the fit with the worst simulation, and among those the lowest occupancy.
    int worst = 0;
};

/// The lists are of the same length.
QList<KernelGroup> kernelGroupsOf(const QList<KernelFit>& fits, const QList<Simulation>& simulations);

} // namespace portside
