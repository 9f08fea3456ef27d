// SPDX-License-Identifier: GPL-3.0-or-later
#include "cells.h"
#include "core/base/util/lists.h"
#include "core/results/benchmarks/units.h"

namespace portside {

namespace {

Cell figureCell(const Measurement* measurement, const QString& rateUnit)
{
    if (!measurement)
        return {};
    const Figure figure = Figure::shownFor(*measurement, rateUnit);
    return quantityCell(figure.of(*measurement) ? figure.of(*measurement) : measurement->percentile(50), figure.unit);
}

Cell findingsCell(const Measurement& measurement, const KernelSources& sources)
{
    const KernelSource source = sources.of(measurement);
    return source.kernels.isEmpty() ? Cell() : quantityCell(source.findings.size(), {});
}

QString countText(const Measurement* measurement)
{
    return measurement && measurement->count ? QString::number(*measurement->count) : "–";
}

QString spreadText(const ComparedPair& pair)
{
    return pair.range ? Message::tr("%1 (extremes)").with(intervalText(pair.range, {})).text()
                      : intervalText(pair.confidence, {});
}

QString remarkOn(const ComparedPair& pair)
{
    if (!pair.obstacle.isEmpty() || !pair.how.isEmpty())
        return (pair.obstacle.isEmpty() ? pair.how : pair.obstacle).text();
    if (pair.isOfMedians)
        return Message::tr("The ratio compares the medians.").text();
    if (pair.difference == Difference::Inconclusive)
        return (pair.confidence || pair.range ? Message::tr("The spread is too wide.")
                                              : Message::tr("The files give no spread."))
            .text();
    if (!pair.ratio && pair.baseline && pair.candidate)
        return Message::tr("They share no mean, median or throughput.").text();
    if (pair.difference == Difference::Unpaired)
        return (pair.baseline ? Message::tr("Only the baseline has it.") : Message::tr("Only the candidate has it."))
            .text();
    return {};
}

QList<Cell> cellsOf(const ComparedPair& pair, const KernelSources& sources)
{
    Cell ratio = ratioCell(pair.ratio);
    Cell lost = quantityCell(pair.timeLost, units::time);
    // Values that show no significant difference are dimmed, so that they are not read as one.
    ratio.tone = verdictCell(pair.difference).tone;
    lost.tone = ratio.tone == Tone::Faint ? Tone::Faint : Tone::Plain;
    return {{pair.either().shortLabel()},
            ratio,
            verdictCell(pair.difference),
            lost,
            figureCell(pair.baseline, pair.rateUnit),
            figureCell(pair.candidate, pair.rateUnit),
            {spreadText(pair)},
            {countText(pair.baseline) + " / " + countText(pair.candidate)},
            findingsCell(pair.either(), sources),
            {remarkOn(pair)}};
}

QString hoverText(const ComparedPair& pair, const RunComparison& comparison)
{
    const Figure figure{pair.rateUnit.isEmpty() ? units::time : pair.rateUnit};
    const QString spread = spreadText(pair);
    return QStringList{pair.either().shortLabel(),
                       ratioCell(pair.ratio).text + (spread.isEmpty() ? "" : " [" + spread + ']') + ", " +
                           labelOf(pair.difference),
                       comparison.baseline.name + ": " + figure.textOf(*pair.baseline),
                       comparison.candidate.name + ": " + figure.textOf(*pair.candidate)}
        .join('\n');
}

Chart timeChart(const ChartRequest& request)
{
    const RunComparison& comparison = request.comparison;
    const Figure figure = Figure::allOf(mapped(comparison.pairs, &ComparedPair::candidate)).first();
    Chart chart{
        .title = titleFor(figure.title(), comparison),
        .notes = {Message::tr("Whiskers are 95% confidence intervals. Choose a baseline to see ratios.").text()},
        .x = {figure.title(), figure.unit},
        .series = {{.style = Series::Style::Bars, .group = 1}},
        .whyEmpty = Message::tr("This run has no times. The table shows its other results.").text()};
    chart.table.columns = columnTitles(Message::tr("Benchmark|Figure|Total|95% interval|Samples|Open findings"));
    for (qsizetype index = 0; index < comparison.pairs.size(); ++index) {
        const Measurement& each = comparison.pairs[index].either();
        const QString key = QString::number(index);
        chart.table.rows.append({{{each.shortLabel()},
                                  figureCell(&each, {}),
                                  quantityCell(each.total(), units::time),
                                  {intervalText(intervalOfMean(each), units::time)},
                                  quantityCell(each.count, {}),
                                  findingsCell(each, request.sources)},
                                 key});
        if (!figure.of(each))
            continue;
        chart.series[0].points.append({*figure.of(each), double(chart.y.categories.size()), figure.confidenceOf(each),
                                       each.shortLabel() + '\n' + figure.textOf(each), key});
        chart.y.categories << each.shortLabel();
    }
    chart.x.isLog = wantsLogAxis(chart.series, &Point::x);
    return chart;
}

} // namespace

Chart ratioChart(const ChartRequest& request)
{
    const RunComparison& comparison = request.comparison;
    if (!comparison.hasBaseline())
        return timeChart(request);
    Chart chart{
        .title = titleFor(Message::tr("Time ratio").text(), comparison),
        .warnings = comparabilityWarnings(comparison),
        .x = {Message::tr("Time relative to the baseline (above 1 is slower)").text(), {}, true},
        .parity = Interval{1 / (1 + RunComparison::leastNoise), 1 + RunComparison::leastNoise},
        .whyEmpty =
            Message::tr("These runs have no comparable benchmark. The table gives the reason for each.").text()};
    chart.notes << Message::tr(
                       "Sorted by time lost. Whiskers are 95% confidence intervals, or else the extremes. The "
                       "band marks the noise of a long benchmark. A short one must differ by more for a verdict.")
                       .text();
    chart.table.columns = columnTitles(
        Message::tr("Benchmark|Ratio|Verdict|Time lost|Baseline|Candidate|95% interval|Samples|Open findings|Remark"));
    QMap<Difference, Series> byVerdict;
    for (qsizetype index = 0; index < comparison.pairs.size(); ++index) {
        const ComparedPair& pair = comparison.pairs[index];
        const QString key = QString::number(index);
        chart.table.rows.append({cellsOf(pair, request.sources), key});
        if (!pair.ratio)
            continue;
        if (!byVerdict.contains(pair.difference))
            byVerdict.insert(pair.difference,
                             {labelOf(pair.difference), Series::Style::Bars, 0, verdictCell(pair.difference).tone,
                              pair.difference == Difference::NotComparable});
        const std::optional<Interval> spread =
            pair.confidence || !pair.obstacle.isEmpty() ? pair.confidence : pair.range;
        byVerdict[pair.difference].points.append(
            {*pair.ratio, double(chart.y.categories.size()), spread, hoverText(pair, comparison), key});
        chart.y.categories << pair.either().shortLabel();
    }
    chart.series = byVerdict.values();
    return chart;
}

} // namespace portside
