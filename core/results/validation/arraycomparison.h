// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "arrayfile.h"
#include "core/base/util/message.h"

#include <optional>

namespace portside {

/// A value agrees when it is within `absolute + relative × |reference|`, as for numpy.isclose.
struct Tolerance {
    std::optional<double> absolute;
    std::optional<double> relative;
    PORTSIDE_FIELDS(absolute, relative)

    bool isDeclared() const { return absolute || relative; }
    bool admitsTheSameAs(const Tolerance& other) const
    {
        return isDeclared() == other.isDeclared() && absolute.value_or(0) == other.absolute.value_or(0) &&
               relative.value_or(0) == other.relative.value_or(0);
    }
    /// Empty when it is not declared.
    QString text() const;
};

struct ArrayComparison {
    QString reference;
    QString referenceSha256;
    QString output;
    QString outputSha256;
    Tolerance tolerance;
    qint64 count = 0;
    /// The number of values outside the tolerance. A NaN never agrees, and an infinity agrees only with one of the same
    /// sign.
    qint64 outside = 0;
    qint64 notFinite = 0;
    /// These two are over the finite values.
    double largestError = 0;
    double largestRelativeError = 0;
    /// The index at which the output is furthest outside the tolerance, with both values.
    QString worst;
    /// Where the output was read from.
    QString origin;
    /// The GPU that wrote the output, as a person stated it. It may be empty.
    QString gpu;
    PORTSIDE_FIELDS(reference, referenceSha256, output, outputSha256, tolerance, count, outside, notFinite,
                    largestError, largestRelativeError, worst, origin, gpu)
    /// Not stored in the log.
    QString outputPath;

    /// Throws an `Error` if the shapes differ, commas are ambiguous, or no tolerance is declared.
    static ArrayComparison of(const NumberArray& reference, const NumberArray& output, const Tolerance& tolerance);

    Message summary() const;
};

} // namespace portside
