// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/dataflow/value.h"

#include <map>

namespace portside {

/// The code that the translation leaves in a state that does not compile, according to the other rules' findings.
class Obstacles {
public:
    explicit Obstacles(const QList<Finding>& findings);

    QList<Place> within(const Place& place) const;
    /// Whether a token stops the build on purpose, as `#error` and `static_assert(false)` do.
    static bool stopsBuild(const SourceText& text, int token);

private:
    QHash<QString, std::map<int, Range>> m_ofFile;
};

/// Marks the occurrences at these places as handled, as the translation does not compile them.
void markLeftOut(QList<Finding>& findings, const QList<Place>& places);

QString nameOfObstacle(const Place& obstacle);
Message titleOfLostBranch(const Place& obstacle);

} // namespace portside
