// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "filetable.h"

namespace portside {

/// Adds the functions that Clang's `-Wreturn-type` found to the facts of their files.
void addMissingReturns(CXTranslationUnit unit, const QList<CXCursor>& functions, FileTable& files,
                       QList<FileFacts>& facts);

} // namespace portside
