// SPDX-License-Identifier: GPL-3.0-or-later
#include "target.h"

#include "core/base/util/csv.h"
#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/base/util/message.h"
#include "core/base/util/programs.h"

namespace portside {
namespace {

Target targetOf(const CsvRecord& record)
{
    const QString fp8 = record["fp8"];
    return {.architecture = record["architecture"],
            .product = record["product"],
            .products = record["products"],
            .rocm = Target::defaultRocm(),
            .wavefront = record["wavefront"].toInt(),
            .ldsBytesPerWorkgroup = record["lds_kib_per_workgroup"].toInt() * 1024,
            .maxThreadsPerWorkgroup = record["threads_per_workgroup"].toInt(),
            .matrixInstructions = record["matrix"],
            .fp8 = fp8.isEmpty() ? Fp8Format::None : (fp8 == "FNUZ" ? Fp8Format::Fnuz : Fp8Format::Ocp),
            .hasTf32 = record["tf32"] == "yes",
            .hasTextures = record["textures"] == "yes",
            .hasFloatAtomics = record["float_atomics"] == "yes",
            .hasXnack = record["xnack"] == "yes",
            .hasWorkgroupProcessors = record["workgroup_processors"] == "yes",
            .ldsBytesPerCu = record["lds_kib_per_cu"].toInt() * 1024,
            .ldsBanks = record["lds_banks"].toInt(),
            .simdsPerCu = record["simds_per_cu"].toInt(),
            .wavefrontsPerSimd = record["waves_per_simd"].toInt(),
            .barriersPerCu = record["barriers_per_cu"].toInt(),
            .vgprsPerLane = record["vgprs_per_lane"].toInt(),
            .vgprGranule = record["vgpr_granule"].toInt(),
            .sharesAccumulators = record["shared_accumulators"] == "yes",
            .sgprsPerSimd = record["sgprs_per_simd"].toInt(),
            .librariesAsOn = record[record["libraries_as_on"].isEmpty() ? "architecture" : "libraries_as_on"]};
}

} // namespace

QString Target::name() const
{
    return rocm.normalized() == defaultRocm() ? architecture : architecture + '@' + rocm.toString();
}

QString targetLabel(const QString& name)
{
    const auto target = std::ranges::find(Target::known(), name.section('@', 0, 0), &Target::architecture);
    return target == Target::known().end() ? name
                                           : target->product + " (" + QString(name).replace('@', ", ROCm ") + ')';
}

QString targetLabels(const QStringList& names)
{
    return mapped(names, targetLabel).join(", ");
}

Target Target::under(const QStringList& options) const
{
    Target target = *this;
    target.cuMode = options.contains(cuModeOption);
    return target;
}

bool Target::hasRocm(const QString& version) const
{
    return QVersionNumber::fromString(version).normalized() <= rocm.normalized();
}

const QList<Target>& Target::known()
{
    static const QList<Target> targets = mapped(readCsvTable(resourcePath("targets.csv")), targetOf);
    return targets;
}

Target Target::parse(const QString& text)
{
    // Feature suffixes, as in gfx90a:xnack-, name the same architecture.
    const QString architecture = text.section('@', 0, 0).section(':', 0, 0).trimmed().toLower();
    const auto found = std::ranges::find_if(known(), [&](const Target& each) {
        return each.architecture == architecture || each.product.toLower() == architecture;
    });
    if (found == known().end()) {
        throw Error(Message::tr("Unknown target \"%1\". The targets are %2.")
                        .with(text, mapped(known(), &Target::architecture).join(", ")));
    }
    Target target = *found;
    if (text.contains('@')) {
        const QString version = text.section('@', 1).trimmed();
        target.rocm = QVersionNumber::fromString(version);
        if (target.rocm.isNull() || target.rocm.toString() != version)
            throw Error(Message::tr("\"%1\" has no ROCm version after the @. Write it as in gfx942@7.0.").with(text));
    }
    return target;
}

} // namespace portside
