// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernel.h"

#include <QHash>
#include <QRegularExpression>

#include <cxxabi.h>
#include <memory>

namespace portside {
namespace {

// HIP's float4 is HIP_vector_type<float, 4u>.
QString withCudaVectors(QString name)
{
    static const QRegularExpression vector(R"(HIP_vector_type<(unsigned )?([a-z ]+), (\d)u>)");
    for (QRegularExpressionMatch match = vector.match(name); match.hasMatch(); match = vector.match(name)) {
        const QString element = match.captured(2).remove("signed ").remove(' ');
        name.replace(match.capturedStart(), match.capturedLength(),
                     (match.hasCaptured(1) ? "u" : "") + element + match.captured(3));
    }
    return name;
}

QString withoutParameters(const QString& signature)
{
    int depth = 0;
    for (qsizetype index = signature.lastIndexOf(')'); index >= 0; --index) {
        depth += signature[index] == ')' ? 1 : (signature[index] == '(' ? -1 : 0);
        if (depth == 0)
            return signature.left(index);
    }
    return signature;
}

} // namespace

std::optional<int> Kernel::threads() const
{
    return block.size() == 3 ? std::optional(block[0] * block[1] * block[2]) : std::nullopt;
}

QString kernelNameOf(const QString& mangled)
{
    static const QRegularExpression noise(R"(^void |\(anonymous namespace\)::|__device_stub__| (?=>))");
    // A kernel with internal linkage gets a suffix in relocatable code.
    const QByteArray symbol = mangled.section('.', 0, 0).toUtf8();
    const std::unique_ptr<char, decltype(&std::free)> demangled(
        symbol.startsWith("_Z") ? abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr) : nullptr, &std::free);
    return withCudaVectors(withoutParameters(demangled ? QString::fromUtf8(demangled.get()) : mangled))
        .remove(noise)
        .replace("__hip_", "__nv_")
        .replace("hiprandState", "curandState");
}

QList<const Kernel*> kernelsCompiledAs(const KernelResources& compiled, const QString& target,
                                       const QList<Kernel>& kernels)
{
    // The compiler gives the line of the body, so of several overloads the last one above it is meant.
    const QString name = compiled.name.section('<', 0, 0);
    QList<const Kernel*> nearest;
    for (const Kernel& kernel : kernels) {
        if (kernel.line > compiled.line || kernel.name != name || kernel.file != compiled.file ||
            kernel.target != target)
            continue;
        if (!nearest.isEmpty() && nearest.first()->line < kernel.line)
            nearest.clear();
        if (nearest.isEmpty() || nearest.first()->line == kernel.line)
            nearest.append(&kernel);
    }
    QList<const Kernel*> exact = nearest;
    exact.removeIf([&](const Kernel* kernel) { return kernel->fullName() != compiled.name; });
    return exact.isEmpty() ? nearest.mid(0, 1) : exact;
}

} // namespace portside
