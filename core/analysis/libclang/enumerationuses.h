// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "filetable.h"

namespace portside {

/// Finds code that relies on the numeric values of the toolkit's enumerations.
class EnumerationUseFinder {
public:
    using Sink = std::function<void(const FileIdentity& file, const EnumerationUse& use)>;

    EnumerationUseFinder(FileTable& files, Sink sink) : m_files(files), m_sink(std::move(sink)) {}

    /// Looks at one expression, statement or declaration, but not at those inside it.
    void examine(CXCursor cursor);

private:
    /// The name of the toolkit's enumeration; empty for any other type.
    QString enumerationOf(CXType type);
    /// The same for an expression, seen through casts to integers.
    QString enumerationOf(CXCursor expression);
    /// The same for an integer variable that was given such a value, or an own enumeration that is made of them.
    QString enumerationBehind(CXCursor expression);
    /// Either of the two.
    QString enumerationIn(CXCursor expression);
    /// Returns whether it is new that the variable holds an enumeration's value.
    bool noteHolder(CXCursor variable, CXCursor value);
    void examineArguments(CXCursor call);
    void examineEmptyBraces(CXCursor cursor);
    bool isSpelledInPlace(CXCursor cursor);
    void examineConversion(const QString& enumeration, CXCursor operand, bool isInPlace);
    void examineOperator(CXCursor cursor);
    void examineSwitch(CXCursor cursor);
    /// `value` is the expression whose number is used, if there is one.
    void add(CXCursor place, EnumerationUse use, CXCursor value = clang_getNullCursor());

    FileTable& m_files;
    Sink m_sink;
    /// Integer variables and parameters, each with the enumeration whose value it was given.
    QList<std::pair<CXCursor, QString>> m_holders;
};

} // namespace portside
