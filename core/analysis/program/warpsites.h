// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/edit.h"
#include "program.h"

namespace portside {

/// A place in CUDA code whose meaning under HIP depends on the wavefront size.
struct WarpSite {
    enum class Kind {
        /// A shuffle, vote, match or reduction, the active mask or `__syncwarp`.
        Builtin,
        /// `warpSize` in device code, or one of CUB's constants for it.
        WarpSize,
        /// The device's property or attribute.
        HostWarpSize,
        /// A warp-level class or function of CUB.
        Collective,
        /// A function of cooperative groups that follows the wavefront under HIP. Their rule replaces them as a whole.
        Group,
        /// Inline PTX that works across a warp, or reads a lane's number or mask. The rule for PTX translates it.
        Ptx,
    };

    Kind kind = Kind::Builtin;
    Range range;
    QString name;
    /// They keep warps at 32 lanes. Empty if no edit can.
    QList<Edit> edits;
};

/// The names of the warp built-ins that a file declares as functions or macros.
QSet<QString> warpBuiltinsDeclaredIn(const ProgramFile& file);

/// The sites in code that both vendors' builds compile. `overloaded` holds the built-ins that the project declares too.
QList<WarpSite> warpSitesIn(const ProgramFile& file, const QSet<QString>& overloaded, bool queriesWarpSize);

/// Whether a file names the device attribute for the warp size.
bool namesWarpSizeAttribute(const ProgramFile& file);

} // namespace portside
