// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "filetable.h"

namespace portside {

/// Finds code that relies on the numeric values of the toolkit's enumerations.
class EnumerationUseFinder {
public:
    using Sink = std::function<void(const FileIdentity& file, const EnumerationUse& use)>;

    EnumerationUseFinder(FileTable& files, Sink sink) : m_files(files), m_sink(std::move(sink)) {}

    /// Looks at one expression or statement, but not at those inside it.
    void examine(CXCursor cursor);

private:
    /// The name of the toolkit's enumeration; empty for any other type.
    QString enumerationOf(CXType type);
    /// The same for an expression, seen through casts to integers.
    QString enumerationOf(CXCursor expression);
    bool isSpelledInPlace(CXCursor cursor);
    void examineConversion(const QString& enumeration, CXCursor operand, bool isInPlace);
    void examineOperator(CXCursor cursor);
    void examineSwitch(CXCursor cursor);
    void add(CXCursor place, EnumerationUse use);

    FileTable& m_files;
    Sink m_sink;
};

} // namespace portside
