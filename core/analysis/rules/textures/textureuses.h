// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/rules/rules.h"

namespace portside {

/// One use of a name in resources/catalog/textures.csv.
struct TextureUse {
    enum class Kind { Fetch, Create, Handle, Object, Array, Copy, Uncovered, Interop };

    Kind kind = Kind::Fetch;
    Place place;
    /// The spelling in the source.
    QString name;
    /// Its name in the support headers, without the namespace.
    QString supportName;
    /// Whether it has a form for texture hardware whose handles are integers.
    bool hasIntegerForm = false;
};

/// Every use that the AMD build can reach, sorted by file and offset. Copies count only where they can meet an array.
QList<TextureUse> findTextureUses(const RuleInputs& inputs);

/// The names of the variables of type `texture<...>`.
QSet<QString> textureReferencesIn(const Program& program);

} // namespace portside
