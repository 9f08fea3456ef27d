// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "check.h"

#include <QStringList>

#include <optional>

namespace portside {

/// The constants of one launch on an NVIDIA GPU.
struct LaunchSite {
    /// The extents in x, y and z; 0 for one that is not known.
    QList<int> grid{0, 0, 0};
    QList<int> block{0, 0, 0};
    std::optional<int> sharedBytes;
    /// Each as a number, or empty where it is not known.
    QStringList arguments;
    PORTSIDE_FIELDS(grid, block, sharedBytes, arguments)
};

/// One instantiation of a kernel with one launch configuration, on one target, as far as the source shows.
struct Kernel {
    /// Qualified, without template arguments.
    QString name;
    /// The name with its template arguments, as `kernelNameOf` returns it. Empty if the kernel is not a template, or is
    /// never instantiated.
    QString instantiation;
    QString file;
    int line = 1;
    QString target;
    /// Where it is launched, and with what grid. Empty when no launch was found.
    QString launchFile;
    int launchLine = 0;
    QString launchText;
    /// The extents in x, y and z; empty unless all are known.
    QList<int> block;
    /// The block size on NVIDIA. It differs from `block` if the size depends on the wavefront size.
    std::optional<int> threadsOnNvidia;
    std::optional<int> staticLdsBytes;
    std::optional<int> dynamicLdsBytes;
    /// The ids of the findings in it and in the functions that it calls.
    QStringList findings;
    /// The id of the unit in which it was found.
    QString unit;
    /// The launches that this entry stands for, which may differ in their grids and arguments.
    QList<LaunchSite> launchSites;
    /// The first argument of its `__launch_bounds__`, if the source shows that number and not the block's size.
    std::optional<int> maxThreads;
    PORTSIDE_FIELDS(name, instantiation, file, line, target, launchFile, launchLine, launchText, block, threadsOnNvidia,
                    staticLdsBytes, dynamicLdsBytes, findings, unit, launchSites, maxThreads)

    std::optional<int> threads() const;
    const QString& fullName() const { return instantiation.isEmpty() ? name : instantiation; }
};

/// The launches of the instantiation that the compiler reported. If the source has none with that name, returns one
/// other entry of the same template.
QList<const Kernel*> kernelsCompiledAs(const KernelResources& compiled, const QString& target,
                                       const QList<Kernel>& kernels);

} // namespace portside
