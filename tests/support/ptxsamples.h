// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cudafunctions.h"

namespace portside::testing {

/// A device function around inline PTX.
struct PtxSample {
    enum class Agreement { Exact, Close, Unrelated };

    /// Its name is the instruction, or says what it tests.
    CudaFunction function;
    /// Computes `d` from the parameters `a`, `b`, `c` and `e`.
    QString body;
    Agreement agreement = Agreement::Exact;
    /// Whether the translation is a fix.
    bool isFix = false;

    /// The function and a kernel that calls it.
    QByteArray source(const QString& kernelName) const;
};

/// What an `asm` operand holds a PTX type in. `memory` is a pointer to 16 bytes of global memory.
NumericType sampleTypeOf(const QString& name);
/// Every form and type in resources/catalog/ptxforms.csv, and every conversion and comparison.
QList<PtxSample> ptxInstructionSamples();

} // namespace portside::testing
