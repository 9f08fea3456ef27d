// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "warpsites.h"

#include <deque>
#include <map>

namespace portside {

/// Code that makes a program follow the wavefront's real size.
struct NativeWidthCause {
    enum class Kind {
        /// The project has been ported: the code is HIP, or handles AMD's wavefronts itself.
        Ported,
        /// The port has its own built-ins, which split a wavefront into warps of 32 lanes.
        Emulated,
        /// It takes the warp size from a library that keeps the real one, as PyTorch and hipRAFT do.
        Library,
        /// No edit can give it 32-lane warps.
        Untranslatable,
    };

    Kind kind = Kind::Ported;
    const ProgramFile* file = nullptr;
    Range range;
};

/// Decides where the translation keeps CUDA's 32-lane warps. Half of a program on each width is worse than either, so
/// the native width holds for its whole unit, and for every unit that shares warp-level code with that one.
class WarpPlan {
public:
    explicit WarpPlan(const Program& program);

    /// Null if the file's code keeps 32-lane warps.
    const NativeWidthCause* nativeWidthCauseOf(const ProgramFile* file) const { return m_causeOfFile.value(file); }
    bool keepsCudaWarps(const ProgramFile* file) const { return file && !nativeWidthCauseOf(file); }
    /// The warp size that the translated code of a file sees on a target.
    int warpSizeOn(const Target& target, const ProgramFile* file) const
    {
        return nativeWidthCauseOf(file) ? target.wavefront : 32;
    }
    QList<WarpSite> sitesIn(const ProgramFile* file) const { return m_sites.value(file); }
    /// Whether the translation replaces the name at a place in order to keep 32-lane warps.
    bool replaces(const ProgramFile* file, Range name) const;

private:
    using Files = QList<const ProgramFile*>;

    bool hasDeviceSites(const ProgramFile* file) const;
    const NativeWidthCause* ownCauseOf(const Files& unit);
    void spreadCauses(const QList<Files>& units);

    QHash<const ProgramFile*, QList<WarpSite>> m_sites;
    std::map<const ProgramFile*, std::optional<NativeWidthCause>> m_causes;
    std::deque<NativeWidthCause> m_unitCauses;
    QHash<const ProgramFile*, const NativeWidthCause*> m_causeOfFile;
};

} // namespace portside
