// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "condition.h"

#include <QHash>
#include <QSet>

namespace portside {

/// A macro that is defined when building for AMD and not otherwise: `__HIP_PLATFORM_AMD__`, `USE_ROCM`, `X_USE_HIP`.
bool isAmdBuildMacro(const QString& name);
/// The AMD build macros that a file tests, except those that HIP itself defines. The build must define these.
QStringList amdSwitchesIn(const SourceText& source);
/// What is known of platform macros in the AMD build and in the NVIDIA build. All other macros are unknown.
MacroState amdBuildMacro(const QString& name);
MacroState nvidiaBuildMacro(const QString& name);

/// The parts of a file that only one vendor's build compiles.
struct PlatformRanges {
    /// Also the code behind a switch that nothing defines.
    QList<Range> nvidiaOnly;
    QList<Range> amdOnly;
};

/// The project's macros that depend on the vendor.
struct VendorMacros {
    /// Those that only one vendor's code defines.
    QSet<QString> nvidiaOnly;
    QSet<QString> amdOnly;
    /// Those that one vendor's code defines as 1 and the other's as 0, with whether AMD's is the 1.
    QHash<QString, bool> flags;

    bool operator==(const VendorMacros&) const = default;
};

PlatformRanges platformRanges(const SourceText& source, const VendorMacros& macros = {});

/// The value of a `#define` that is 0 or 1 and stands in one of these branches, under no other condition.
std::optional<bool> flagDefinedIn(const SourceText& source, const Directive& definition, const QList<Range>& branches);

/// Whether a condition around the offset tests the AMD architecture, which only the device pass knows.
bool dependsOnAmdArchitecture(const SourceText& source, int offset);

} // namespace portside
