// SPDX-License-Identifier: GPL-3.0-or-later
#include "unitfiles.h"

namespace portside {

namespace {

void addIncludedFiles(const Program& program, const ProgramFile* file, QList<const ProgramFile*>& files)
{
    if (!file || files.contains(file))
        return;
    files << file;
    for (const QString& target : file->includeTargets)
        addIncludedFiles(program, program.file(target), files);
}

} // namespace

QList<QList<const ProgramFile*>> filesOfUnits(const Program& program)
{
    QHash<const PlannedUnit*, QList<const ProgramFile*>> ofUnit;
    QList<QList<const ProgramFile*>> units;
    for (const auto& [path, file] : program.files()) {
        for (const PlannedUnit* planned : file.units)
            ofUnit[planned].insert(planned->unit.file == path ? 0 : ofUnit[planned].size(), &file);
        if (file.units.isEmpty())
            addIncludedFiles(program, &file, units.emplace_back());
    }
    for (const PlannedUnit* planned : program.units()) {
        if (ofUnit.contains(planned))
            units << ofUnit[planned];
    }
    return units;
}

bool mayShareAUnit(const ProgramFile& one, const ProgramFile& other)
{
    if (&one == &other || one.units.isEmpty())
        return &one == &other || std::ranges::count(one.includeTargets, other.path()) > 0;
    return std::ranges::find_first_of(one.units, other.units) != one.units.end();
}

} // namespace portside
