// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>
#include <QString>
#include <QVersionNumber>

namespace portside {

enum class Fp8Format { None, Fnuz, Ocp };

/// An AMD architecture, as resources/targets.csv describes it, under one ROCm version.
struct Target {
    QString architecture;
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
    bool hasXnack = false;

    /// `ARCH`, or `ARCH@ROCM` when the version is not the default.
    QString name() const;
    bool hasRocm(const QString& version) const;

    /// Reads `ARCH[@ROCM]`.
    static Target parse(const QString& text);
    static const QList<Target>& known();
    static QString defaultName() { return "gfx942"; }
    static QVersionNumber defaultRocm() { return QVersionNumber(7, 2); }
};

} // namespace portside
