// Atomic operations on every scalar type.
#pragma once

#include "gpu.h"

namespace c10::detail {

// Replaces the value within the aligned word that holds it, and returns the old value.
template <typename T, typename Operation> __device__ T atomicUpdate(T* address, Operation operation)
{
    using Word = std::conditional_t<sizeof(T) == 8, unsigned long long, unsigned>;
    using Bits = std::conditional_t<sizeof(T) == 1, uint8_t, std::conditional_t<sizeof(T) == 2, uint16_t, Word>>;
    const unsigned offset = sizeof(T) < sizeof(Word) ? reinterpret_cast<uintptr_t>(address) % sizeof(Word) : 0;
    Word* word = reinterpret_cast<Word*>(reinterpret_cast<char*>(address) - offset);
    const Word mask = Word(Bits(-1)) << 8 * offset;
    for (Word seen = *word;;) {
        const T old = __builtin_bit_cast(T, Bits(seen >> 8 * offset));
        const Word bits = __builtin_bit_cast(Bits, T(operation(old)));
        const Word found = atomicCAS(word, seen, (seen & ~mask) | bits << 8 * offset);
        if (found == seen)
            return old;
        seen = found;
    }
}

} // namespace c10::detail

template <typename T> __device__ T gpuAtomicAdd(T* address, std::common_type_t<T> value)
{
    if constexpr (std::is_same_v<T, float> || std::is_same_v<T, double> || std::is_same_v<T, int>)
        return atomicAdd(address, value);
    else
        return c10::detail::atomicUpdate(address, [value](T old) { return old + value; });
}
template <typename T> __device__ void gpuAtomicAddNoReturn(T* address, std::common_type_t<T> value) { gpuAtomicAdd(address, value); }

// A NaN wins over any other value.
#define PORTSIDE_ATOMIC(name, ...)                                                   \
    template <typename T> __device__ T name(T* address, std::common_type_t<T> value) \
    {                                                                                \
        return c10::detail::atomicUpdate(address, [value](T old) { return __VA_ARGS__; }); \
    }
PORTSIDE_ATOMIC(gpuAtomicMul, old * value)
PORTSIDE_ATOMIC(gpuAtomicMax, +value != +value || +old < +value ? value : old)
PORTSIDE_ATOMIC(gpuAtomicMin, +value != +value || +value < +old ? value : old)
#undef PORTSIDE_ATOMIC

#define PORTSIDE_ADD(T) __device__ inline T atomicAdd(T* address, T value) { return gpuAtomicAdd(address, value); }
PORTSIDE_ADD(c10::Half) PORTSIDE_ADD(c10::BFloat16) PORTSIDE_ADD(uint8_t) PORTSIDE_ADD(int8_t) PORTSIDE_ADD(int16_t)
PORTSIDE_ADD(int64_t) PORTSIDE_ADD(bool)
#undef PORTSIDE_ADD
