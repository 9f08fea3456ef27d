// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "program.h"

namespace portside {

/// Whether a support header can be included for a file. It cannot in C, or in a string that is compiled at run time.
bool canUseSupportHeaders(const ProgramFile& file);

/// Adds an `#include` for each support header that a file's edits or a fix need. Its path is relative to the file, so
/// the build needs no new option.
void addSupportIncludes(ScanResult& scan, const Program& program);

} // namespace portside
