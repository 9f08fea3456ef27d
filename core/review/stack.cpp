// SPDX-License-Identifier: GPL-3.0-or-later
#include "stack.h"

namespace portside::stack {

QString versionOf(StackItem item, const DecisionLog& log)
{
    return log.valueOf(subject, nameOf(item));
}

Change pin(StackItem item, const QString& version)
{
    return {subject, nameOf(item), version.trimmed()};
}

QList<StackItem> itemsUnder(Layer layer)
{
    using enum StackItem;
    switch (layer) {
    case Layer::Syntax: return {Translator, Runtime, Compiler};
    case Layer::Dependencies: return {Runtime, Libraries, Framework};
    case Layer::Build: return {Translator, Runtime, Compiler, Os};
    case Layer::Numerical: return {Runtime, Compiler, Libraries, Driver, Firmware, Gpu};
    case Layer::Deployment: break;
    }
    return {Runtime, Os, Kernel, Driver, Firmware, Gpu, Image};
}

} // namespace portside::stack
