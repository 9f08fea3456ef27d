// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mentions.h"

namespace portside {

/// The value of an integer literal, or of a macro or constant that is that literal in all its definitions.
std::optional<quint64> constantValueOf(const Place& expression, const Program& program);

} // namespace portside
