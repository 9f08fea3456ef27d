// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/rules/reporter.h"

namespace portside {

/// A macro in a condition, with the value that the translation gives it wherever the HIP macro `standIn` is defined.
struct GuardValue {
    Place place;
    QString standIn;
    qint64 value = 0;
};

/// Whether only the definition of a macro is tested, by `defined`, `#ifdef` or `#ifndef`.
bool isOperandOfDefined(const Place& macro);

/// Rewrites one `#if`, `#elif` or `#define` so that it is as if its macros had those values. No macro of CUDA's gets
/// defined, so the host pass and libraries' headers are not affected.
void translateCondition(const Directive& condition, const QList<GuardValue>& values, Reporter& reporter);

} // namespace portside
