// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/unit.h"
#include "core/source/compiledb/compilerflags.h"

namespace portside {

/// A unit's HIP options for a tree at `root`. A project file may come from someone else, so the options are checked
/// against the allow-list again.
CompilerFlags hipFlagsOf(const Unit& unit, const QString& root);
/// Clang's equivalents of what nvcc does for floating point and default streams, given the flags of `hipFlagsOf`.
QStringList hipCodeOptionsOf(const CompilerFlags& flags);

} // namespace portside
