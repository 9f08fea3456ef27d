// SPDX-License-Identifier: GPL-3.0-or-later
#include "summary.h"

#include "core/base/util/lists.h"

#include "core/base/model/target.h"
#include <QSet>

namespace portside {
namespace {

// Counts the values, as in "3 parsed, 1 failed".
template <typename Enum>
QString tally(const QList<Enum>& values)
{
    QStringList parts;
    for (const Enum value : valuesOf<Enum>()) {
        if (const qsizetype count = values.count(value))
            parts.append(QString::number(count) + ' ' + labelOf(value));
    }
    return parts.isEmpty() ? "0" : parts.join(", ");
}

QStringList ruleTable(const QList<Finding>& findings)
{
    struct Counts {
        qsizetype findings = 0;
        qsizetype handled = 0;
        qsizetype occurrences = 0;
        QSet<QString> files;
    };
    QMap<QString, Counts> byRule;
    for (const Finding& finding : findings) {
        if (finding.detection == Detection::Gone)
            continue;
        Counts& counts = byRule[finding.rule];
        ++counts.findings;
        counts.handled += finding.isHandledByDefault() ? 1 : 0;
        counts.occurrences += finding.occurrences.size();
        for (const Occurrence& occurrence : finding.occurrences)
            counts.files.insert(occurrence.file);
    }
    const auto row = [](const QString& rule, const auto& first, const auto& second, const auto& third,
                        const auto& fourth) {
        return QString("  %1%2%3%4%5").arg(rule, -26).arg(first, 10).arg(second, 13).arg(third, 8).arg(fourth, 10);
    };
    QStringList rows{row(Message::tr("Rule").text(), Message::tr("Findings").text(), Message::tr("Occurrences").text(),
                         Message::tr("Files").text(), Message::tr("Handled").text())};
    for (auto counts = byRule.cbegin(); counts != byRule.cend(); ++counts)
        rows.append(row(counts.key(), counts->findings, counts->occurrences, counts->files.size(), counts->handled));
    return byRule.isEmpty() ? QStringList() : rows;
}

} // namespace

QString coverageText(const ScanResult& scan)
{
    const Coverage all = coverageOf(scan.units);
    const Coverage cuda = cudaCoverageOf(scan.units);
    return Message::tr("Examined %1 / %2 units (CUDA: %3 / %4)")
        .with(all.examined, all.required, cuda.examined, cuda.required)
        .text();
}

QString partialUnitsText(const ScanResult& scan)
{
    QList<OptionsSource> withoutErrors;
    int withErrors = 0;
    for (const Unit& unit : scan.units) {
        if (!unit.isRequired || unit.state != UnitState::Partial)
            continue;
        if (unit.errorCount > 0)
            ++withErrors;
        else
            withoutErrors.append(unit.optionsFrom);
    }
    QStringList parts;
    const auto add = [&](qsizetype count, const Message& text) {
        if (count > 0)
            parts.append(text.with(count).text());
    };
    add(withoutErrors.count(OptionsSource::Database), Message::tr("%1 with no errors, options from the database"));
    add(withoutErrors.count(OptionsSource::BuildFiles),
        Message::tr("%1 with no errors, options read from the build files"));
    add(withoutErrors.count(OptionsSource::Guessed), Message::tr("%1 with no errors, options guessed"));
    add(withErrors, Message::tr("%1 with errors"));
    return parts.isEmpty() ? QString() : Message::tr("Partial: %1").with(parts.join("; ")).text();
}

QString unitsText(const ScanResult& scan)
{
    QList<UnitState> required;
    QList<UnitState> optional;
    for (const Unit& unit : scan.units)
        (unit.isRequired ? required : optional).append(unit.state);
    const Message text = optional.isEmpty() ? Message::tr("Units: %1")
                                            : Message::tr("Units: %1. Also source strings and standalone headers: %2");
    return text.with(tally(required), tally(optional)).text();
}

QString countsText(const Counts& counts)
{
    const QList<Message> parts{Message::tr("%n recognised call(s)", nullptr, counts.recognisedCalls),
                               Message::tr("%n replacement(s)", nullptr, counts.replacements),
                               Message::tr("%n unsupported use(s) of %1", nullptr, counts.unsupportedUses)
                                   .with(Message::tr("%n name(s)", nullptr, counts.unsupportedNames)),
                               Message::tr("%n unknown identifier(s)", nullptr, counts.unknownIdentifiers),
                               Message::tr("%n parse failure(s)", nullptr, counts.parseFailures)};
    return mapped(parts, &Message::text).join(", ");
}

QString specialPathsText(const ScanResult& scan)
{
    return Message::tr("Special paths: %1").with(tally(mapped(scan.specialPaths, &SpecialPath::kind))).text();
}

QStringList checksText(const ScanResult& scan, const CurrentChecks& checks)
{
    return mapped(scan.info.targets, [&](const QString& target) {
        QList<CheckState> all;
        QList<CheckState> withDeviceCode;
        for (const Unit& unit : scan.units) {
            if (!unit.isRequired || unit.state == UnitState::Excluded)
                continue;
            all.append(checks.of(unit.id, target).state);
            if (unit.hasDeviceCode())
                withDeviceCode.append(all.last());
        }
        return Message::tr("Check for %1, %n unit(s): %2 (%3: %4)", nullptr, all.size())
            .with(targetLabel(target), tally(all), Message::tr("%n CUDA unit(s)", nullptr, withDeviceCode.size()),
                  tally(withDeviceCode))
            .text();
    });
}

QString checkSummary(const ScanResult& scan, const DecisionLog& log)
{
    constexpr int mostCauses = 15;
    const CurrentChecks checks(scan, log);
    QStringList lines = checksText(scan, checks);
    QHash<QString, QSet<QString>> unitsByFinding;
    for (const UnitCheck& check : checks.all()) {
        if (!check.compiler.isEmpty())
            lines << Message::tr("Compiled with %1 and the HIP %2 headers. Fixes applied: %3")
                         .with(check.compiler, check.rocm, labelOf(check.fixes))
                         .text();
        if (!check.reason.isEmpty())
            lines << Message::tr("Note: %1").with(check.reason.text()).text();
        for (const Message& note : check.notes)
            lines << Message::tr("Note: %1").with(note).text();
        for (const CompileError& error : check.errors)
            unitsByFinding[error.finding].insert(check.unit);
    }
    lines.removeDuplicates();
    QList<Finding> causes = scan.findings;
    causes.removeIf([&](const Finding& finding) { return !unitsByFinding.contains(finding.id); });
    std::ranges::stable_sort(causes, std::greater(),
                             [&](const Finding& cause) { return unitsByFinding[cause.id].size(); });
    if (!causes.isEmpty())
        lines << Message::tr("The errors come from %n finding(s). The first column counts the affected units:", nullptr,
                             causes.size())
                     .text();
    for (const Finding& cause : causes.mid(0, mostCauses))
        lines << QString("%1  %2  %3  ").arg(unitsByFinding[cause.id].size(), 6).arg(cause.id).arg(cause.rule, -22) +
                     cause.title.text();
    return lines.join('\n') + '\n';
}

QString portText(const Port& port)
{
    if (port.origin.isEmpty())
        return {};
    return Message::tr("In the port %1 (%n paired file(s)): %2. %3 only in the port.", nullptr, port.files.size())
        .with(port.origin, tally(mapped(port.verdicts, &PortVerdict::state)),
              Message::tr("%n finding(s)", nullptr, port.newFindings.size()))
        .text();
}

QString scanSummary(const ScanResult& scan)
{
    QStringList lines{coverageText(scan), unitsText(scan), partialUnitsText(scan), specialPathsText(scan),
                      countsText(scan.info.counts)};
    lines.removeAll(QString());
    lines << Message::tr("Targets: %1").with(targetLabels(scan.info.targets)).text();
    lines << Message::tr("Findings: %1").with(tally(mapped(scan.findings, &Finding::detection))).text();
    const auto isUnbuilt = [](const Finding& each) { return each.built == Built::No && each.isReported(); };
    if (const qsizetype unbuilt = std::ranges::count_if(scan.findings, isUnbuilt))
        lines << Message::tr("In code that the build does not compile: %n finding(s)", nullptr, unbuilt).text();
    lines << ruleTable(scan.findings);
    if (!scan.port.origin.isEmpty())
        lines << portText(scan.port);
    for (const Message& note : scan.info.notes)
        lines << Message::tr("Note: %1").with(note.text()).text();
    return lines.join('\n') + '\n';
}

} // namespace portside
