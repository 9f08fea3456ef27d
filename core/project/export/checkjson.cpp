// SPDX-License-Identifier: GPL-3.0-or-later
#include "checkjson.h"
#include "simulationjson.h"

#include "core/porting/kernels/kernelfit.h"
#include "jsonvalues.h"

namespace portside {
namespace {

QJsonObject errorJson(const CompileError& error)
{
    return {{"file", error.file},
            {"line", error.line},
            {"column", error.column},
            {"text", error.text},
            {"finding", error.finding}};
}

QJsonObject checkEvidenceJson(const UnitCheck& check)
{
    return {{"reason", orNull(check.reason.english())},
            {"notes", arrayOf(check.notes, &Message::english)},
            {"time", timeJson(check.time)},
            {"fixes", check.commands.isEmpty() ? QJsonValue() : nameOf(check.fixes)},
            {"dual_build", check.isDualBuild},
            {"compiler", orNull(check.compiler)},
            {"rocm", orNull(check.rocm)},
            {"commands", arrayOf(check.commands, QJsonArray::fromStringList)},
            {"errors", arrayOf(check.errors, errorJson)}};
}

QJsonObject kernelJson(const KernelFit& fit, const Simulation& simulation)
{
    const Kernel& kernel = fit.kernel;
    const KernelResources used = fit.resources.value_or(KernelResources());
    const QJsonObject launch{{"file", kernel.launchFile}, {"line", kernel.launchLine}, {"text", kernel.launchText}};
    const auto perCu = [&](std::optional<int> count) {
        return count ? QJsonValue(double(*count) / fit.target.sharingCus()) : QJsonValue();
    };
    return {{"name", kernel.name},
            {"instantiation", orNull(kernel.instantiation)},
            {"file", kernel.file},
            {"line", kernel.line},
            {"target", kernel.target},
            {"launch", kernel.launchFile.isEmpty() ? QJsonValue() : launch},
            {"block", kernel.block.isEmpty() ? QJsonValue() : arrayOf(kernel.block, std::identity())},
            {"threads", orNull(kernel.threads())},
            {"warps", orNull(fit.warps())},
            {"wavefronts", orNull(fit.wavefronts())},
            {"idle_lanes", orNull(fit.idleLanes())},
            {"static_lds_bytes", orNull(fit.staticLdsBytes())},
            {"dynamic_lds_bytes", orNull(kernel.dynamicLdsBytes)},
            {"lds_bytes", orNull(fit.ldsBytes())},
            {"vgprs", orNull(used.vgprs)},
            {"agprs", orNull(used.agprs)},
            {"sgprs", orNull(used.sgprs)},
            {"vgpr_spills", orNull(used.vgprSpills)},
            {"sgpr_spills", orNull(used.sgprSpills)},
            {"scratch_bytes_per_lane", orNull(used.scratchBytesPerLane)},
            {"workgroups_per_cu", perCu(fit.occupancy.workgroups)},
            {"wavefronts_per_cu", perCu(fit.occupancy.wavefronts)},
            {"workgroups_per_wgp", fit.target.isInWgpMode() ? orNull(fit.occupancy.workgroups) : QJsonValue()},
            {"upper_bound", fit.occupancy.workgroups ? QJsonValue(fit.isUpperBound()) : QJsonValue()},
            {"limited_by", fit.limiter() ? nameOf(*fit.limiter()) : QJsonValue()},
            {"portability_level", int(fit.grade.level) + 1},
            {"portability_reasons", arrayOf(fit.grade.reasons, [](const Reason& each) { return each.text.english(); })},
            {"simulation", simulationJson(simulation)},
            {"findings", QJsonArray::fromStringList(kernel.findings)}};
}

} // namespace

void addChecks(QJsonObject& unit, const CurrentChecks& checks, const QStringList& targets)
{
    QJsonObject states;
    QJsonObject evidence;
    for (const QString& target : targets) {
        const UnitCheck check = checks.of(unit["id"].toString(), target);
        states.insert(target, nameOf(check.state));
        evidence.insert(target, checkEvidenceJson(check));
    }
    unit.insert("checks", states);
    unit.insert("check_evidence", evidence);
}

QJsonArray compilerErrorsJson(const QList<CurrentChecks::Attached>& errors)
{
    return arrayOf(errors, [](const CurrentChecks::Attached& attached) {
        QJsonObject error = errorJson(attached.error);
        error.remove("finding");
        error.insert("targets", QJsonArray::fromStringList(attached.targets));
        return error;
    });
}

QJsonArray kernelsJson(const ScanResult& scan, const DecisionLog& log, const CurrentChecks& checks,
                       const CurrentSimulations& simulations)
{
    return arrayOf(kernelFits(scan, log, checks),
                   [&](const KernelFit& fit) { return kernelJson(fit, simulations.of(fit.kernel)); });
}

} // namespace portside
