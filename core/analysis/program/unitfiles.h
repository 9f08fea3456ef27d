// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "program.h"

namespace portside {

/// The files of each unit, starting with its own. A file outside every unit counts as a unit with what it includes.
QList<QList<const ProgramFile*>> filesOfUnits(const Program& program);

/// Whether a declaration in one file may be visible in the other.
bool mayShareAUnit(const ProgramFile& one, const ProgramFile& other);

} // namespace portside
