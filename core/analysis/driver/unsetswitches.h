// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/program/program.h"

namespace portside {

/// Finds the code behind a switch such as `ENABLE_FP8` that the repository only ever tests: no source defines it, and
/// no command, build file, template or script names it.
class UnsetSwitches {
public:
    explicit UnsetSwitches(const Program& program) : m_program(program) {}

    bool turnOff(const QString& path, int offset);

private:
    bool isUnset(const QString& macro);

    const Program& m_program;
    /// In capitals, all the text that could set a switch. Collected when first needed.
    std::optional<QByteArray> m_settings;
    QHash<QString, bool> m_isUnset;
};

} // namespace portside
