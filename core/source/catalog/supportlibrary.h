// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QMultiHash>
#include <QSet>
#include <QStringList>

namespace portside {

/// The text between two blank lines of a support header.
struct SupportParagraph {
    QByteArray text;
    /// Empty for a comment, an include, and the start or end of a namespace or an `#if`.
    QStringList declared;
    QSet<QString> mentioned;
    /// How many namespaces and `#if`s it opens, less those that it closes.
    int opened = 0;
    bool isOperator = false;
    /// For a part of a class, the index of the paragraph that opens the class. `declared` is then empty.
    int owner = -1;
    /// The member that such a part declares. Empty if the class always needs the part.
    QString member;
    /// The identifiers that may name a member.
    QSet<QString> mentionedMembers;
};

struct SupportLibrary {
    QMap<QString, QList<SupportParagraph>> headers;
    QMultiHash<QString, QString> headersOfName;
};

/// Whether it is one of CUDA's namespaces that `hip_compat` mirrors. The library keeps their names with the qualifier.
bool isNamespaceOfCuda(const QString& name);
/// The headers of resources/hip_compat, split into paragraphs.
const SupportLibrary& supportLibrary();

} // namespace portside
