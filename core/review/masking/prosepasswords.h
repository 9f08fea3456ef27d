// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "secretsearch.h"

namespace portside {

/// The passwords that a sentence gives away, as "the password is X" and "login ann / X" do.
QList<Secret> findPasswordsInProse(const QString& text);

} // namespace portside
