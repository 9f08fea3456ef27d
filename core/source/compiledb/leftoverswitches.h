// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sourcetree.h"

namespace portside {

/// The switches for AMD, such as `USE_ROCM`, that sources test but that no build of the repository can define. They
/// come along with code that is copied from a ported project.
QSet<QString> leftoverAmdSwitches(SourceTree& tree, const QString& database, const QByteArray& extraOptions);

} // namespace portside
