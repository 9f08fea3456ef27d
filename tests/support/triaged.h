// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/status/snapshot.h"
#include "core/review/decisions/closure.h"
#include "fixtures.h"
#include "kernels.h"

namespace portside::testing {

/// A project with a blocker, a silently wrong ballot, and one finding in each other state.
struct Triaged : Reviewer {
    static inline const QByteArray ballot = "__global__ void vote(unsigned* out) {\n\tunsigned m = "
                                            "__ballot_sync(0xffffffff, *out < 3); /* <b>& */ *out = __popc(m);\n}\n";
    static inline const QByteArray flush = "void c() { cudaDeviceFlushGPUDirectRDMAWrites(0, 0); }\n";
    static inline const QString owner = "<i>李 明</i>";

    Triaged() : Reviewer(Files{{"old.cu", voting("g")}, {"src/c.cu", flush}})
    {
        const ScanResult scan = checkOut({{"src/a b.cu", ballot + summing("f") + usesWavefront}, {"src/c.cu", flush}});
        wrong = *findingOf(scan, "wave.mask-width");
        blocker = *findingOf(scan, "api.unsupported");
        set(wrong, field::owner, owner);
        set(wrong, field::remediationClass, "redesign");
        set(blocker, field::criticality, "critical");
        resolve(finding(maskRule, "src/a b.cu:f"));
    }

    void widenBallot()
    {
        project.record({ownEditOf(wrong, "src/a b.cu", ballot + summing("f") + usesWavefront, 2,
                                  "unsigned long long m = __ballot(*out < 3);")},
                       name);
    }

    void resolve(const Finding& finding)
    {
        project.record(changeStatus(Status::AcceptedRisk, finding, {.reason = "Unused"}, project.decisions()), name);
    }
    Snapshot snapshot(const QString& filter = {})
    {
        return {"p", project.lastScan(), project.decisions(), project.options(), project.findingsOfScans(), filter};
    }

    Finding wrong;
    Finding blocker;
};

} // namespace portside::testing
