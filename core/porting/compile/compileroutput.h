// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/check.h"
#include "core/base/model/unit.h"

namespace portside {

/// An error with Clang's notes on it. Locations are in the translated tree, and columns count bytes.
struct ReportedError {
    Diagnostic error;
    /// The instantiations, macros and calls that led to it, the innermost first.
    QList<Diagnostic> context;
    /// Declarations and candidates, then the `#include` lines that led to its file.
    QList<Diagnostic> related;
};

struct CompilerOutput {
    QList<ReportedError> errors;
    /// The warnings about undefined behaviour for which Clang deletes code. Other warnings are dropped.
    QList<Diagnostic> lostCode;
    QList<KernelResources> kernels;
};

CompilerOutput parseCompilerOutput(const QString& text);

/// The name that an error says is not declared; else empty.
QString unknownNameIn(const QString& errorText);

} // namespace portside
