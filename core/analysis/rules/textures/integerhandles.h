// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "textureuses.h"

namespace portside {

/// The places that treat a texture or surface handle as the integer that it is in CUDA, in a way that does not compile
/// with HIP's pointers. Variables are followed by name, so a use may be missed; it then fails to build.
QList<Place> integerUsesOfHandles(const Program& program, const QList<TextureUse>& uses);

} // namespace portside
