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

QMap<QString, QString> pinsIn(const DecisionLog& log, const QString& side)
{
    QMap<QString, QString> pins;
    const QMap<QString, QList<Event>> heads = log.headsOf(side);
    for (const StackItem item : valuesOf<StackItem>()) {
        if (const QString version = heads.value(nameOf(item)).value(0).value; !version.isEmpty())
            pins.insert(nameOf(item), version);
    }
    return pins;
}

QString firstVersionOf(const QString& side, const QString& item, const DecisionLog& log)
{
    QList<Event> events = log.historyOf(side);
    events.removeIf([&](const Event& event) { return event.field != item || !event.supersedes.isEmpty(); });
    return events.isEmpty() ? QString() : std::ranges::min(events, {}, &Event::id).value;
}

Message changeSince(const QMap<QString, QString>& pins, const DecisionLog& log, const QString& side,
                    const QList<StackItem>& items)
{
    const QMap<QString, QString> now = pinsIn(log, side);
    for (const StackItem item : items) {
        const QString name = nameOf(item);
        const QString then = pins.contains(name) ? pins[name] : firstVersionOf(side, name, log);
        if (now.value(name, then) != then)
            return Message::tr("The pinned %1 has changed from %2 to %3.").with(name, then, now[name]);
    }
    return {};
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
