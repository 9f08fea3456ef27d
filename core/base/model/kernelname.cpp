// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernelname.h"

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

QString demangled(const QString& symbol)
{
    // A kernel with internal linkage gets a suffix in relocatable code.
    const QByteArray bare = symbol.section('.', 0, 0).toUtf8();
    const std::unique_ptr<char, decltype(&std::free)> readable(
        bare.startsWith("_Z") ? abi::__cxa_demangle(bare, nullptr, nullptr, nullptr) : nullptr, &std::free);
    return readable ? QString::fromUtf8(readable.get()) : symbol;
}

QString withCudaSpellings(const QString& signature)
{
    static const QRegularExpression noise(R"(^void |\(anonymous namespace\)::|__device_stub__| (?=>))");
    return withCudaVectors(signature)
        .remove(noise)
        .replace("__hip_", "__nv_")
        .replace("hip_compat::fp8", "__nv_fp8")
        .replace("hiprandState", "curandState");
}

QString kernelNameOf(const QString& mangled)
{
    const QString signature = withCudaSpellings(demangled(mangled));
    return signature.endsWith(')') ? withoutParameters(signature) : signature;
}

} // namespace portside
