// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "run.h"
#include "signature.h"
#include <mutex>

namespace portside {

/// Whether a profiler's name could stand for the kernel. One without template arguments stands for every instantiation.
bool isNameOf(const Signature& signature, const Kernel& kernel);

/// Where a timed kernel is in the repository.
struct KernelSource {
    /// One for each definition. Several where overloads or files share the name.
    QList<const Kernel*> kernels;
    /// The open findings in the kernel and the functions that it calls. Those about speed, wavefronts and occupancy
    /// come first.
    QList<const Finding*> findings;
};

/// It points into the scan, which must outlive it.
class KernelSources {
public:
    KernelSources(const ScanResult& scan, const DecisionLog& log) : m_scan(scan), m_log(log) {}

    KernelSource of(const Measurement& measurement) const;

private:
    void makeIndex() const;

    const ScanResult& m_scan;
    const DecisionLog& m_log;
    /// A project without kernel timings never needs it.
    mutable std::once_flag m_hasIndex;
    mutable QHash<QString, QList<const Kernel*>> m_byBareName;
    /// Keyed by id. A finding that was split off is listed under the id of its original.
    mutable QMultiHash<QString, const Finding*> m_findings;
};

} // namespace portside
