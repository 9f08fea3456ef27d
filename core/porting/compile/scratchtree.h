// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/lineindex.h"
#include "core/base/util/scratchfolder.h"
#include "core/porting/translate/translatedtree.h"
#include "core/source/compiledb/compilerflags.h"
#include "core/source/lexer/edits.h"

namespace portside {

/// A location in a file of the repository.
struct CudaLocation {
    QString file;
    int offset = 0;
};

/// A temporary copy of the translation, as `translate --out` writes it or as the single-source patch leaves it. It maps
/// locations back to the CUDA sources.
class ScratchTree {
public:
    ScratchTree(const ScanResult& scan, const Translation& translation, const QString& repository, bool isDualBuild);

    QString root() const { return folder() + "/tree"; }
    /// The parent of `root`, where other temporary files may go.
    QString folder() const;

    /// Adds what the patch's build gives to a unit, if this is such a tree.
    void addOptions(const Unit& unit, CompilerFlags& flags) const;

    struct Source {
        QByteArray bytes;
        LineIndex lines;
        QList<Edit> edits;
        EditedText translated;
        LineIndex translatedLines;
    };
    /// Returns null for a file outside the repository. It is not thread-safe.
    const Source* source(const QString& path);
    /// Returns nothing for a location outside the repository. A location inside an edit maps to the start of the edit.
    std::optional<CudaLocation> originOf(const Diagnostic& location);

private:
    ScratchFolder m_temporary;
    bool m_isDualBuild;
    QHash<QString, TranslatedFile> m_files;
    std::map<QString, Source> m_sources;
};

} // namespace portside
