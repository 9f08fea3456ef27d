// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// hipCUB's loads and stores that transpose by warp need blocks of whole wavefronts. Where the block may be another
/// size, this reports them and transposes by block, which gives each thread the same items.
void transposeByBlock(const ProgramFile& file, Reporter& reporter);

} // namespace portside
