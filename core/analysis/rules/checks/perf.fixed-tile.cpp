// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/reporter.h"

namespace portside {
namespace {

/// Describes the array dimensions of a declaration.
struct Extents {
    /// The number of literals in extents that use no named constant. Small literals, such as a stage count or padding,
    /// are ignored.
    int literalSizes = 0;
    /// An extent such as `64 * 16` counts as two dimensions.
    int dimensions = 0;
    /// The number of elements, if the array has one extent such as `16 * 16`.
    std::optional<qint64> flatSize;
};

Extents extentsOf(const SharedVariable& variable)
{
    constexpr quint64 smallestSize = 8;
    const SourceText& text = variable.place.file->text();
    int open = variable.place.token();
    while (text.token(open).range.begin < variable.place.range.end && text.text(open) != variable.name)
        ++open;
    Extents extents;
    if (text.spelling(open + 3) == "*" && text.spelling(open + 5) == "]" && text.spelling(open + 6) != "[")
        extents.flatSize =
            integerLiteral(text.spelling(open + 2)).value_or(0) * integerLiteral(text.spelling(open + 4)).value_or(0);
    for (++open; text.spelling(open) == "[" && text.closerOf(open) > 0; open = text.closerOf(open) + 1) {
        int edges = 0;
        bool isNamed = false;
        for (int index = open + 1; index < text.closerOf(open); ++index) {
            // A quotient counts the words of a flat buffer.
            if (text.spelling(index) == "/")
                return {};
            edges += integerLiteral(text.spelling(index)).value_or(0) >= smallestSize ? 1 : 0;
            isNamed |= text.isIdentifier(index);
        }
        extents.literalSizes += isNamed ? 0 : edges;
        extents.dimensions += isNamed ? 1 : edges;
    }
    return extents;
}

} // namespace

// A plain buffer with one element per thread is not a tile, and a small table is not worth tuning.
void checkPerfFixedTile(const RuleInputs& inputs, Reporter& reporter)
{
    constexpr int smallestTile = 512;
    for (const Trace& trace : inputs.flow.traces) {
        for (const SharedVariable& variable : trace.isKernel ? staticVariablesOf(trace) : QList<SharedVariable>()) {
            const Extents extents =
                variable.place.file && variable.bytes >= smallestTile ? extentsOf(variable) : Extents();
            const auto hasThreadForEach = [&](const Launch& launch) { return launch.threads(32) == extents.flatSize; };
            if (extents.dimensions < 2 || extents.literalSizes < 2 ||
                (extents.flatSize && std::ranges::any_of(trace.launches, hasThreadForEach)))
                continue;
            const Message why = Message::tr(
                "%1 is a tile of %2 bytes whose dimensions are literals, so tuning it means editing the kernel.");
            reporter.report(
                {.key = functionKey(trace.site.place, trace.site.function),
                 .title = Message::tr("%1 has hard-coded tile sizes").with(trace.site.function),
                 .suggestedClass = RemediationClass::Warnings,
                 .failsAs = Failure::Slower,
                 .dependency = "shared memory",
                 .proposal = Message::tr("Make the tile dimensions template parameters or named constants, and tune "
                                         "them for each target.")},
                locationIn(trace, variable.place, variable.name, {{why.with(variable.name, variable.bytes)}}));
        }
    }
}

} // namespace portside
