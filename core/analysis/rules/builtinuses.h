// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/dataflow/value.h"
#include "core/analysis/program/apiuses.h"
#include "core/analysis/program/replacements.h"

#include <QSet>

namespace portside {

/// A use of a built-in that HIP lacks or defines differently.
struct BuiltinUse {
    Place place;
    QString name;
    /// The rule that reports it: the one that the catalog's verdict on the name would choose.
    QString rule;
    QString library;
    BuiltinReplacement replacement;
    /// The edits that restore CUDA's meaning. If there are none, `obstacle` says why.
    QList<Edit> edits;
    Message obstacle;
    /// False if it may just as well be the project's own function, or have operands for which HIP's does the same.
    bool isCertain = true;
};

/// Every such use in code that was written for CUDA and that the AMD build can reach.
class BuiltinUses {
public:
    BuiltinUses(const Program& program, const OwnNames& ownNames, const QList<ApiUse>& apiUses);

    const QList<BuiltinUse>& all() const { return m_uses; }
    /// Whether one of them takes the place of what the catalog says about the name.
    bool explains(const ApiUse& use) const { return m_places.contains({use.file, use.range}); }

private:
    QList<BuiltinUse> m_uses;
    QSet<Place> m_places;
};

} // namespace portside
