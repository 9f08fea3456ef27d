// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "filetable.h"

namespace portside {

/// The number of members of one of CUDA's vector types; 0 for any other type.
int vectorSizeOf(CXType type, FileTable& files);

/// Of a union, only the first.
QList<CXType> fieldTypesOf(CXType record);

} // namespace portside
