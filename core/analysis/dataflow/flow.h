// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "trace.h"

#include <QRegularExpression>
#include <deque>

namespace portside {

struct Flow {
    std::deque<Trace> traces;
    /// Functions that make too many calls to follow them all. Their callees were traced separately.
    QStringList truncated;
    /// The functions with code that is nested too deeply to be followed.
    QStringList tooDeep;
    /// The functions with jumps that were not followed.
    QStringList jumping;
    /// Templates with too many instantiations to trace them all.
    QStringList sampled;
    /// The file and offset of each cross-lane built-in that a trace reached.
    QSet<std::pair<const ProgramFile*, int>> tracedBuiltins;

    bool hasTraced(const ProgramFile& file, int offset) const { return tracedBuiltins.contains({&file, offset}); }
};

/// Follows values from each host function through its launches into the kernels, then through every kernel and device
/// function that nothing reached. A trace lists its calls of the outside functions that match `recordedCalls`.
Flow traceValues(const Program& program, const QRegularExpression& recordedCalls);

} // namespace portside
