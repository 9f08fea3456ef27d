// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mentions.h"

namespace portside {

/// A call as its tokens spell it, so that it is also found in templates and in code that Clang did not parse.
class WrittenCall {
public:
    explicit WrittenCall(const Place& name);

    const SourceText& text() const { return m_name.file->text(); }
    qsizetype argumentCount() const { return m_arguments.size(); }
    /// It has no file if the call lacks the argument.
    Place argument(qsizetype index) const;
    /// The token of the variable that an argument names, behind casts, `&` and `.data()`. -1 for anything else.
    int variableOf(qsizetype index) const;
    /// The token of the closing bracket.
    int end() const { return m_end; }
    /// The tokens of the enclosing function. Outside a known function, they are those of the call.
    std::pair<int, int> function() const;

private:
    Place m_name;
    QList<int> m_arguments;
    int m_end = 0;
};

} // namespace portside
