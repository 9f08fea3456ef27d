// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/translate/translatedtree.h"

namespace portside {

/// A patch with the accepted fixes, ready to be shown or written.
struct PreparedPatch {
    bool isDualBuild = false;
    TranslatedTree tree;
    PatchSize size;
    /// The pull request's text. Only a dual build has one.
    QByteArray description;
    /// Why there is no patch.
    QString error;
};

} // namespace portside
