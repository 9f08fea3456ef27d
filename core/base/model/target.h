// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>
#include <QStringList>
#include <QVersionNumber>

namespace portside {

/// Clang's option that keeps each RDNA workgroup to one compute unit.
inline constexpr QLatin1String cuModeOption("-mcumode");

enum class Fp8Format { None, Fnuz, Ocp };

/// An AMD architecture, as resources/targets.csv describes it, under one ROCm version.
struct Target {
    QString architecture;
    /// The best known of its products.
    QString product;
    QString products;
    QVersionNumber rocm;
    int wavefront = 0;
    int ldsBytesPerWorkgroup = 0;
    int maxThreadsPerWorkgroup = 0;
    /// MFMA, WMMA, or empty for none.
    QString matrixInstructions;
    Fp8Format fp8 = Fp8Format::None;
    bool hasTf32 = false;
    bool hasTextures = false;
    /// Whether `atomicAdd` of a `float` or a `double` is a single instruction under the default options.
    bool hasFloatAtomics = false;
    bool hasXnack = false;
    /// RDNA pairs its compute units. The figures below are for a single compute unit.
    bool hasWorkgroupProcessors = false;
    int ldsBytesPerCu = 0;
    int ldsBanks = 0;
    int simdsPerCu = 0;
    int wavefrontsPerSimd = 0;
    int barriersPerCu = 0;
    /// The VGPRs per lane that the wavefronts of one SIMD share, and the granularity in which they are allocated.
    int vgprsPerLane = 0;
    int vgprGranule = 0;
    /// Whether AGPRs come out of the same register file as VGPRs.
    bool sharesAccumulators = false;
    /// 0 if SGPRs never limit occupancy.
    int sgprsPerSimd = 0;
    /// The architecture to look up in the catalog to learn which ROCm libraries support this one.
    QString librariesAsOn;
    /// Whether the code is built with `cuModeOption`.
    bool cuMode = false;

    /// Whether a workgroup spreads over both compute units of a workgroup processor, which is HIP's default on RDNA.
    bool isInWgpMode() const { return hasWorkgroupProcessors && !cuMode; }
    /// How many compute units share their workgroups. Occupancy is counted over these.
    int sharingCus() const { return isInWgpMode() ? 2 : 1; }
    int wavefrontSlots() const { return sharingCus() * simdsPerCu * wavefrontsPerSimd; }
    /// This target as it applies to code that is built with a unit's options.
    Target under(const QStringList& options) const;

    /// `ARCH`, or `ARCH@ROCM` when the version is not the default.
    QString name() const;
    bool hasRocm(const QString& version) const;

    /// Reads `ARCH[@ROCM]`, where the product may stand for the architecture.
    static Target parse(const QString& text);
    static const QList<Target>& known();
    static QString defaultName() { return "gfx942"; }
    static QVersionNumber defaultRocm() { return QVersionNumber(7, 2); }
};

/// A target's name for people, such as "MI300X (gfx942)". A name that is not a known target's is returned as it is.
QString targetLabel(const QString& name);
QString targetLabels(const QStringList& names);

} // namespace portside
