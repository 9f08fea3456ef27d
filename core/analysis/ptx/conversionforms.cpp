// SPDX-License-Identifier: GPL-3.0-or-later
// mov and cvt.
#include "instructionwriter.h"

namespace portside {
namespace {

void writeMove(InstructionWriter& writer)
{
    writer.require(writer.types.size() == 1 && writer.operands.size() == 2);
    const PtxDataType type = writer.types.first();
    const QStringList destinations = writer.elementsOf(writer.operands[0]);
    const QStringList sources = writer.elementsOf(writer.operands[1]);
    const int count = int(destinations.size() * sources.size());
    if (count == 1)
        return writer.assign(destinations[0], type, writer.read(sources[0], type, Typing::AsArgument));
    writer.require((count == 2 || count == 4) && type.bits >= 8 * count && type.isInteger() &&
                   (destinations.size() == 1 || sources.size() == 1));
    const PtxDataType whole = PtxDataType::integer(type.bits);
    const PtxDataType part = PtxDataType::integer(type.bits / count);
    const auto shifted = [&](const QString& value, const char* shift, int index) {
        return index == 0 ? value : value + shift + QString::number(index * part.bits);
    };
    if (sources.size() == 1) {
        const QString value = writer.hold(writer.read(sources[0], whole));
        for (int index = 0; index < count; ++index) {
            if (destinations[index] != "_")
                writer.assign(destinations[index], part, part.cast(shifted(value, " >> ", index)));
        }
        return;
    }
    QStringList terms;
    for (int index = 0; index < count; ++index) {
        const QString value = writer.read(sources[index], part);
        terms << shifted(index == 0 ? value : whole.cast(value), " << ", index);
    }
    writer.assign(destinations[0], whole, terms.join(" | "));
}

/// Converts one value at a time. A half is widened to a float first.
class NumberConversion {
public:
    explicit NumberConversion(InstructionWriter& writer)
        : m_writer(writer), m_to(writer.types[0].element()), m_from(writer.types[1]),
          m_rounding(writer.takeMatching("r[nzmp]i?")), m_flushes(writer.take("ftz")), m_saturates(writer.take("sat")),
          m_clampsAtZero(writer.take("relu")), m_staysFinite(writer.take("satfinite"))
    {
        const auto isNumber = [](const PtxDataType& type) {
            return type.isInteger() || type.isReal() || type.isHalf();
        };
        writer.require(isNumber(m_to) && isNumber(m_from) && !m_from.isPair() &&
                       (m_to.isHalf() || (!m_clampsAtZero && !m_staysFinite)));
    }

    QString of(const QString& operand) const
    {
        const QString value = m_writer.read(operand, m_from);
        if (m_from.isInteger() && m_to.isInteger()) {
            m_writer.require(m_rounding.isEmpty() && !m_flushes);
            return m_saturates ? supportCall("ptx_saturate<" + m_to.cpp() + '>', {value}) : m_to.cast(value);
        }
        const QString widened =
            m_from.isHalf() ? supportCall("ptx_from_" + m_from.name, {value}) : flushed(m_from, value);
        if (m_to.isInteger()) {
            m_writer.require(m_rounding.endsWith('i'));
            return supportCall("ptx_to_integer<" + m_to.cpp() + '>', {widened, mode()});
        }
        const QString result = m_to.isHalf() ? toHalf(integral(widened)) : flushed(m_to, toReal(integral(widened)));
        return withModifier(m_saturates ? "sat" : m_clampsAtZero ? "relu" : "", m_to, result);
    }

private:
    QString mode() const { return "hip_compat::ptx_" + m_rounding.left(2); }
    bool isDirected() const { return m_rounding.size() == 2 && m_rounding != "rn"; }

    /// `.ftz` applies only to an `f32`, and not when that becomes an `f16`.
    QString flushed(const PtxDataType& type, const QString& value) const
    {
        return withModifier(m_flushes && type.name == "f32" && m_to.name != "f16" ? "ftz" : "", type, value);
    }

    QString integral(const QString& value) const
    {
        static const QHash<QString, QString> functions{
            {"rni", "rint"}, {"rzi", "trunc"}, {"rmi", "floor"}, {"rpi", "ceil"}};
        if (!functions.contains(m_rounding))
            return value;
        m_writer.require(m_from.name == m_to.name);
        return "__builtin_" + functions[m_rounding] + (m_from.bits == 64 ? "(" : "f(") + value + ')';
    }

    QString toHalf(QString value) const
    {
        if (m_from.isInteger() || m_from.bits == 64)
            value = supportCall("ptx_narrowed", {value});
        if (m_staysFinite)
            value = supportCall("ptx_satfinite", {value, m_to.name == "f16" ? "65504" : "3.38953139e38f"});
        return supportCall("ptx_to_" + m_to.name, isDirected() ? QStringList{value, mode()} : QStringList{value});
    }

    QString toReal(const QString& value) const
    {
        static const QHash<QString, QString> sources{
            {"s32", "int"}, {"u32", "uint"}, {"s64", "ll"}, {"u64", "ull"}, {"f64", "double"}};
        static const QHash<QString, QString> suffixes{{"rz", "_rz("}, {"rm", "_rd("}, {"rp", "_ru("}};
        const bool isExact = m_from.bits < m_to.bits || m_from.name == m_to.name;
        if (isExact || !isDirected())
            return m_from.name == m_to.name || (m_from.isHalf() && m_to.bits == 32) ? value : m_to.cast(value);
        m_writer.require(sources.contains(m_from.name));
        return "__" + sources[m_from.name] + '2' + m_to.cpp() + suffixes[m_rounding] + value + ')';
    }

    InstructionWriter& m_writer;
    PtxDataType m_to;
    PtxDataType m_from;
    QString m_rounding;
    bool m_flushes;
    bool m_saturates;
    bool m_clampsAtZero;
    bool m_staysFinite;
};

void writeConversion(InstructionWriter& writer)
{
    writer.require(writer.types.size() == 2 && writer.operands.size() == (writer.types[0].isPair() ? 3 : 2));
    const NumberConversion conversion(writer);
    // The upper half of a pair comes first.
    const QString last = conversion.of(writer.operands.last());
    writer.assign(writer.operands[0], writer.types[0],
                  writer.types[0].isPair() ? supportCall("ptx_pair", {last, conversion.of(writer.operands[1])}) : last);
}

} // namespace

bool writeMoveOrConversion(InstructionWriter& writer)
{
    if (writer.name != "mov" && writer.name != "cvt")
        return false;
    (writer.name == "mov" ? writeMove : writeConversion)(writer);
    return true;
}

} // namespace portside
