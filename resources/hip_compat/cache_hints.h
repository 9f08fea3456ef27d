// SPDX-License-Identifier: MIT-0
// CUDA's loads and stores with a cache hint. As in CUDA, the compiler neither hoists nor removes them, other blocks
// see every store, and ldcg and ldcv see what other blocks have stored.
#pragma once

#include <hip/hip_runtime.h>

namespace hip_compat {

namespace detail {

// The widest integer that one instruction can move at an alignment.
template <unsigned Alignment>
struct MemoryWord {
    typedef unsigned __attribute__((ext_vector_type(4))) Type;
};
template <>
struct MemoryWord<1> {
    typedef unsigned char Type;
};
template <>
struct MemoryWord<2> {
    typedef unsigned short Type;
};
template <>
struct MemoryWord<4> {
    typedef unsigned Type;
};
template <>
struct MemoryWord<8> {
    typedef unsigned long long Type;
};

template <typename Word>
struct InGlobalMemory {
    typedef Word __attribute__((address_space(1), may_alias)) Type;
};

// Keeps a parameter out of template argument deduction.
template <typename T>
struct Exactly {
    typedef T Type;
};

// An access that the threads of a scope agree on. No atomic has 16 bytes, and volatile is coherent everywhere.
template <int Scope>
struct Coherent {
    template <typename Word>
    __device__ static Word read(const Word* from)
    {
        return __hip_atomic_load((const volatile typename InGlobalMemory<Word>::Type*)from, __ATOMIC_RELAXED, Scope);
    }
    template <typename Word>
    __device__ static void write(Word* to, Word word)
    {
        __hip_atomic_store((volatile typename InGlobalMemory<Word>::Type*)to, word, __ATOMIC_RELAXED, Scope);
    }
    typedef MemoryWord<16>::Type Wide;
    __device__ static Wide read(const Wide* from) { return *(const volatile InGlobalMemory<Wide>::Type*)from; }
    __device__ static void write(Wide* to, Wide word) { *(volatile InGlobalMemory<Wide>::Type*)to = word; }
};

// A load that the first cache may serve. The empty statement keeps it in its place, without the wait that follows a
// volatile load.
template <bool IsStreaming>
struct Cached {
    template <typename Word>
    __device__ static Word read(const Word* from)
    {
        typedef const typename InGlobalMemory<Word>::Type* Pointer;
        Pointer global = (Pointer)from;
        asm volatile("" : "+v"(global));
        return IsStreaming ? __builtin_nontemporal_load(global) : *global;
    }
};

template <typename Access, typename T>
__device__ inline T load_words(const T* address)
{
    typedef typename MemoryWord<alignof(T)>::Type Word;
    Word words[sizeof(T) / sizeof(Word)];
    for (unsigned i = 0; i < sizeof(T) / sizeof(Word); ++i)
        words[i] = Access::read(reinterpret_cast<const Word*>(address) + i);
    T value;
    __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
    return value;
}

template <typename Access, typename T>
__device__ inline void store_words(T* address, const T& value)
{
    typedef typename MemoryWord<alignof(T)>::Type Word;
    Word words[sizeof(T) / sizeof(Word)];
    __builtin_memcpy(words, &value, sizeof(T));
    for (unsigned i = 0; i < sizeof(T) / sizeof(Word); ++i)
        Access::write(reinterpret_cast<Word*>(address) + i, words[i]);
}

} // namespace detail

// For the types that HIP's __ldg lacks. Like that, it is a plain load.
template <typename T>
__device__ inline T ldg(const T* address)
{
    return *address;
}

template <typename T>
__device__ inline T ldca(const T* address)
{
    return detail::load_words<detail::Cached<false>>(address);
}

template <typename T>
__device__ inline T ldcs(const T* address)
{
    return detail::load_words<detail::Cached<true>>(address);
}

template <typename T>
__device__ inline T ldlu(const T* address)
{
    return detail::load_words<detail::Cached<true>>(address);
}

template <typename T>
__device__ inline T ldcg(const T* address)
{
    return detail::load_words<detail::Coherent<__HIP_MEMORY_SCOPE_AGENT>>(address);
}

template <typename T>
__device__ inline T ldcv(const T* address)
{
    return detail::load_words<detail::Coherent<__HIP_MEMORY_SCOPE_SYSTEM>>(address);
}

template <typename T>
__device__ inline void stwb(T* address, typename detail::Exactly<T>::Type value)
{
    detail::store_words<detail::Coherent<__HIP_MEMORY_SCOPE_AGENT>>(address, value);
}

template <typename T>
__device__ inline void stcg(T* address, typename detail::Exactly<T>::Type value)
{
    detail::store_words<detail::Coherent<__HIP_MEMORY_SCOPE_AGENT>>(address, value);
}

template <typename T>
__device__ inline void stcs(T* address, typename detail::Exactly<T>::Type value)
{
    detail::store_words<detail::Coherent<__HIP_MEMORY_SCOPE_AGENT>>(address, value);
}

template <typename T>
__device__ inline void stwt(T* address, typename detail::Exactly<T>::Type value)
{
    detail::store_words<detail::Coherent<__HIP_MEMORY_SCOPE_SYSTEM>>(address, value);
}

} // namespace hip_compat
