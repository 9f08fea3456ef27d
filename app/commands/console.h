// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace portside {

/// To standard output. A result that cannot be written is an error.
void printResult(const QByteArray& bytes);
void printResultLine(const QString& line);

/// To standard error.
void printNotice(const QString& line);

} // namespace portside
