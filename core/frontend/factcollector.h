// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "filetable.h"

namespace portside {

/// Walks the repository's part of a translation unit and notes whose each name and header is.
QList<FileFacts> collectFileFacts(CXTranslationUnit unit, FileTable& files);

} // namespace portside
