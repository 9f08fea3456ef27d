// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/ast/facts.h"
#include "core/source/lexer/edits.h"
#include "core/source/lexer/sourcetext.h"

#include <map>

namespace portside {

/// The uses of nvcc's dialect in one unit, and the texts in which they are repaired. Paths are relative to the
/// repository, and all offsets are those of the original texts.
class DialectRepairs {
public:
    /// `texts` are those that Clang reads in place of files on disk, by absolute path.
    DialectRepairs(QString repository, QMap<QString, QByteArray> texts)
        : m_repository(std::move(repository)), m_texts(std::move(texts))
    {
    }

    const SourceText& originalOf(const QString& path);
    /// Returns false if the use is known already, or if its edits collide with another's.
    bool add(const QString& path, const DialectUse& use);
    /// Leaves the use of a kind that ends at an offset without edits.
    void dropEdits(const QString& path, DialectUse::Kind kind, int end);
    /// The texts for the next parse, by absolute path. Offsets are mapped back from these from now on.
    QMap<QString, QByteArray> apply();
    int originalOffsetOf(const QString& path, int offset) const;
    /// Also gives a repaired file the hash of its original.
    void addTo(QList<FileFacts>& facts) const;

private:
    struct File {
        SourceText original;
        QList<DialectUse> uses;
        QList<Edit> applied;
        EditedText repaired;
    };

    QString m_repository;
    QMap<QString, QByteArray> m_texts;
    std::map<QString, File> m_files;
};

} // namespace portside
