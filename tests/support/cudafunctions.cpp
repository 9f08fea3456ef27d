// SPDX-License-Identifier: GPL-3.0-or-later
#include "cudafunctions.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"

#include <QFloat16>
#include <QMap>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <bit>
#include <cmath>
#include <cstring>
#include <optional>

namespace portside::testing {
namespace {

std::optional<NumericType> numericTypeOf(QString text)
{
    static const QRegularExpression qualifier(R"(\bconst\b|[*&])");
    static const QRegularExpression integer(
        "^(?:(?:un)?signed ?|u)?(char|short|int|long ?long|long|)(?: int)?([1-4]?)$");
    static const QRegularExpression real("^(__half|__nv_bfloat16|float|double)([1-4]?)$");
    static const QMap<QString, QString> aliases{
        {"cuComplex", "float2"}, {"cuFloatComplex", "float2"}, {"cuDoubleComplex", "double2"}, {"bool", "char"}};
    static const QMap<QString, std::pair<int, int>> formats{
        {"char", {1, 0}},     {"short", {2, 0}},   {"int", {4, 0}},           {"", {4, 0}},       {"long", {8, 0}},
        {"longlong", {8, 0}}, {"__half", {2, 10}}, {"__nv_bfloat16", {2, 7}}, {"float", {4, 23}}, {"double", {8, 52}}};
    NumericType type{.isPointer = text.contains('*')};
    type.name = text.remove(qualifier).simplified();
    if (type.name.isEmpty() || (type.isPointer && (type.name == "void" || type.name == "char")))
        return std::nullopt;
    if (type.name == "void")
        return type;
    for (const QRegularExpression* pattern : {&integer, &real}) {
        if (const QRegularExpressionMatch match = pattern->match(aliases.value(type.name, type.name));
            match.hasMatch()) {
            std::tie(type.bytes, type.fractionBits) = formats[match.captured(1).remove(' ')];
            type.count = std::max(1, match.captured(2).toInt());
            return type;
        }
    }
    return std::nullopt;
}

std::optional<CudaFunction> cudaFunctionOf(const QRegularExpressionMatch& prototype)
{
    static const QRegularExpression parameterName(R"(\w+\s*$)");
    const std::optional<NumericType> result = numericTypeOf(prototype.captured(1));
    CudaFunction function{prototype.captured(2), result.value_or(NumericType())};
    for (QString parameter : prototype.captured(3).split(',')) {
        std::optional<NumericType> type = numericTypeOf(parameter);
        type = type ? type : numericTypeOf(parameter.remove(parameterName));
        if (!type || type->bytes == 0 || prototype.captured(3).contains("long double"))
            return std::nullopt;
        function.parameters.append(*type);
    }
    const bool isUnaryOperator = function.name.startsWith("operator") && function.parameters.size() != 2;
    return result && !isUnaryOperator ? std::optional(function) : std::nullopt;
}

quint64 bitsInFormat(double value, int fractionBits)
{
    switch (fractionBits) {
    case 7: return std::bit_cast<quint32>(float(value)) >> 16;
    case 10: return std::bit_cast<quint16>(qfloat16(float(value)));
    case 23: return std::bit_cast<quint32>(float(value));
    default: return std::bit_cast<quint64>(value);
    }
}

quint64 infinityOf(const NumericType& type)
{
    return ((1ULL << (8 * type.bytes - 1)) - 1) >> type.fractionBits << type.fractionBits;
}

} // namespace

bool NumericType::isNan(quint64 bits) const
{
    return fractionBits > 0 && (bits & ~(1ULL << (8 * bytes - 1))) > infinityOf(*this);
}

QList<quint64> NumericType::edgeValues() const
{
    const quint64 sign = 1ULL << (8 * bytes - 1);
    if (fractionBits == 0) {
        QList<quint64> values{0,  1,  ~0ULL, sign,       sign - 1,   sign + 1,   2,        31,
                              32, 33, 64,    0x80ff7f01, 0x7f8001ff, 0x80007fff, 0xffffff, ~2ULL};
        // The ties of each floating-point format, and their neighbours.
        for (const int digits : {8, 11, 24, 53}) {
            for (const int shift : {0, 5, 20, 62 - digits}) {
                for (const quint64 tie : {(1ULL << digits) + 1, (1ULL << digits) + 3})
                    values << (tie << shift) << (tie << shift) + 1 << (tie << shift) - 1 << -(tie << shift);
            }
        }
        return values << 65504 << 65519 << 65520;
    }
    const quint64 infinity = infinityOf(*this);
    const quint64 one = bitsInFormat(1, fractionBits);
    QList<quint64> values;
    const auto add = [&](quint64 magnitude) { values << magnitude << (magnitude | sign); };
    for (const quint64 bits : {0ULL, one, infinity, infinity | infinity >> 1, 1ULL, infinity - 1, one + 1})
        add(bits);
    for (const double value : {2.5,
                               0.5,
                               1.5,
                               0.75,
                               3.0,
                               0.1,
                               127.5,
                               128.0,
                               255.5,
                               256.0,
                               32767.5,
                               32768.0,
                               65519.0,
                               65520.0,
                               65536.0,
                               0x1p31,
                               0x1p32,
                               0x1p63,
                               0x1p64,
                               0x1p-25,
                               0x1p127,
                               1 + 0x1p-8,
                               1 + 0x1p-11,
                               1 + 0x1p-8 + 0x1p-40,
                               1 + 0x1p-11 + 0x1p-40,
                               1 + 0x1p-24,
                               0x1p-150})
        add(bitsInFormat(value, fractionBits));
    for (const quint64 bits : {one - 1, 1ULL << fractionBits, (1ULL << fractionBits) - 1})
        add(bits);
    return values;
}

const QByteArray kernelPrologue = R"(#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <type_traits>
template <typename T> __device__ void keep(unsigned char* value, unsigned char* type, T result) {
  *(T*)value = result;
  *type = sizeof(T) + 64 * std::is_signed<T>::value + 128 * std::is_floating_point<T>::value;
}
)";

