// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/edit.h"
#include "core/source/catalog/catalog.h"
#include "pythonenvironment.h"

namespace portside {

/// The renaming that PyTorch applies to itself and to extensions when it builds for ROCm. It follows the installed
/// PyTorch's table, which is read as data. Version 1 of that table also renames PyTorch's own classes.
class TorchRenaming {
public:
    /// Without a table, Portside's catalog takes its place for PyTorch's own headers.
    explicit TorchRenaming(const TorchInstallation& torch);

    /// Whether PyTorch renames a name or header of the CUDA toolkit. Without its table, the answer is yes only for the
    /// oldest and most common ones.
    bool renames(const QString& name, const CatalogEntry* entry) const;

    /// Whether `editsOfSource` renames a name.
    bool hasRuleFor(const QString& name) const;

    /// For an extension's file that Portside has already translated. No edit changes the number of lines.
    QList<Edit> editsOfSource(const QString& path, const QByteArray& text) const;
    /// For one of PyTorch's own headers. `path` is relative to the include folder.
    QList<Edit> editsOfHeader(const QString& path, const QByteArray& text) const;

    /// The path that a header has in a ROCm wheel.
    static QString rocmPathOf(const QString& header);

private:
    /// Sorted by the name that is replaced.
    using Table = std::vector<std::pair<QByteArray, QByteArray>>;
    enum class Matching { Words, Anywhere };

    QList<Edit> editsOf(const QString& path, const QByteArray& text, const Table& table, Matching matching,
                        bool isOwnHeader) const;

    Table m_names;
    /// Version 1 renames the headers in c10 by another table, which also matches parts of words.
    Table m_namesInC10;
    Table m_catalogNames;
    bool m_hasTable = false;
    /// The stand-in keeps the paths that the sources spell.
    bool m_renamesPaths = false;
};

} // namespace portside
