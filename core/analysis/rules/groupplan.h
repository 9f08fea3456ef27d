// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/dataflow/flow.h"
#include "core/analysis/program/warpplan.h"
#include "mentions.h"

namespace portside {

/// A use of cooperative groups that HIP's do not support, or for which they give another result.
struct GroupGap {
    Place place;
    /// The spelling in the source.
    QString symbol;
    Feature feature;
    Failure failsAs = Failure::DoesNotBuild;
    /// How HIP's differ. Empty if they lack the feature.
    Message difference;
    QStringList targets;

    bool isReplaceable() const { return feature.name != "clusters"; }
};

/// Decides where the support headers take the place of HIP's cooperative groups. They do where the code has a gap.
/// Groups are passed between functions, so the same holds for every unit that shares code on groups with that one.
class GroupPlan {
public:
    GroupPlan(const Program& program, const Mentions& mentions, const WarpPlan& warps, const Flow& flow);

    const QList<GroupGap>& gaps() const { return m_gaps; }
    bool replacesIn(const ProgramFile* file) const { return m_replaced.contains(file); }
    /// Whether the file is part of an earlier translation that has replaced them.
    bool isReplacedAlready(const ProgramFile* file) const { return m_translated.contains(file); }

private:
    QList<GroupGap> m_gaps;
    QSet<const ProgramFile*> m_replaced;
    QSet<const ProgramFile*> m_translated;
};

} // namespace portside
