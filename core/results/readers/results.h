// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "amdcounters.h"
#include "core/base/util/error.h"
#include "core/results/benchmarks/run.h"

#include <QHash>

namespace portside {

/// What a file holds about one run.
struct RunPart : ResultFile {
    /// What the file says of the run.
    QMap<RunField, QString> fields;
    /// Distinguishes the part from the file's other runs, for example by the name of its GPU.
    QString label;
    /// Whether the label is the run's own name.
    bool isNamed = false;
    /// The mean of AMD's counters by kernel, which another pass may complete.
    QHash<QString, amdCounters::Values> counters;
    amdCounters::Origin counterOrigin;
};

/// SQLite cannot store a much larger value.
inline constexpr qint64 largestResultFile = qint64{900} << 20;

/// Maps a table's column titles to those of the plain CSV. A column that is mapped to an empty title is ignored.
using ColumnMapping = QMap<QString, QString>;

/// A table that a mapping of its columns could make readable.
class UnknownLayout : public Error {
public:
    UnknownLayout(const QString& message, QString path) : Error(message), m_path(std::move(path)) {}

    const QString& path() const { return m_path; }

private:
    QString m_path;
};

/// Detects the format from the content. With a mapping, the file is read as the plain CSV. `gpu` is what the user calls
/// the GPU, for counters whose meaning depends on it. An `Error` gives the path, the cause and the row where there is
/// one.
QList<RunPart> readResults(const QString& path, const QByteArray& bytes, const ColumnMapping& mapping = {},
                           const QString& gpu = {});

} // namespace portside
