// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/translate/translatedtree.h"
#include "core/project/status/snapshot.h"

namespace portside {

/// The description of a pull request for a single-source patch, as Markdown in English. It counts only the checks and
/// simulations of that patch, with those fixes.
QByteArray describePullRequest(const Snapshot& project, const TranslatedTree& patch, FixChoice fixes);

/// Where the description of a patch goes by default.
QString descriptionPathFor(const QString& patchPath);

} // namespace portside
