// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/program/warpplan.h"
#include "core/base/model/edit.h"
#include "inlineptx.h"

namespace portside {

struct TranslatedPtx {
    const ProgramFile* file = nullptr;
    PtxStatement statement;
    /// Empty if the statement has no translation.
    QList<Edit> edits;
    /// Why it has none.
    Message obstacle;
    /// How the C++ differs from the PTX. Empty if it is exact.
    QList<Message> differences;
};

struct PtxTranslation {
    /// Those that the AMD build can compile.
    QList<TranslatedPtx> statements;
    /// The declarations of carry flags that several statements share.
    QList<std::pair<const ProgramFile*, Edit>> declarations;
};

PtxTranslation translateInlinePtx(const Program& program, const WarpPlan& warps);

} // namespace portside
