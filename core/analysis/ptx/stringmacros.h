// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/program/program.h"

namespace portside {

/// The macros that stand for the same string literal in every build, with its contents.
QHash<QString, QString> stringMacrosOf(const Program& program);

} // namespace portside
