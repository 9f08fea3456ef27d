// SPDX-License-Identifier: MIT-0
// PTX's addresses, and its memory instructions that HIP has no built-in for. An address is a pointer or an integer.
#pragma once

#ifdef __HIPCC__

#include <hip/hip_runtime.h>

#include <cstdint>

namespace hip_compat {

namespace detail {

// PTX's accesses ignore the type of the object.
template <typename T, int Count>
struct PtxData {
    typedef T __attribute__((ext_vector_type(Count), may_alias)) Type;
};
template <typename T>
struct PtxData<T, 1> {
    typedef T __attribute__((may_alias)) Type;
};

} // namespace detail

template <typename T, int Count = 1, typename Address>
__device__ inline typename detail::PtxData<T, Count>::Type* ptx_generic(Address address, int64_t offset = 0)
{
    return (typename detail::PtxData<T, Count>::Type*)(uint64_t(address) + offset);
}

template <typename T, int Count = 1, typename Address>
__device__ inline typename detail::PtxData<T, Count>::Type* ptx_global(Address address, int64_t offset = 0)
{
    typedef char __attribute__((address_space(1))) Byte;
    return (typename detail::PtxData<T, Count>::Type*)((Byte*)uint64_t(address) + offset);
}

// The address is an offset into the block's shared memory.
template <typename T, int Count = 1, typename Address>
__device__ inline typename detail::PtxData<T, Count>::Type* ptx_shared(Address address, int32_t offset = 0)
{
    typedef char __attribute__((address_space(3))) Byte;
    return (typename detail::PtxData<T, Count>::Type*)((Byte*)uint64_t(uint32_t(uint64_t(address))) + offset);
}

__device__ inline uint32_t ptx_cvta_to_shared(uint64_t address)
{
    return uint32_t(uint64_t((char __attribute__((address_space(3)))*)(char*)address));
}

template <typename T, typename... Elements>
__device__ inline typename detail::PtxData<T, sizeof...(Elements)>::Type ptx_vector(Elements... elements)
{
    return typename detail::PtxData<T, sizeof...(Elements)>::Type{T(elements)...};
}

// For an output of 64 bits, which may be an integer or a pointer.
template <typename T>
__device__ inline void ptx_assign(T& output, uint64_t value)
{
    output = T(value);
}

// Hides an address from the optimiser, which then neither hoists nor merges the access, as with `asm volatile`. It
// costs no instruction.
template <typename Address>
__device__ inline Address ptx_pinned(Address address)
{
    asm volatile("" : "+v"(address));
    return address;
}

template <typename T>
__device__ inline volatile typename detail::PtxData<T, 1>::Type* ptx_volatile(T* pointer)
{
    return pointer;
}

template <int Order, int Scope, typename T>
__device__ inline T ptx_atom_cas(T* pointer, T expected, T desired)
{
    constexpr int onFailure =
        Order == __ATOMIC_ACQUIRE || Order == __ATOMIC_ACQ_REL ? __ATOMIC_ACQUIRE : __ATOMIC_RELAXED;
    __hip_atomic_compare_exchange_strong(pointer, &expected, desired, Order, onFailure, Scope);
    return expected;
}

// Replaces a value with `operation(value, operand)`, and returns the old one.
template <int Order, int Scope, typename T, T (*operation)(T, T)>
__device__ inline T ptx_atom_apply(T* pointer, T operand)
{
    T seen = __hip_atomic_load(pointer, __ATOMIC_RELAXED, Scope);
    for (T old; (old = ptx_atom_cas<Order, Scope>(pointer, seen, operation(seen, operand))) != seen;)
        seen = old;
    return seen;
}

// Copies 4, 8 or 16 bytes at once, and fills up with zeros after `available` bytes.
__device__ inline void ptx_cp_async(char* to, const char* from, uint32_t bytes, uint32_t available = 16)
{
    typedef detail::PtxData<uint32_t, 1>::Type Four;
    typedef detail::PtxData<uint32_t, 2>::Type Eight;
    typedef detail::PtxData<uint32_t, 4>::Type Sixteen;
    if (available < bytes) {
        for (uint32_t i = 0; i < bytes; ++i)
            to[i] = i < available ? from[i] : 0;
    } else if (bytes == 4) {
        *(Four*)to = *(const Four*)from;
    } else if (bytes == 8) {
        *(Eight*)to = *(const Eight*)from;
    } else {
        *(Sixteen*)to = *(const Sixteen*)from;
    }
}

// Each copy is complete when ptx_cp_async returns, so only the compiler has to keep the order.
__device__ inline void ptx_cp_async_fence() { asm volatile("" ::: "memory"); }

} // namespace hip_compat

#endif
