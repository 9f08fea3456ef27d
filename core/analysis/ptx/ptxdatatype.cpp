// SPDX-License-Identifier: GPL-3.0-or-later
#include "ptxdatatype.h"

#include <QRegularExpression>

#include <bit>
#include <cmath>

namespace portside {
namespace {

/// With the fewest digits that give the same value.
QString realLiteral(double value, const PtxDataType& type)
{
    const bool isFloat = type.bits == 32;
    QString text;
    for (int digits = 1; digits <= 17; ++digits) {
        text = QString::number(value, 'g', std::max(digits, 6));
        if (isFloat ? text.toFloat() == float(value) : text.toDouble() == value)
            break;
    }
    text += QString(text.contains('.') || text.contains('e') ? "" : ".0") + (isFloat ? "f" : "");
    return std::signbit(value) ? "(-" + text.mid(text.startsWith('-') ? 1 : 0) + ')' : text;
}

/// For `0f3F800000` and `0d3FF0000000000000`.
std::optional<QString> literalOfBits(const QString& digits, const PtxDataType& type)
{
    const quint64 bits = digits.toULongLong(nullptr, 16);
    const PtxDataType written{digits.size() == 8 ? "f32" : "f64", int(digits.size()) * 4};
    if (!type.isReal())
        return type.bits == written.bits ? std::optional(type.cast("0x" + digits)) : std::nullopt;
    const double value = written.bits == 32 ? std::bit_cast<float>(quint32(bits)) : std::bit_cast<double>(bits);
    if (type.bits == written.bits && std::isfinite(value))
        return realLiteral(value, type);
    const QString reinterpreted = written.fromBits("0x" + digits);
    return type.bits == written.bits ? reinterpreted : type.cast(reinterpreted);
}

std::optional<QString> integerLiteral(bool isNegative, QString digits, const PtxDataType& type, Typing typing)
{
    bool isNumber = false;
    const quint64 value = digits.toULongLong(&isNumber, 0);
    if (!isNumber || (type.isReal() && value != 0))
        return std::nullopt;
    if (type.isReal())
        return realLiteral(0, type);
    if (type.isPredicate())
        return value != 0 ? "true" : "false";
    const int valueBits = type.bits - int(type.isSigned());
    const bool fits = !isNegative && (valueBits == 64 || value >> valueBits == 0);
    if (value >> 63 != 0 || (isNegative && value >> 31 != 0))
        digits += "ull";
    if (fits && typing == Typing::AsArgument)
        return digits;
    if (fits && type.bits == 32)
        return type.isSigned() ? digits : digits + 'u';
    return type.cast((isNegative ? "-" : "") + digits);
}

} // namespace

std::optional<PtxDataType> PtxDataType::named(const QString& name)
{
    static const QRegularExpression plain("^(?:[bus](8|16|32|64)|t?f(32)|f(64)|b?f(16)(x2)?|e\\dm\\dx2)$");
    if (name == "pred")
        return predicate();
    const QRegularExpressionMatch match = plain.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    if (name.endsWith("x2"))
        return PtxDataType{name, name.startsWith('e') ? 16 : 32};
    return PtxDataType{name, match.captured(match.lastCapturedIndex()).toInt()};
}

PtxDataType PtxDataType::integer(int bits, bool isSigned)
{
    return {(isSigned ? "s" : "u") + QString::number(bits), bits};
}

QString PtxDataType::cpp() const
{
    if (isPredicate())
        return "bool";
    if (isReal())
        return bits == 32 ? "float" : "double";
    return QString(isSigned() ? "int%1_t" : "uint%1_t").arg(bits);
}

QString PtxDataType::toBits(const QString& expression) const
{
    return bits == 32 ? "__float_as_uint(" + expression + ')' : "uint64_t(__double_as_longlong(" + expression + "))";
}

QString PtxDataType::fromBits(const QString& expression) const
{
    return (bits == 32 ? "__uint_as_float(" : "__longlong_as_double(") + expression + ')';
}

std::optional<QString> cppLiteralOf(const QString& text, const PtxDataType& type, Typing typing)
{
    static const QRegularExpression bits("^0(?:[fF]([[:xdigit:]]{8})|[dD]([[:xdigit:]]{16}))$");
    static const QRegularExpression integer(R"(^([-+]?)(0[xX][[:xdigit:]]+|0[bB][01]+|\d+)[uU]?$)");
    static const QRegularExpression decimal(R"(^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$)");
    if (const auto match = bits.match(text); match.hasMatch())
        return literalOfBits(match.captured(match.lastCapturedIndex()), type);
    if (const auto match = integer.match(text); match.hasMatch())
        return integerLiteral(match.captured(1) == "-", match.captured(2), type, typing);
    // PTX reads a decimal number as a double, and then rounds it to the instruction's type.
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    const double rounded = type.bits == 32 ? float(value) : value;
    if (decimal.match(text).hasMatch() && isNumber && type.isReal() && std::isfinite(rounded))
        return realLiteral(rounded, type);
    return std::nullopt;
}

} // namespace portside
