// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/ast/code.h"

#include <QSet>

namespace portside {

/// A function body in packed form, with a summary. Template-heavy code has gigabytes of nodes and the data-flow
/// analysis enters few bodies, so each stays packed until it is entered. The summary is enough to decide whether to
/// enter it.
class StoredBody {
public:
    /// `strings` interns the strings of all bodies.
    StoredBody(const QByteArray& serialised, QSet<QString>& strings);

    /// Must not be called twice.
    void compress();
    Body whole() const;

    QString key;
    QString name;
    QString instantiation;
    Body::Kind kind = Body::Kind::Plain;
    bool isKernel = false;
    bool isDeviceFunction = false;
    bool returnsValue = false;
    bool launches = false;
    bool isCutShort = false;
    bool lacksSiblings = false;
    bool hasUnknownJumps = false;
    CodePlace place;
    QStringList files;
    qsizetype nodeCount = 0;
    QStringList parameterNames;
    /// The positions of the parameters that are non-const references.
    QList<int> outputParameters;
    QList<Node> sharedDeclarations;
    /// The keys of the functions that it refers to.
    QStringList callees;
    /// The names of the functions that it calls, and of the members that it accesses. Members have a leading dot.
    QStringList mentions;

private:
    bool m_isCompressed = false;
    QByteArray m_packed;
};

} // namespace portside
