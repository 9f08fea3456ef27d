// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sourcetree.h"

namespace portside {

/// The switches for AMD, such as `USE_ROCM`, that sources test but that no build of the repository can define. They
/// come along with code that is copied from a ported project. `options` is the text of the user's options and database.
QSet<QString> leftoverAmdSwitches(SourceTree& tree, const QByteArray& options);

} // namespace portside
