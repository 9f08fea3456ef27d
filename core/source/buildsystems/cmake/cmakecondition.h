// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cmakestate.h"

#include <functional>

namespace portside {

/// Evaluates the expanded arguments of `if` or `while`. What CMake would reject is false.
bool evaluateCMakeCondition(CMakeState& state, const QList<CMakeArgument>& arguments,
                            const std::function<bool(const QString&)>& isCommand);

} // namespace portside
