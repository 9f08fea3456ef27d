// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/rules/reporter.h"

namespace portside {

void checkApiChanged(const Evidence& evidence, Reporter& reporter);
void checkApiMapped(const Evidence& evidence, Reporter& reporter);
void checkApiUnknown(const Evidence& evidence, Reporter& reporter);
void checkApiUnsupported(const Evidence& evidence, Reporter& reporter);
void checkLibrarySubstitute(const Evidence& evidence, Reporter& reporter);
void checkPtxInline(const Evidence& evidence, Reporter& reporter);

} // namespace portside
