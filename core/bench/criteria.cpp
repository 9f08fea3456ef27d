// SPDX-License-Identifier: GPL-3.0-or-later
#include "criteria.h"

#include "comparison.h"
#include "core/base/error.h"
#include "core/base/glob.h"
#include "core/base/lists.h"
#include "core/model/storedjson.h"
#include "core/review/fields.h"
#include "limit.h"
#include "signature.h"
#include "units.h"

namespace portside {
namespace {

const QString subject = "benchmarks/criteria";
const QString list = "criterion";

/// One benchmark under a limit.
struct Outcome {
    Fulfilment state = Fulfilment::NoEvidence;
    Message detail;
    /// Higher is nearer the bound, or further beyond it.
    double strain = 0;
};

class Judge {
public:
    explicit Judge(const Criterion& criterion)
        : m_limit(Limit::parse(criterion.limit)), m_isForAll(criterion.benchmark.isEmpty()), m_name(criterion.benchmark)
    {
    }

    bool isRelative() const { return m_limit.isRelative(); }

    bool covers(const Measurement& each) const
    {
        if (!m_isForAll)
            return m_name.matches(each.name) || m_name.matches(each.shortLabel()) || m_name.matches(each.series) ||
                   (each.timed == Timed::Kernel && m_name.matches(Signature::of(each.name).bareName()));
        // A service's latencies have no throughput, and its throughputs no percentiles.
        if (m_limit.figure == Limit::Figure::Throughput)
            return isRelative() ? !each.allRates().isEmpty() : each.allRates().contains(m_limit.unit);
        return !isRuntimeKernel(each.name) &&
               (each.mean || each.rates.isEmpty() || (isRelative() && m_limit.figure == Limit::Figure::Mean));
    }

    QList<Outcome> outcomesIn(const Run& run) const
    {
        if (m_limit.figure == Limit::Figure::Total)
            return {outcomeOf(Message::tr("total").text(), totalOf(run), {})};
        QList<Outcome> outcomes;
        for (const Measurement& each : run.measurements) {
            if (covers(each))
                outcomes << outcomeOf(each.shortLabel(), m_limit.figureOf(each, m_limit.unit),
                                      m_limit.figure == Limit::Figure::Mean ? intervalOfMean(each) : std::nullopt);
        }
        return outcomes;
    }

    QList<Outcome> outcomesIn(const RunComparison& comparison) const
    {
        if (m_limit.figure == Limit::Figure::Total)
            return {outcomeOf(Message::tr("total").text(),
                              quotient(totalOf(comparison.candidate), totalOf(comparison.baseline)), {})};
        QList<Outcome> outcomes;
        for (const ComparedPair& pair : comparison.pairs) {
            if ((pair.baseline && covers(*pair.baseline)) || (pair.candidate && covers(*pair.candidate)))
                outcomes << outcomeOf(pair);
        }
        return outcomes;
    }

private:
    static std::optional<double> quotient(std::optional<double> above, std::optional<double> below)
    {
        return above && below > 0 ? std::optional(*above / *below) : std::nullopt;
    }

    std::optional<double> totalOf(const Run& run) const
    {
        std::optional<double> sum;
        for (const Measurement& each : run.measurements) {
            if (!covers(each))
                continue;
            if (!each.total())
                return std::nullopt;
            sum = sum.value_or(0) + *each.total();
        }
        return sum;
    }

    Outcome outcomeOf(const ComparedPair& pair) const
    {
        const QString name = pair.either().shortLabel();
        if (pair.difference == Difference::Unpaired)
            return {.detail = Message::tr("%1 has no counterpart in the other run.").with(name)};
        if (!pair.obstacle.isEmpty())
            return {.detail = Message::tr("%1: %2").with(name, pair.obstacle.text())};
        if (m_limit.figure == Limit::Figure::Mean)
            return outcomeOf(name, pair.ratio, pair.confidence);
        const QString unit = !pair.rateUnit.isEmpty()          ? pair.rateUnit
                             : !pair.baseline->rates.isEmpty() ? pair.baseline->rates.firstKey()
                                                               : pair.baseline->allRates().keys().value(0);
        return outcomeOf(name,
                         quotient(m_limit.figureOf(*pair.candidate, unit), m_limit.figureOf(*pair.baseline, unit)), {});
    }

