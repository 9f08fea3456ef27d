// SPDX-License-Identifier: MIT-0
// Storage for a __shared__ variable whose type has a constructor or member initialisers.
#pragma once

#include <type_traits>

namespace hip_compat {

// nvcc runs neither for such a variable, and Clang refuses it. A union does not construct its member.
template <typename T>
union Uninitialized {
    using Element = typename std::remove_all_extents<T>::type;
    __attribute__((host, device)) Uninitialized() {}
    __attribute__((host, device)) ~Uninitialized() {}
    T value;
};

} // namespace hip_compat
