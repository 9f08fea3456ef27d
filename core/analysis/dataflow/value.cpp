// SPDX-License-Identifier: GPL-3.0-or-later
#include "value.h"

#include "core/base/util/lists.h"

namespace portside {
namespace {

QString numberText(qint64 number)
{
    return number > 0xffffff ? "0x" + QString::number(number, 16) : QString::number(number);
}

Message messageOf(const Link& link)
{
    const bool follows = link.number && link.number->at32 != link.number->at64;
    const QString number = link.number ? numberText(link.number->at32) : QString();
    switch (link.kind) {
    case Link::Kind::Mask:
        return Message::tr("%1 gives a mask with one bit per lane, which is 64 bits wide under HIP.").with(link.name);
    case Link::Kind::Allocation: return Message::tr("%1 allocates the buffer in device memory.").with(link.name);
    case Link::Kind::Capability: return Message::tr("%1 is read as NVIDIA's compute capability.").with(link.name);
    case Link::Kind::Argument:
        return link.number && !follows ? Message::tr("%2 is passed as %1.").with(link.name, number)
                                       : Message::tr("The value is passed as %1.").with(link.name);
    case Link::Kind::TemplateArgument:
        if (link.number && !follows)
            return Message::tr("The template argument %1 is %2.").with(link.name, number);
        break;
    case Link::Kind::Named: break;
    }
    if (follows)
        return Message::tr("%1 is %2 with a wavefront size of 32, and %3 with a wavefront size of 64.")
            .with(link.name, number, numberText(link.number->at64));
    return link.number ? Message::tr("%1 is %2.").with(link.name, number)
                       : Message::tr("The value is stored in %1.").with(link.name);
}

/// What is left of the budget once the members at all depths are counted. Negative if there are more.
int lessMembersOf(const Value& value, int budget)
{
    if (!value.members)
        return budget;
    for (auto member = value.members->cbegin(); member != value.members->cend() && budget >= 0; ++member)
        budget = lessMembersOf(*member, budget - 1);
    return budget;
}

} // namespace

QString Place::text() const
{
    constexpr int longest = 60;
    const QString whole =
        file ? file->text().text(Range{range.begin, std::min(range.end, range.begin + 10 * longest)}).simplified()
             : QString();
    return whole.size() > longest ? whole.left(longest - 1) + "…" : whole;
}

Value Value::ofNumber(Number number, Traits traits)
{
    return {.number = number, .traits = traits, .addend = number};
}

std::optional<qint64> Value::fixed() const
{
    return number && !has(Trait::DependsOnWaveSize) ? std::optional(number->at32) : std::nullopt;
}

int Value::sameForThreads() const
{
    return uniformity.threads > 0 ? uniformity.threads : (has(Trait::Varying) ? 1 : Uniformity::wavefront);
}

void Value::limitUniformity(int threads)
{
    if (threads < sameForThreads())
        uniformity = {qint8(threads)};
}

Value Value::member(const QString& name) const
{
    if (members && members->contains(name))
        return members->value(name);
    return {.traits = traits & (Trait::Varying | Trait::Loaded | Trait::Shared | Trait::Volatile | Trait::AmdSpecific |
                                Trait::Element),
            .identity = qHashMulti(identity, name),
            .coordinates = coordinates,
            .uniformity = {uniformity.threads}};
}

Value Value::withMember(const QString& name, const Value& value) const
{
    auto changed = std::make_shared<QMap<QString, Value>>(members ? *members : QMap<QString, Value>());
    // Objects that refer to each other would double in size with each assignment.
    constexpr int mostNestedMembers = 256;
    const auto stored = changed->insert(name, value);
    if (lessMembersOf(value, mostNestedMembers) < 0)
        stored->members.reset();
    Value result = *this;
    result.members = changed;
    return result;
}

Value Value::withElement(const Value& element) const
{
    if (!element.has(Trait::LaneMask | Trait::LaneIndex | Trait::LowLane))
        return *this;
    return withMember("[]", members && members->contains("[]") ? either(member("[]"), element) : element);
}

Value Value::linked(Link::Kind kind, const QString& name, const Place& place) const
{
    const bool starts = kind == Link::Kind::Mask || kind == Link::Kind::Allocation || kind == Link::Kind::Capability;
    const bool notable =
        number || has(Trait::LaneMask | Trait::ShiftedByLane | Trait::Capability | Trait::DevicePointer);
    if (!place.file || (!starts && !notable))
        return *this;
    Value result = *this;
    result.trail = std::make_shared<const Link>(Link{kind, name, number, place, trail});
    return result;
}

QList<Step> Value::steps() const
{
    constexpr int most = 6;
    QList<Step> result;
    for (const Link* link = trail.get(); link; link = link->earlier.get()) {
        // Of a long chain, keep only the origin and the last links.
        if (result.size() < most - 1 || !link->earlier)
            result.prepend(stepAt(messageOf(*link), link->place));
    }
    return result;
}

size_t Value::signature() const
{
    size_t hash = qHashMulti(0, number.has_value(), number.value_or(Number()).at32, number.value_or(Number()).at64,
                             traits.toInt(), bits, function, largest.value_or(0));
    for (const Source& source : sources)
        hash = qHashMulti(hash, source.written);
    for (const Value& each : members ? *members : QMap<QString, Value>())
        hash = qHashMulti(hash, each.signature());
    return hash;
}

Value either(const Value& left, const Value& right)
{
    Value result = right.sources.size() > left.sources.size() || right.has(Trait::LaneMask) ? right : left;
    result.traits = left.traits | right.traits;
    result.bits = left.bits == 0 || right.bits == 0 ? 0 : std::max(left.bits, right.bits);
    result.step = left.stepAlongX() == right.stepAlongX() ? left.stepAlongX() : std::nullopt;
    result.coordinates = left.coordinates | right.coordinates;
    result.perBlock = left.perBlock == right.perBlock ? left.perBlock : 0;
    result.uniformity = {qint8(std::min(left.sameForThreads(), right.sameForThreads()))};
    if (left.number != right.number)
        result.number.reset();
    result.pointee = left.pointee == right.pointee ? left.pointee : Value().pointee;
    const bool hasLargest = !result.number && !result.has(Trait::Changing);
    result.largest = hasLargest ? std::max(left.numberOrLargest(32), right.numberOrLargest(32)) : std::nullopt;
    // Unless the choice is between constants, its condition is likely to be about the values themselves.
    if (!(left.number && right.numberOrLargest(32)) && !(right.number && left.largest) && result.largest)
        result.traits |= Trait::Capped;
    if (left.identity != right.identity || left.addend != right.addend) {
        result.identity = qHashMulti(left.identity, right.identity, left.addend.at32, right.addend.at32);
        result.addend = {};
    }
    for (const Source& source : left.sources + right.sources) {
        if (result.sources.size() < Value::maxSources && !result.sources.contains(source))
            result.sources.append(source);
    }
    if (left.members != right.members) {
        result.members.reset();
        const auto namesIn = [](const Value& side) { return side.members ? side.members->keys() : QStringList(); };
        for (const QString& name : sortedUnique(namesIn(left) + namesIn(right)))
            result = result.withMember(name, either(left.member(name), right.member(name)));
    }
    return result;
}

Step stepAt(const Message& text, const Place& place)
{
    if (!place.file)
        return {text};
    const SourceFile& file = place.file->source->onDisk();
    return {text, file.path, file.text.lines().lineOf(place.range.begin), place.range.begin};
}

} // namespace portside
