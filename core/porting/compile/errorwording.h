// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "causes.h"

namespace portside {

/// Strips the details that vary between errors with the same cause, so that the result is stable from one check to the
/// next.
QString causeIn(QString errorText);

/// The finding for an error that no finding of the scan explains. It says in plain words what is wrong and what to do.
/// `missingHeaders` are those of its unit.
Finding findingFor(const MappedError& error, const QStringList& missingHeaders, bool generatedCode);

} // namespace portside
