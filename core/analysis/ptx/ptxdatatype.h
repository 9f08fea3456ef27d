// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <optional>

namespace portside {

/// The type of a PTX instruction or register. C++ holds the narrow float formats as their bits.
struct PtxDataType {
    /// Without the dot, such as `s32` or `f16x2`.
    QString name;
    int bits = 0;

    static std::optional<PtxDataType> named(const QString& name);
    static PtxDataType integer(int bits, bool isSigned = false);
    static PtxDataType predicate() { return {"pred", 1}; }

    bool isPredicate() const { return name == "pred"; }
    bool isSigned() const { return name.startsWith('s'); }
    /// `f32` or `f64`.
    bool isReal() const { return name == "f32" || name == "f64"; }
    /// A half or a bfloat16, or a pair of them.
    bool isHalf() const { return name.contains("f16"); }
    bool isInteger() const { return name[0] == 'u' || isSigned() || (name[0] == 'b' && !isHalf()); }
    bool isPair() const { return name.endsWith("x2"); }
    /// The type of each half of a pair, or else the type itself.
    PtxDataType element() const { return isPair() ? PtxDataType{name.chopped(2), bits / 2} : *this; }

    QString cpp() const;
    QString cast(const QString& expression) const { return cpp() + '(' + expression + ')'; }
    /// For a real type, these reinterpret between it and the unsigned integer of its size.
    QString toBits(const QString& expression) const;
    QString fromBits(const QString& expression) const;
};

/// Whether an expression must have exactly a type, or may be converted to it as a function's argument.
enum class Typing { Exact, AsArgument };

/// A PTX number as a C++ expression that needs no parentheses. Unset if the text is no number of that type.
std::optional<QString> cppLiteralOf(const QString& text, const PtxDataType& type, Typing typing);

} // namespace portside
