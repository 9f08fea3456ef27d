// SPDX-License-Identifier: GPL-3.0-or-later
#include "hipequivalents.h"

#include "core/base/util/lists.h"

namespace portside {

std::optional<EquivalentCaveat> caveatOf(const ApiUse& use, const Program& program)
{
    if (!use.entry || (use.verdict != ApiMapping::Mapped && use.verdict != ApiMapping::Same))
        return std::nullopt;
    const HipEquivalent& hip = use.entry->hip;
    const auto before = [&](const QString& version) {
        return program.targetsWhere([&](const Target& target) { return !target.hasRocm(version); });
    };
    const auto from = [&](const QString& version) {
        return program.targetsWhere(
            [&](const Target& target) { return !version.isEmpty() && target.hasRocm(version); });
    };
    if (const QStringList targets = before(hip.added); !targets.isEmpty())
        return {{Message::tr("%1 needs ROCm %2 or later.").with(hip.name, hip.added), Failure::DoesNotBuild, targets}};
    if (const QStringList targets = from(hip.removed); !targets.isEmpty())
        return {
            {Message::tr("%1 was removed in ROCm %2.").with(hip.name, hip.removed), Failure::DoesNotBuild, targets}};
    using enum CatalogEntry::Difference;
    if (const CatalogEntry::Difference difference = use.entry->differsIn; !use.entry->note.isEmpty()) {
        const Failure failsAs = difference == Behaviour                        ? Failure::NeedsConfirming
                                : difference == Refused || difference == Fails ? Failure::FailsAtRunTime
                                                                               : Failure::DoesNotBuild;
        return {{Message::phrase(use.entry->note), failsAs, from("0"), difference == Name || difference == Refused}};
    }
    if (const QStringList targets = before(hip.changed); !targets.isEmpty()) {
        return {{Message::tr("%1 has a different signature or behaviour before ROCm %2.").with(hip.name, hip.changed),
                 Failure::NeedsConfirming, targets}};
    }
    if (const QStringList targets = from(hip.experimental); !targets.isEmpty())
        return {{Message::tr("%1 is experimental and may change.").with(hip.name), Failure::NeedsConfirming, targets}};
    return std::nullopt;
}

QString hipNameOf(const ApiUse& use)
{
    return use.entry ? use.entry->hip.name : use.replacement;
}

Location locationOf(const ApiUse& use, const QList<Message>& explanation)
{
    return {{use.file, use.range}, use.name, mapped(explanation, [](const Message& text) { return Step{text}; })};
}

} // namespace portside
