// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace portside::testing {

/// An arithmetic type of CUDA's, or a vector of one.
struct NumericType {
    /// As the header spells it.
    QString name;
    /// Of one element. 0 for `void`.
    int bytes = 0;
    /// 0 for an integer.
    int fractionBits = 0;
    int count = 1;
    bool isPointer = false;

    bool isNan(quint64 bits) const;
    /// Values at which implementations tend to differ, the most telling first.
    QList<quint64> edgeValues() const;
};

/// A device function that CUDA's headers declare, and a kernel that calls it once in each thread. Each thread has a
/// record in the kernel's buffer, with a slot for each argument, one for the result and one for the result's type.
struct CudaFunction {
    QString name;
    NumericType result;
    QList<NumericType> parameters;

    /// Such as `__hadd(__half, __half)`.
    QString signature() const;
    /// One line, which needs `kernelPrologue`.
    QByteArray kernel(const QString& kernelName) const;
    /// The records, with combinations of edge values and random bits for the arguments.
    QByteArray records(int threads) const;
    int slotBytes() const;
    int recordBytes() const { return slotBytes() * int(parameters.size() + 2); }
    quint64 elementOf(const QByteArray& records, int thread, int slot, int element) const;
    NumericType typeOfSlot(int slot) const;
};

extern const QByteArray kernelPrologue;

/// Every function of the toolkit's device headers that takes only numbers, vectors and pointers to them.
QList<CudaFunction> cudaFunctionsIn(const QString& includeFolder);

} // namespace portside::testing
