// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "bytecode.h"

#include <QByteArray>

namespace portside::sim {

/// A scalar in a C++ type.
struct Member {
    enum class Kind : std::uint8_t { Signed, Unsigned, Bool, Enum, Float, Pointer };
    int offset = 0;
    Type type;
    Kind kind = Kind::Signed;
    /// How the source reaches it, such as `.size[1]`. Empty if the type is the scalar itself.
    QString path;
    /// For a pointer, an index into the kernel's types.
    int pointee = 0;
    std::vector<Word> enumerators;
};

/// A C++ type as its scalars, in the order of their offsets. `void` has none.
struct DataType {
    int size = 0;
    std::vector<Member> members;
};

struct Parameter {
    QString name;
    /// An index into the kernel's types.
    int type = 0;
};

/// A `__device__` or `__constant__` variable, or a constant such as a string.
struct Variable {
    QString name;
    Word address = 0;
    Word size = 0;
    /// Of its elements, if it is an array.
    int type = 0;
    /// Empty for zeros.
    QByteArray initial;
    /// Whether it is of no use until the host has filled it.
    bool isSetByHost = false;
};

/// What a `Watch` instruction is named, where that is not a library function. The first three are followed by a tab
/// and the line within the function.
namespace watched {
inline constexpr QLatin1String load("load");
inline constexpr QLatin1String store("store");
inline constexpr QLatin1String branch("branch");
inline constexpr QLatin1String warpSize("warpSize");
} // namespace watched

/// A kernel's code, and what is known of its data. Argument N lies in the global object `address::firstArgument + N`.
struct LoadedKernel {
    Bytecode code;
    /// The first is `void`.
    std::vector<DataType> types{{}};
    std::vector<Parameter> parameters;
    std::vector<Variable> variables;
    /// From `__launch_bounds__`; 0 without.
    int maxThreads = 0;
    bool usesRocprim = false;
    /// The constants that the repository's code compares with.
    std::vector<double> comparedValues;
};

} // namespace portside::sim
