// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/buildsystems/cmake/cmakesyntax.h"
#include "editedscript.h"

namespace portside {

/// A CMake file, what it says about CUDA, and its edits for `BUILD_WITH_HIP`.
class CMakeFile {
public:
    CMakeFile(const ScanResult& scan, const QString& repository, const QString& path);

    const QString& path() const { return m_script.path(); }
    /// False if CMake would reject it.
    bool isValid() const { return m_isValid; }
    bool declaresProject() const;
    bool usesCuda() const;
    bool usesFindCuda() const;
    /// Whether it has an argument that ends in this file's name, with or without `.cmake`.
    bool mentions(const CMakeFile& other) const;
    bool includesSwitch() const;
    /// Whether it has an option `BUILD_WITH_HIP` of its own.
    bool definesSwitch() const;

    /// Makes the file enable HIP in place of CUDA. One that a build can start from also includes the switch.
    void addSwitch(bool isEntry, BuildChanges& changes);

private:
    bool hasArgument(const QRegularExpression& command, const QRegularExpression& argument) const;
    QList<int> languageWordsOf(const CMakeCall& call) const;
    /// The outermost block around a call, or the call itself.
    Range statementAround(qsizetype index) const;
    QString indentAt(int offset) const;
    void includeSwitch();
    void guard(const CMakeCall& call);

    EditedScript m_script;
    CMakeCode m_code;
    bool m_isValid = false;
};

} // namespace portside