    Outcome outcomeOf(const QString& name, std::optional<double> value, std::optional<Interval> interval) const
    {
        if (!value)
            return {.detail =
                        Message::tr("%1: the figure was not recorded, or the samples are too few for it.").with(name)};
        const auto text = [this](double each) { return units::format(each, m_limit.unit) + (isRelative() ? "×" : ""); };
        const Fulfilment state = m_limit.judge(interval.value_or(Interval{*value, *value}));
        return {state,
                state == Fulfilment::NoEvidence
                    ? Message::tr("%1: %2, but the confidence interval from %3 to %4 holds the bound.")
                          .with(name, text(*value), text(interval->low), text(interval->high))
                    : Message::tr("%1: %2.").with(name, text(*value)),
                m_limit.isUpper ? *value : -*value};
    }

    Limit m_limit;
    bool m_isForAll;
    NamePattern m_name;
};

void conclude(Judgement& judgement, const QList<Outcome>& outcomes)
{
    const Outcome worst =
        std::ranges::min(outcomes, {}, [](const Outcome& each) { return std::pair(each.state, -each.strain); });
    judgement.state = worst.state;
    judgement.detail = outcomes.size() == 1 ? worst.detail
                                            : Message::tr("Met by %1 of %2. The worst is %3")
                                                  .with(std::ranges::count(outcomes, Fulfilment::Met, &Outcome::state),
                                                        outcomes.size(), worst.detail.text());
}

const Run* candidateFor(const Criterion& criterion, const Judge& judge, const QList<Run>& runs)
{
    const Run* newest = nullptr;
    for (const Run& run : runs) {
        const bool isMeant = criterion.run.isEmpty() ? run.vendor() == Vendor::Amd : run.name == criterion.run;
        if (isMeant &&
            std::ranges::any_of(run.measurements, [&](const Measurement& each) { return judge.covers(each); }))
            newest = &run;
    }
    return newest;
}

Judgement judgeWith(const Judge& judge, const Criterion& criterion, const QList<Run>& runs, const DecisionLog& log)
{
    const Run* run = candidateFor(criterion, judge, runs);
    if (!run)
        return {.detail = criterion.run.isEmpty()
                              ? Message::tr("No AMD run has such a figure.")
                              : Message::tr("No run named %1 has such a figure.").with(criterion.run)};
    Judgement judgement{.detail = run->whyInvalid(), .run = run->name};
    if (!judgement.detail.isEmpty())
        return judgement;
    if (!judge.isRelative()) {
        conclude(judgement, judge.outcomesIn(*run));
        return judgement;
    }
    const bool isNamed = !criterion.baseline.isEmpty();
    const Run* baseline = isNamed ? runNamed(criterion.baseline, runs) : usualBaselineFor(*run, runs, log);
    if (!baseline || baseline == run || (!isNamed && baseline->vendor() != Vendor::Nvidia)) {
        judgement.detail = isNamed ? Message::tr("No other run is named %1.").with(criterion.baseline)
                                   : Message::tr("No NVIDIA run shares a benchmark with it.");
        return judgement;
    }
    judgement.baseline = baseline->name;
    const RunComparison comparison(*baseline, *run, log);
    if (comparison.obstacles.isEmpty())
        conclude(judgement, judge.outcomesIn(comparison));
    else
        judgement.detail =
            Message::tr("Not comparable. %1").with(mapped(comparison.obstacles, &Message::text).join(' '));
    return judgement;
}

} // namespace

QList<Criterion> Criterion::allIn(const DecisionLog& log)
{
    return mapped(field::itemsOf(log.headsOf(subject), list), [](const Event& event) {
        auto criterion = stored::fromText<Criterion>(event.value);
        criterion.field = event.field;
        return criterion;
    });
}

Change Criterion::record() const
{
    Limit::parse(limit);
    return {subject, field.isEmpty() ? field::newItemOf(list) : field, stored::toColumn(*this).toString()};
}

Change Criterion::removal() const
{
    return {subject, field};
}

QList<Change> renameRun(const Run& run, const QString& name, const DecisionLog& log)
{
    const Change renaming = run.rename(name);
    if (renaming.value.isEmpty() || (renaming.value != run.name && runNamed(name, Run::allIn(log))))
        throw Error(Message::tr("A run needs a name that no other has.").text());
    QList<Change> changes{renaming};
    for (const Criterion& before : Criterion::allIn(log)) {
        Criterion after = before;
        for (QString* named : {&after.run, &after.baseline})
            *named = *named == run.name ? renaming.value : *named;
        if (after != before)
            changes << after.record();
    }
    return changes;
}

Judgement judge(const Criterion& criterion, const QList<Run>& runs, const DecisionLog& log)
{
    try {
        return judgeWith(Judge(criterion), criterion, runs, log);
    } catch (const Error& error) {
        // A colleague's later release may have synced a limit that this one cannot read.
        return {.detail = Message::verbatim(error.message())};
    }
}

} // namespace portside
