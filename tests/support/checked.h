// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/lists.h"
#include "core/porting/compile/checker.h"
#include "core/porting/compile/currentchecks.h"
#include "core/project/store/project.h"
#include "fixtures.h"

namespace portside::testing {

/// A scanned project whose every `.cu` file is a unit, for running the target check on.
struct Checked {
    explicit Checked(const Files& files, const QString& arguments = {}) : repository(files)
    {
        const QStringList units = files.keys().filter(QRegularExpression(R"(\.cu$)"));
        if (!files.contains("compile_commands.json"))
            repository.writeDatabase(
                mapped(units, [&](const QString& file) { return "nvcc " + arguments + " -c " + file; }));
        rescan();
    }

    void rescan() { scan = project.storeScan(options, *scanRepository(options)); }
    void check(FixChoice fixes = FixChoice::Accepted)
    {
        control.fixes = fixes;
        ScanOptions withRocm = options;
        withRocm.rocmPath = rocmPath();
        scan = project.storeCheck(*checkTranslation(scan, project.decisions(), withRocm, control));
    }
    UnitCheck of(const QString& file, const QString& target = Target::defaultName())
    {
        return CurrentChecks(scan, project.decisions())
            .of(std::ranges::find(scan.units, file, &Unit::file)->id, target);
    }
    /// The compile errors of a file, each as `FILE:LINE RULE`.
    QStringList causes(const QString& file)
    {
        return sortedUnique(mapped(of(file).errors, [this](const CompileError& error) {
            return QString("%1:%2 %3").arg(error.file).arg(error.line).arg(scan.finding(error.finding)->rule);
        }));
    }

    TestRepository repository;
    ScanOptions options = repository.options();
    CheckControl control;
    Project project{repository.beside("p.portside"), Project::IfMissing::Create};
    ScanResult scan;
};

/// A kernel that assumes 32 lanes in several ways.
inline QString warpKernelNamed(const QString& name)
{
    return "__global__ void " + name +
           "(int* p) {\n    const unsigned votes = __ballot_sync(0xffffffff, *p);\n"
           "    if (threadIdx.x % 32 == 0) *p = votes;\n}\n";
}

} // namespace portside::testing
