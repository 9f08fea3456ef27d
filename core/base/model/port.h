// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "finding.h"

#include <QMap>

namespace portside {

/// The file of the port that corresponds to a file of the repository.
struct PortFile {
    /// Relative to the port's root.
    QString path;
    QString hash;
    PORTSIDE_FIELDS(path, hash)
};

/// What became of a finding in the port.
struct PortVerdict {
    PortState state = PortState::NotExamined;
    /// Why it was not examined.
    Message reason;
    /// The occurrences in the port's files, if the finding is still present.
    QList<Occurrence> occurrences;
    PORTSIDE_FIELDS(state, reason, occurrences)
};

/// A tree that the team ported by other means, compared with the repository.
struct Port {
    /// The folder, or the revision with its commit. Empty when there is no port.
    QString origin;
    /// Keyed by the path in the repository.
    QMap<QString, PortFile> files;
    /// Keyed by the id of the repository's finding.
    QMap<QString, PortVerdict> verdicts;
    /// The findings that only the port has.
    QList<Finding> newFindings;
    /// A hash of the port's sources as the scan read them.
    QString sourcesHash;
    PORTSIDE_FIELDS(origin, files, verdicts, newFindings, sourcesHash)
};

} // namespace portside
