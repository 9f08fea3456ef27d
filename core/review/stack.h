// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "decisionlog.h"

/// The versions that the team has pinned for the AMD side. They live in the decision log.
namespace portside::stack {

inline const QString subject = "stack/amd";
/// No finding depends on the NVIDIA side.
inline const QString nvidiaSubject = "stack/nvidia";

/// Empty when the item is not pinned.
QString versionOf(StackItem item, const DecisionLog& log);
Change pin(StackItem item, const QString& version);

/// By the name of the item. `side` is the subject of a stack.
QMap<QString, QString> pinsIn(const DecisionLog& log, const QString& side = subject);
/// Writing down a version for the first time changes nothing. It is taken for the one that was there before.
QString firstVersionOf(const QString& side, const QString& item, const DecisionLog& log);
/// Names one of the items whose version is no longer that of `pins`; empty when there is none.
Message changeSince(const QMap<QString, QString>& pins, const DecisionLog& log, const QString& side = subject,
                    const QList<StackItem>& items = valuesOf<StackItem>());

/// Those whose change can overturn a decision on a finding of the layer.
QList<StackItem> itemsUnder(Layer layer);

} // namespace portside::stack
