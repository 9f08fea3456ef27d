// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/edit.h"
#include "core/source/lexer/sourcetext.h"

namespace portside {

/// Several of CUDA's headers become the same one of HIP's. Returns a file's edits so that they include it only once.
QList<Edit> withoutRepeatedIncludes(const SourceText& text, const QList<Edit>& edits);

} // namespace portside
