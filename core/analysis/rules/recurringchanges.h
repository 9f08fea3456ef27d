// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"

namespace portside {

/// The macro that holds all the occurrences of a finding; else empty.
QString macroOf(const Finding& finding);

bool isTuning(const Finding& finding);
/// The feature of CUDA, or the question for the whole project, that a finding belongs to whatever its rule; else empty.
QString topicOf(const Finding& finding);

/// Names the questions that a finding shares with others of its kind, such as a feature that HIP lacks.
QStringList recurringChangesOf(const Finding& finding);

/// For a doubt that needs no decision of its own beside certain changes, those changes or the rules that ask for them.
QStringList changesThatAnswer(const Finding& finding);

} // namespace portside
