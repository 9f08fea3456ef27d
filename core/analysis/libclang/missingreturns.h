// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "clangdiagnostics.h"
#include "filetable.h"

namespace portside {

/// Adds the functions that Clang's `-Wreturn-type` found to the facts of their files.
void addMissingReturns(const QList<ClangDiagnostic>& diagnostics, const QList<CXCursor>& functions, FileTable& files,
                       QList<FileFacts>& facts);

} // namespace portside
