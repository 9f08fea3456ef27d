// SPDX-License-Identifier: GPL-3.0-or-later
#include "comparison.h"

#include "core/base/lists.h"

#include <QRegularExpression>

#include <ranges>

namespace portside {
namespace {

QString meaningOf(RunField field, const QString& text)
{
    static const QRegularExpression spacing(R"([\s_-]+)");
    static const QHash<QString, QString> precisions{{"double", "fp64"}, {"float64", "fp64"}, {"f64", "fp64"},
                                                    {"float", "fp32"},  {"single", "fp32"},  {"float32", "fp32"},
                                                    {"f32", "fp32"},    {"half", "fp16"},    {"float16", "fp16"},
                                                    {"f16", "fp16"},    {"bfloat16", "bf16"}};
    const QString folded = text.normalized(QString::NormalizationForm_C).toCaseFolded().remove(spacing);
    return field == RunField::Precision ? precisions.value(folded, folded) : folded;
}

Message obstacleBetween(const Measurement& baseline, const Measurement& candidate)
{
    if (baseline.timed == Timed::Unstated || candidate.timed == Timed::Unstated)
        return Message::tr("A run does not record its scope: kernel, program or service.");
    if (baseline.timed != candidate.timed)
        return Message::tr("One times a %1 and the other a %2.")
            .with(labelOf(baseline.timed), labelOf(candidate.timed));
    if (baseline.parameters == candidate.parameters || (baseline.name != candidate.name && !baseline.series.isEmpty()))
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
}

Difference differenceOf(const ComparedPair& pair)
{
    const std::optional<Interval> spread = pair.confidence ? pair.confidence : pair.range;
    const Interval interval = spread.value_or(Interval{*pair.ratio, *pair.ratio});
    const bool isSlower = interval.low > 1 + RunComparison::noise;
    if (!isSlower && interval.high >= 1 / (1 + RunComparison::noise))
        return Difference::WithinNoise;
    if (!spread)
        return Difference::SpreadUnknown;
    return isSlower ? Difference::Slower : Difference::Faster;
}

ComparedPair compared(const MeasurementPair& measurements, bool areRunsComparable)
{
    ComparedPair pair{measurements};
    if (!pair.baseline || !pair.candidate)
        return pair;
    pair.obstacle = obstacleBetween(*pair.baseline, *pair.candidate);
    // Not even a greyed ratio sets a kernel's time against a service's.
    if (pair.baseline->timed == pair.candidate->timed)
        setRatio(pair);
    if (!pair.ratio && pair.obstacle.isEmpty())
        pair.obstacle = Message::tr("They share no time or throughput.");
    pair.difference = areRunsComparable && pair.obstacle.isEmpty() ? differenceOf(pair) : Difference::NotComparable;
    return pair;
}

} // namespace

RunComparison::RunComparison(const Run& baseline, const Run& candidate, const DecisionLog& log)
    : baseline(baseline), candidate(candidate),
      obstacles(hasBaseline() ? obstaclesBetween(baseline, candidate) : QList<Message>())
{
    for (const MeasurementPair& pair : pairsBetween(baseline, candidate, log))
        pairs.append(compared(pair, obstacles.isEmpty()));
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
    using enum RunField;
    for (const RunField field : {Workload, Shapes, BatchSize, Precision, Concurrency, AccuracyCondition}) {
        const QString one = baseline.field(field);
        const QString other = candidate.field(field);
        if (!one.isEmpty() && !other.isEmpty() && meaningOf(field, one) != meaningOf(field, other))
            obstacles << Message::tr("They differ in %1: %2 against %3.").with(labelOf(field), one, other);
    }
    for (const Run* run : {&baseline, &candidate}) {
        if (const QList<RunField> lacking = run->lackingFields(); !lacking.isEmpty())
            obstacles << Message::tr("%1 does not record: %2.")
                             .with(run->name, mapped(lacking, labelOf<RunField>).join(", "));
        if (const Message invalid = run->whyInvalid(); !invalid.isEmpty())
            obstacles << invalid;
    }
    return obstacles;
}

const Run* usualBaselineFor(const Run& candidate, const QList<Run>& runs, const DecisionLog& log)
{
    QList<const Run*> others = mapped(runs, [](const Run& run) { return &run; });
    std::ranges::reverse(others);
    std::ranges::stable_sort(others, std::greater(), [&](const Run* run) {
        return std::pair(run->vendor() == Vendor::Nvidia, obstaclesBetween(*run, candidate).isEmpty());
    });
    // Two sweeps may share no point, and still belong on one plot.
    const QStringList names = sortedUnique(mapped(candidate.measurements, &Measurement::name));
    const auto isPair = [&](const MeasurementPair& pair) {
        return pair.baseline && (pair.candidate || std::ranges::binary_search(names, pair.baseline->name));
    };
    for (const Run* run : std::as_const(others)) {
        if (run->id != candidate.id && std::ranges::any_of(pairsBetween(*run, candidate, log), isPair))
            return run;
    }
    return nullptr;
}

const Run* usualCandidateIn(const QList<Run>& runs)
{
    const Run* newest = nullptr;
    for (const Run& run : runs) {
        if (!run.measurements.isEmpty() && (!newest || run.vendor() == Vendor::Amd || newest->vendor() != Vendor::Amd))
            newest = &run;
    }
    return newest;
}

} // namespace portside
