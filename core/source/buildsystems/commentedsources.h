// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/compiledb/sourcetree.h"

namespace portside {

/// The sources that the CMake files name only in comments, or that lie in a folder which they add only in a comment.
QSet<QString> commentedOutSources(const SourceTree& tree);

} // namespace portside
