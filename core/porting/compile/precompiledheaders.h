// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>
#include <functional>
#include <list>
#include <mutex>

namespace portside {

/// The precompiled headers that the units of one check or simulation share. Each is built when a second unit could use
/// it. Any number of threads may use this at once.
class PrecompiledHeaders {
public:
    struct Header {
        /// Empty for none.
        QString path;
        /// The files that went into it.
        QStringList inputs;
    };
    /// Runs a command, and says whether it succeeded.
    using Runner = std::function<bool(const QStringList&)>;

    PrecompiledHeaders(QString folder, Runner run) : m_folder(std::move(folder)), m_run(std::move(run)) {}

    /// `command` ends with the unit's file, whose leading includes are `includes`.
    Header forUnit(const QStringList& command, const QStringList& includes);

private:
    struct Entry {
        QStringList options;
        QStringList includes;
        bool isWanted = false;
        std::once_flag isBuilt;
        Header header;
    };

    QList<Entry*> entriesFor(const QStringList& options, const QStringList& includes);
    Header build(const Entry& entry) const;

    QString m_folder;
    Runner m_run;
    std::mutex m_mutex;
    std::list<Entry> m_entries;
};

} // namespace portside
