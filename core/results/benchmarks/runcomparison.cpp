// SPDX-License-Identifier: GPL-3.0-or-later
#include "runcomparison.h"

#include "core/base/util/lists.h"
#include "signature.h"

#include <QRegularExpression>

#include <ranges>

namespace portside {
namespace {

// Only floating-point types are compared, as tools spell other types in too many ways.
QStringList floatingTypesOf(const Measurement& kernel)
{
    static const QRegularExpression type("double|float|half|bfloat16|fp8");
    QStringList types;
    for (const QRegularExpressionMatch& match :
         type.globalMatch(Signature::of(kernel.name).parameters.value_or(QString())))
        types << match.captured();
    return sortedUnique(types);
}

Message obstacleIn(const MeasurementPair& pair)
{
    const Measurement& baseline = *pair.baseline;
    const Measurement& candidate = *pair.candidate;
    if (baseline.timed == Timed::Unstated || candidate.timed == Timed::Unstated)
        return Message::tr("A run does not record its scope: kernel, program or service.");
    if (baseline.timed != candidate.timed)
        return Message::tr("One times a %1 and the other a %2.")
            .with(labelOf(baseline.timed), labelOf(candidate.timed));
    if (!pair.how.isEmpty() && !pair.isByHand && baseline.timed == Timed::Kernel) {
        const QStringList before = floatingTypesOf(baseline);
        const QStringList after = floatingTypesOf(candidate);
        if (!before.isEmpty() && !after.isEmpty() && before != after)
            return Message::tr("One takes %1 and the other %2. If they do the same work, pair them by hand.")
                .with(before.join(", "), after.join(", "));
    }
    // Two programs may call one parameter by two names.
    if (baseline.parameters == candidate.parameters ||
        (pair.isByHand && baseline.parameters.values() == candidate.parameters.values()))
        return {};
    const auto textOf = [](const Measurement& each) {
        return each.parameters.isEmpty() ? Message::tr("none").text() : parametersText(each.parameters);
    };
    return Message::tr("Their parameters differ: %1 against %2.").with(textOf(baseline), textOf(candidate));
}

void setRatio(ComparedPair& pair)
{
    const Measurement& baseline = *pair.baseline;
    const Measurement& candidate = *pair.candidate;
    if (baseline.mean > 0 && candidate.mean > 0) {
        pair.ratio = *candidate.mean / *baseline.mean;
        pair.confidence = intervalOfRatio(candidate, baseline);
        pair.range = pair.confidence ? std::nullopt : rangeOfRatio(candidate, baseline);
        pair.timeLost =
            (*candidate.mean - *baseline.mean) * (candidate.timed == Timed::Kernel ? candidate.count.value_or(1) : 1);
        return;
    }
    const QMap<QString, double> before = baseline.allRates();
    const QMap<QString, double> after = candidate.allRates();
    for (auto rate = before.begin(); rate != before.end() && !pair.ratio; ++rate) {
        if (*rate > 0 && after.value(rate.key()) > 0) {
            pair.ratio = *rate / after[rate.key()];
            pair.rateUnit = rate.key();
        }
    }
    if (!pair.ratio && baseline.percentile(50) > 0 && candidate.percentile(50) > 0) {
        pair.ratio = *candidate.percentile(50) / *baseline.percentile(50);
        pair.isOfMedians = true;
    }
}

// The overhead of launching and timing a call shifts by a microsecond or two from run to run, whatever the call's
// length.
double noiseOf(const ComparedPair& pair)
{
    constexpr double shiftInNanoseconds = 2000;
    // A time that is shorter than that overhead was measured without it, by a profiler or over a batch of calls.
    constexpr double most = 0.25;
    const double shorter = std::min(pair.baseline->mean.value_or(0), pair.candidate->mean.value_or(0));
    return shorter > 0 ? std::min(RunComparison::leastNoise + shiftInNanoseconds / shorter, most)
                       : RunComparison::leastNoise;
}

Difference differenceOf(const ComparedPair& pair)
{
    const std::optional<Interval> spread = pair.confidence ? pair.confidence : pair.range;
    const Interval interval = spread.value_or(Interval{*pair.ratio, *pair.ratio});
    const double noise = noiseOf(pair);
    const bool isSlower = interval.low > 1 + noise;
    // A large ratio with an even larger spread is inconclusive. It does not show that the two are alike.
    constexpr double largestLikeness = 1.1;
    if (!isSlower && interval.high >= 1 / (1 + noise))
        return std::max(*pair.ratio, 1 / *pair.ratio) > largestLikeness ? Difference::Inconclusive
                                                                        : Difference::WithinNoise;
    if (!spread)
        return Difference::Inconclusive;
    return isSlower ? Difference::Slower : Difference::Faster;
}

ComparedPair compared(const MeasurementPair& measurements, bool areRunsComparable, const QStringList& failures)
{
    ComparedPair pair{measurements};
    if (!pair.baseline || !pair.candidate)
        return pair;
    pair.obstacle = failures.contains(pair.baseline->name) || failures.contains(pair.candidate->name)
                        ? Message::tr("It failed in some of its runs.")
                        : obstacleIn(pair);
    // Times of different scopes, such as a kernel's and a service's, get no ratio at all.
    if (pair.baseline->timed == pair.candidate->timed)
        setRatio(pair);
    pair.difference =
        areRunsComparable && pair.obstacle.isEmpty() && pair.ratio ? differenceOf(pair) : Difference::NotComparable;
    return pair;
}

} // namespace

RunComparison::RunComparison(const Run& baseline, const Run& candidate, const DecisionLog& log)
    : baseline(baseline), candidate(candidate),
      obstacles(hasBaseline() ? obstaclesBetween(baseline, candidate) : QList<Message>())
{
    const QStringList failures = baseline.failures() + candidate.failures();
    for (const MeasurementPair& pair : pairsBetween(baseline, candidate, log))
        pairs.append(compared(pair, obstacles.isEmpty(), failures));
    std::ranges::stable_sort(pairs, std::greater(), [](const ComparedPair& pair) {
        return std::tuple(pair.ratio.has_value(), pair.difference != Difference::Unpaired, pair.timeLost.value_or(0),
                          pair.ratio ? pair.ratio : pair.either().total());
    });
}

QList<Message> obstaclesBetween(const Run& baseline, const Run& candidate)
{
    QList<Message> obstacles;
    const QList<Timed> before = baseline.scopes();
    const QList<Timed> after = candidate.scopes();
    if (!before.isEmpty() && !after.isEmpty() && std::ranges::find_first_of(before, after) == before.end())
        obstacles << Message::tr("%1 times a %2, and %3 a %4.")
                         .with(baseline.name, labelOf(before.first()), candidate.name, labelOf(after.first()));
    for (const RunField field : conditionFields()) {
        const Message clash = disagreement(field, baseline.field(field), candidate.field(field));
        if (field != RunField::Gpu && !clash.isEmpty())
            obstacles << clash;
    }
    for (const Run* run : {&baseline, &candidate}) {
        if (const QList<RunField> lacking = run->missingFields(); !lacking.isEmpty())
            obstacles << Message::tr("%1 does not record: %2.")
                             .with(run->name, mapped(lacking, labelOf<RunField>).join(", "));
        if (const Message invalid = run->whyInvalid(); !invalid.isEmpty())
            obstacles << invalid;
    }
    return obstacles;
}

QList<const Run*> likelyBaselinesFor(const Run& candidate, const QList<Run>& runs)
{
    QList<const Run*> others = mapped(runs, [](const Run& run) { return &run; });
    others.removeIf([&](const Run* run) { return run->id == candidate.id; });
    std::ranges::reverse(others);
    std::ranges::stable_sort(others, std::greater(), [&](const Run* run) {
        return std::pair(run->vendor() == Vendor::Nvidia, obstaclesBetween(*run, candidate).isEmpty());
    });
    return others;
}

const Run* defaultBaselineFor(const Run& candidate, const QList<Run>& runs, const DecisionLog& log)
{
    // Two sweeps may share no point, and still belong on one plot.
    const QStringList names = sortedUnique(mapped(candidate.measurements, &Measurement::name));
    const auto isPair = [&](const MeasurementPair& pair) {
        return pair.baseline && (pair.candidate || std::ranges::binary_search(names, pair.baseline->name));
    };
    for (const Run* run : likelyBaselinesFor(candidate, runs)) {
        if (std::ranges::any_of(pairsBetween(*run, candidate, log), isPair))
            return run;
    }
    return nullptr;
}

const Run* defaultCandidateIn(const QList<Run>& runs)
{
    const Run* newest = nullptr;
    for (const Run& run : runs) {
        if (!run.measurements.isEmpty() && (!newest || run.vendor() == Vendor::Amd || newest->vendor() != Vendor::Amd))
            newest = &run;
    }
    return newest;
}

} // namespace portside
