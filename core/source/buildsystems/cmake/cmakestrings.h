// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cmakestate.h"

namespace portside {

/// What configure_file makes of a template. `options` are the command's arguments, such as `@ONLY`.
QString configureCMakeTemplate(CMakeState& state, const QString& text, const QStringList& options);

} // namespace portside
