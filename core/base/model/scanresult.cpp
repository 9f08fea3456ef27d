// SPDX-License-Identifier: GPL-3.0-or-later
#include "scanresult.h"

#include "core/base/util/hash.h"

namespace portside {

const Finding* ScanResult::finding(const QString& id) const
{
    const auto found = std::ranges::find(findings, id, &Finding::id);
    return found == findings.end() ? nullptr : &*found;
}

QHash<QString, QList<const FileRecord*>> ScanResult::filesByUnit() const
{
    QHash<QString, QList<const FileRecord*>> byUnit;
    for (const FileRecord& file : files) {
        for (const QString& unit : file.units)
            byUnit[unit].append(&file);
    }
    return byUnit;
}

QHash<QString, QString> ScanResult::sourcesHashes() const
{
    QHash<QString, QStringList> parts;
    for (const FileRecord& file : files) {
        const QString identity = file.path + file.hash + hashOfEdits(file.edits);
        for (const QString& unit : file.units)
            parts[unit].append(identity);
    }
    QStringList ofDualBuild;
    for (const auto& [path, hash] : inputs.hashes.asKeyValueRange()) {
        if (info.hasDualBuild && path.startsWith("hip_compat/") && !path.endsWith(".md"))
            ofDualBuild << path + hash;
    }
    QHash<QString, QString> hashes;
    for (const Unit& unit : units)
        hashes.insert(unit.id, hashOfParts(unit.options + parts.value(unit.id) + ofDualBuild << nameOf(unit.dialect)));
    return hashes;
}

QString hashOfEdits(const QList<Edit>& edits)
{
    QByteArray bytes;
    for (const Edit& edit : edits)
        bytes +=
            QByteArray::number(edit.range.begin) + '-' + QByteArray::number(edit.range.end) + edit.replacement + '\0';
    return hashOfBytes(bytes);
}

Coverage coverageOf(const QList<Unit>& units)
{
    const auto isRequired = [](const Unit& unit) { return unit.isRequired && unit.state != UnitState::Excluded; };
    return {.examined = int(std::ranges::count(units, UnitState::Parsed, &Unit::state)),
            .required = int(std::ranges::count_if(units, isRequired))};
}

Coverage cudaCoverageOf(const QList<Unit>& units)
{
    QList<Unit> cudaUnits = units;
    cudaUnits.removeIf([](const Unit& unit) { return !unit.hasDeviceCode(); });
    return coverageOf(cudaUnits);
}

} // namespace portside