QString CudaFunction::signature() const
{
    const auto spell = [](const NumericType& type) { return QString(type.name + (type.isPointer ? "*" : "")); };
    return name + '(' + mapped(parameters, spell).join(", ") + ')';
}

int CudaFunction::slotBytes() const
{
    const auto sizeOf = [](const NumericType& type) { return type.bytes * int(std::bit_ceil(unsigned(type.count))); };
    return std::max(std::ranges::max(mapped(parameters, sizeOf)), std::max(8, sizeOf(result)));
}

NumericType CudaFunction::typeOfSlot(int slot) const
{
    return slot < parameters.size() ? parameters[slot] : slot == parameters.size() ? result : NumericType{"type", 1};
}

QByteArray CudaFunction::kernel(const QString& kernelName) const
{
    const auto slotAt = [this](qsizetype slot) { return QString("p + %1").arg(slot * slotBytes()); };
    QStringList arguments;
    for (const NumericType& type : parameters)
        arguments << QString("%1(%2*)(%3)").arg(type.isPointer ? "" : "*", type.name, slotAt(arguments.size()));
    QString call =
        name.startsWith("operator") ? arguments.join(' ' + name.mid(8) + ' ') : name + '(' + arguments.join(", ") + ')';
    if (result.bytes > 0)
        call = QString("keep(%1, %2, %3)").arg(slotAt(arguments.size()), slotAt(arguments.size() + 1), call);
    return QString("__global__ void %1(unsigned char* p) { p += %2 * threadIdx.x; %3; }\n")
        .arg(kernelName, QString::number(recordBytes()), call)
        .toUtf8();
}

// The first threads take every edge value, or every pair of the first 16. The others mix edge values, random bits and
// the bits of numbers near 1.
QByteArray CudaFunction::records(int threads) const
{
    QByteArray bytes(qsizetype(threads) * recordBytes(), 0);
    QRandomGenerator random(1);
    for (int slot = 0; slot < parameters.size(); ++slot) {
        const NumericType& type = parameters[slot];
        const QList<quint64> edges = type.edgeValues();
        const bool isAlone = parameters.size() == 1;
        for (int thread = 0; thread < threads; ++thread) {
            for (int element = 0; element < type.count; ++element) {
                quint64 value = random.generate64();
                if (thread < (isAlone ? edges.size() : 256) && slot < 2)
                    value = edges[isAlone ? thread : (slot == 0 ? thread % 16 : thread / 16)];
                else if (const int choice = random.bounded(3); choice == 0)
                    value = edges[random.bounded(edges.size())];
                else if (choice == 1 && type.fractionBits > 0)
                    value = bitsInFormat(random.bounded(8.0) - 4, type.fractionBits);
                const int offset = thread * recordBytes() + slot * slotBytes() + element * type.bytes;
                std::memcpy(bytes.data() + offset, &value, type.bytes);
            }
        }
    }
    return bytes;
}

quint64 CudaFunction::elementOf(const QByteArray& records, int thread, int slot, int element) const
{
    const int bytes = typeOfSlot(slot).bytes;
    quint64 value = 0;
    const int offset = thread * recordBytes() + slot * slotBytes() + element * bytes;
    std::memcpy(&value, records.constData() + offset, bytes);
    return value;
}

QList<CudaFunction> cudaFunctionsIn(const QString& includeFolder)
{
    static const QRegularExpression ignored(R"(/\*.*?\*/|//[^\n]*|^\s*#[^\n]*)",
                                            QRegularExpression::DotMatchesEverythingOption |
                                                QRegularExpression::MultilineOption);
    static const QRegularExpression prototype(
        R"(\b((?:(?:unsigned|signed|long|short)\s+)*\w+)\s+(?:__CRTDECL\s+|__cdecl\s+)?(\w+|operator(?:[-+*/<>]|[<>=!]=))\s*\(([^()]+)\))");
    QMap<QString, CudaFunction> functions;
    for (const char* header :
         {"crt/device_functions.h", "crt/device_double_functions.h", "crt/math_functions.h", "sm_20_intrinsics.h",
          "sm_30_intrinsics.h", "sm_32_intrinsics.h", "sm_61_intrinsics.h", "device_atomic_functions.h",
          "sm_20_atomic_functions.h", "sm_32_atomic_functions.h", "sm_60_atomic_functions.h", "crt/sm_70_rt.h",
          "cuda_fp16.h", "cuda_bf16.h", "cuComplex.h", "vector_functions.h"}) {
        const QString text = readText(includeFolder + '/' + header).remove(ignored);
        for (const QRegularExpressionMatch& match : prototype.globalMatch(text)) {
            if (const std::optional<CudaFunction> function = cudaFunctionOf(match))
                functions.insert(function->signature(), *function);
        }
    }
    return functions.values();
}

} // namespace portside::testing
