// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/translate/translatedtree.h"
#include "core/source/lexer/sourcetext.h"

namespace portside {

/// A source that both vendors' builds will compile. Each step of the dual build takes out the edits that it can do
/// without, and those that are left are written into the file.
struct SharedSource {
    SharedSource(const TranslatedFile& file, const FileRecord& record, const QHash<QString, const Unit*>& units);

    const FileRecord* record = nullptr;
    SourceText text;
    QList<Edit> edits;
    bool isInHostUnit = false;
    bool isInDeviceUnit = false;
    bool isInCUnit = false;
    /// Whether only PyTorch's extension builder compiles it.
    bool isInExtension = false;

    bool isCompiledForAmd(int offset) const { return !anyContains(record->nvidiaOnly, offset); }
    /// Whether a host compiler is sure to see the offset. A condition may keep device code from it.
    bool isSeenByHostCompiler(int offset) const
    {
        return isInHostUnit && !(isInDeviceUnit && text.isConditional(offset));
    }
    /// The identifier that an edit replaces, with no more than the space after it. -1 if it replaces anything else.
    int nameReplacedBy(const Edit& edit) const;
};

} // namespace portside
