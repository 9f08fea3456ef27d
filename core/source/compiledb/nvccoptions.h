// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>
#include <QVersionNumber>

namespace portside {

/// The options that decide which macros nvcc predefines, as `nvcc --dryrun` shows them.
struct NvccOptions {
    /// False if another compiler builds the file. The architectures are then those of that compiler.
    bool isCompiler = false;
    /// The virtual architectures, as in `80`, `90a` and `100f`, or `all` and `all-major`.
    QStringList architectures;
    /// The macros that switches define, as in `__CUDACC_EXTENDED_LAMBDA__`.
    QStringList switchMacros;
    bool optimisesDebugCode = false;

    /// Reads the value of `-arch` or `-gencode`.
    void readArchitectures(const QString& value);
    /// Returns false for an option that affects no macro. An option's value must follow an `=`.
    bool readSwitch(const QString& option);
    /// Takes nvcc's macros out of the `-D` options that it gave the host compiler, and learns its options from them.
    void takeFrom(QStringList& macros);

    bool hasPerThreadDefaultStream() const;
    /// The values of `__CUDA_ARCH__` in the build, in ascending order and never empty. `all` stands for CUDA 13's.
    QList<int> architectureValues() const;

    /// For a C or C++ file, which nvcc hands to the host compiler.
    QStringList hostArguments(const QVersionNumber& toolkit) const;
    /// The arguments for Clang's device pass. It uses the newest architecture, which enables the most code behind
    /// `__CUDA_ARCH__`.
    QStringList deviceArguments(const QVersionNumber& toolkit) const;
};

} // namespace portside
