// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace portside {

/// One of `count` jobs that share the units of a scan.
struct Shard {
    /// Schedulers count their jobs from 0 or from 1, so 0 and `count` are the same shard.
    int number = 0;
    int count = 1;

    /// Parses `I/N`.
    static Shard parse(const QString& text);
    /// The same for a check or a simulation, whose shard is of no use without a cache folder. Nothing without `text`.
    static std::optional<Shard> parseIfGiven(const std::optional<QString>& text, const QString& cacheFolder);

    /// Units are dealt out round-robin, as neighbouring units tend to cost the same.
    template <typename Item>
    QList<Item> shareOf(const QList<Item>& units) const
    {
        QList<Item> share;
        for (qsizetype position = 0; position < units.size(); ++position) {
            if ((position + 1) % count == number % count)
                share << units[position];
        }
        return share;
    }
};

} // namespace portside
