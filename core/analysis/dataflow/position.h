// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "codeindex.h"
#include "trace.h"

namespace portside {

/// Where the interpreter is, and which threads run there.
struct Position {
    Code code;
    bool onDevice = false;
    /// The calls that led here, the outermost first.
    QList<Place> callers;
    /// The branches and loops of unknown outcome around the code.
    QList<const void*> path;
    /// Those of them at which the threads of a wavefront may part.
    QList<DivergentBranch> branches;
    /// What the enclosing conditions say about which threads run the code.
    Traits guard;
    /// `N` inside a branch such as `if (threadIdx.x < N)`; otherwise 0.
    qint64 threadBound = 0;
    /// How many neighbouring lanes an enclosing `if (lane < n)` lets in; 0 without one.
    qint64 activeLanes = 0;
    /// The only wavefront size on which the code runs; 0 for both.
    int lanes = 0;
    int loopDepth = 0;
    /// Whether the code is a condition that has an else branch.
    bool isChoice = false;
    /// Whether the values at hand rule this branch out, which is examined only for other callers.
    bool isRuledOut = false;
    /// While this is positive, code is evaluated but nothing is recorded.
    int muted = 0;

    Site siteOf(const Node& node) const { return {code.placeOf(node.place), code.body->name, callers, lanes}; }
    bool isRecording(const Node& node) const { return muted == 0 && code.placeOf(node.place).isCompiledForAmd(); }
};

} // namespace portside
