// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "filetable.h"

namespace portside {

/// The bodies of `functions`, and of the repository's template instantiations that they reach.
/// `instantiations` receives the latter.
QList<Body> lowerFunctions(const QList<CXCursor>& functions, FileTable& files, QList<CXCursor>& instantiations);

} // namespace portside
