// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/rules/reporter.h"
#include "textureuses.h"

namespace portside {

/// Reports what builds with textures in software, and then fails or gives other values. `targets` are those for which
/// the software is offered.
void reportSoftwareDifferences(const Program& program, const QList<TextureUse>& uses, const QStringList& targets,
                               Reporter& reporter);

} // namespace portside
