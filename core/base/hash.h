// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace portside {

/// Sixteen hex digits. Project files store these, so the function never changes.
QString hashOfBytes(const QByteArray& bytes);
QString hashOfParts(const QStringList& parts);

} // namespace portside
