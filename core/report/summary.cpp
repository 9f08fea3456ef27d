// SPDX-License-Identifier: GPL-3.0-or-later
#include "summary.h"

#include "core/base/lists.h"

#include <QSet>

namespace portside {
namespace {

// As in "3 parsed, 1 failed".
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
        qsizetype occurrences = 0;
        QSet<QString> files;
    };
    QMap<QString, Counts> byRule;
    for (const Finding& finding : findings) {
        if (finding.detection == Detection::Gone)
            continue;
        Counts& counts = byRule[finding.rule];
        ++counts.findings;
        counts.occurrences += finding.occurrences.size();
        for (const Occurrence& occurrence : finding.occurrences)
            counts.files.insert(occurrence.file);
    }
    const auto row = [](const QString& rule, const auto& first, const auto& second, const auto& third) {
        return QString("  %1%2%3%4").arg(rule, -26).arg(first, 10).arg(second, 13).arg(third, 8);
    };
    QStringList rows{row(Message::tr("Rule").text(), Message::tr("Findings").text(), Message::tr("Occurrences").text(),
                         Message::tr("Files").text())};
    for (auto counts = byRule.cbegin(); counts != byRule.cend(); ++counts)
        rows.append(row(counts.key(), counts->findings, counts->occurrences, counts->files.size()));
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

QString unitsText(const ScanResult& scan)
{
    QList<UnitState> required;
    QList<UnitState> beside;
    for (const Unit& unit : scan.units)
        (unit.isRequired ? required : beside).append(unit.state);
    const Message text = beside.isEmpty() ? Message::tr("Units: %1")
                                          : Message::tr("Units: %1. Source strings and lone headers beside them: %2");
    return text.with(tally(required), tally(beside)).text();
}

QString countsText(const Counts& counts)
{
    return Message::tr("Recognised calls: %1. Replacements: %2. Unsupported uses: %3, of %4 names. Unknown "
                       "identifiers: %5. Parse failures: %6.")
        .with(counts.recognisedCalls, counts.replacements, counts.unsupportedUses, counts.unsupportedNames,
              counts.unknownIdentifiers, counts.parseFailures)
        .text();
}

QString materialsText(const ScanResult& scan)
{
    return Message::tr("Listed apart: %1").with(tally(mapped(scan.materials, &Material::kind))).text();
}

QString scanSummary(const ScanResult& scan)
{
    QStringList lines{coverageText(scan), unitsText(scan), materialsText(scan), countsText(scan.info.counts)};
    lines << Message::tr("Targets: %1").with(scan.info.targets.join(", ")).text();
    lines << Message::tr("Findings: %1").with(tally(mapped(scan.findings, &Finding::detection))).text();
    lines << ruleTable(scan.findings);
    for (const Message& note : scan.info.notes)
        lines << Message::tr("Note: %1").with(note.text()).text();
    return lines.join('\n') + '\n';
}

} // namespace portside
