// SPDX-License-Identifier: MIT-0
// CUDA's asynchronous copies, done at once. CUDA may complete a copy at any time after it was started, so the results
// are the same, but the copy does not overlap with the thread's other work.
#pragma once

#include "qualifiers.h"

#include <stddef.h>
#include <stdint.h>
#include <type_traits>

namespace hip_compat {

namespace detail {

// The alignment that the type of a pointer and the type of a size promise.
template <class T, class Size>
struct CopyAlignment {
    static constexpr size_t value = alignof(typename std::conditional<std::is_void<T>::value, char, T>::type);
};
template <class T, template <size_t> class Size, size_t Alignment>
struct CopyAlignment<T, Size<Alignment>> {
    static constexpr size_t value = Alignment;
};

// Neighbouring threads copy neighbouring pieces.
template <size_t Alignment>
HIP_COMPAT_HOST_DEVICE void copyPieces(void* to, const void* from, size_t bytes, size_t rank, size_t threads)
{
    constexpr size_t piece = Alignment < 16 ? Alignment : 16;
    if (piece < 4 && (uintptr_t(to) | uintptr_t(from) | bytes) % 16 == 0)
        return copyPieces<16>(to, from, bytes, rank, threads);
    char* const out = static_cast<char*>(to);
    const char* const in = static_cast<const char*>(from);
    for (size_t at = rank * piece; at + piece <= bytes; at += threads * piece)
        __builtin_memcpy(__builtin_assume_aligned(out + at, piece), __builtin_assume_aligned(in + at, piece), piece);
    for (size_t at = bytes / piece * piece + rank; at < bytes; at += threads)
        out[at] = in[at];
}

} // namespace detail

namespace cuda {

template <size_t Alignment>
struct aligned_size_t {
    HIP_COMPAT_HOST_DEVICE explicit constexpr aligned_size_t(size_t size) : value(size) {}
    HIP_COMPAT_HOST_DEVICE constexpr operator size_t() const { return value; }
    static constexpr size_t align = Alignment;
    size_t value;
};

enum class async_contract_fulfillment { none, async };

// The last argument is the barrier or pipeline, which has nothing left to wait for.
template <class Group, class To, class From, class Size, class Completion>
HIP_COMPAT_HOST_DEVICE async_contract_fulfillment memcpy_async(const Group& group, To* to, const From* from, Size bytes,
                                                               Completion&)
{
    using T = typename ::std::conditional<::std::is_same<To, From>::value, To, void>::type;
    detail::copyPieces<detail::CopyAlignment<T, Size>::value>(to, from, bytes, group.thread_rank(), group.size());
    return async_contract_fulfillment::none;
}
template <class To, class From, class Size, class Completion>
HIP_COMPAT_HOST_DEVICE async_contract_fulfillment memcpy_async(To* to, const From* from, Size bytes, Completion&)
{
    using T = typename ::std::conditional<::std::is_same<To, From>::value, To, void>::type;
    detail::copyPieces<detail::CopyAlignment<T, Size>::value>(to, from, bytes, 0, 1);
    return async_contract_fulfillment::none;
}

} // namespace cuda

} // namespace hip_compat
