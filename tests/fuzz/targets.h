// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QStringList>

namespace portside::testing {

/// One of the project's parsers, for any bytes. An `Error` is an answer. Any other exception is a fault.
struct FuzzTarget {
    void (*run)(const QByteArray& input);
    /// Inputs to start from.
    QByteArrayList seeds;
};

const QMap<QString, FuzzTarget>& fuzzTargets();

/// Lets only faults through.
void feed(const FuzzTarget& target, const QByteArray& input);

} // namespace portside::testing
