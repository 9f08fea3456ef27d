// SPDX-License-Identifier: MIT-0
// The reductions and scans of cooperative groups, for releases of HIP that lack them.
#pragma once

#include <hip/hip_runtime.h>

#include <hip/hip_cooperative_groups.h>

namespace cooperative_groups {

// Applies one of a group's shuffles to each word of a value, so that structs can be combined too.
template <class T, class Shuffle>
__device__ T shuffleWords(T value, Shuffle shuffle)
{
    int words[(sizeof(T) + sizeof(int) - 1) / sizeof(int)] = {};
    __builtin_memcpy(words, &value, sizeof(T));
    for (int& word : words)
        word = shuffle(word);
    __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
    return value;
}

#if HIP_VERSION < 71300000

template <class T>
struct plus {
    __device__ T operator()(T a, T b) const { return a + b; }
};

template <class T>
struct less {
    __device__ T operator()(T a, T b) const { return b < a ? b : a; }
};

template <class T>
struct greater {
    __device__ T operator()(T a, T b) const { return a < b ? b : a; }
};

template <class T>
struct bit_and {
    __device__ T operator()(T a, T b) const { return a & b; }
};

template <class T>
struct bit_or {
    __device__ T operator()(T a, T b) const { return a | b; }
};

template <class T>
struct bit_xor {
    __device__ T operator()(T a, T b) const { return a ^ b; }
};

// Every thread gets the result. A tile adds in the same order as on CUDA, so floats round alike.
template <unsigned Size, class Parent, class T, class Operation>
__device__ auto reduce(const thread_block_tile<Size, Parent>& tile, T value, Operation operation)
    -> decltype(operation(value, value))
{
    decltype(operation(value, value)) result = value;
    for (unsigned distance = Size / 2; distance > 0; distance /= 2)
        result = operation(result, shuffleWords(result, [&](int word) { return tile.shfl_xor(word, distance); }));
    return result;
}
template <class T, class Operation>
__device__ auto reduce(const coalesced_group& group, T value, Operation operation) -> decltype(operation(value, value))
{
    decltype(operation(value, value)) result = value;
    for (unsigned distance = 1; distance < group.size(); distance *= 2) {
        const auto above = shuffleWords(result, [&](int word) { return group.shfl_down(word, distance); });
        if (group.thread_rank() + distance < group.size())
            result = operation(result, above);
    }
    return shuffleWords(result, [&](int word) { return group.shfl(word, 0); });
}

#endif

#if HIP_VERSION < 100000000

template <class Group, class T, class Operation = plus<T>>
__device__ auto inclusive_scan(const Group& group, T value, Operation operation = Operation())
    -> decltype(operation(value, value))
{
    decltype(operation(value, value)) result = value;
    for (unsigned distance = 1; distance < group.size(); distance *= 2) {
        const auto below = shuffleWords(result, [&](int word) { return group.shfl_up(word, distance); });
        if (group.thread_rank() >= distance)
            result = operation(result, below);
    }
    return result;
}

template <class Group, class T, class Operation = plus<T>>
__device__ auto exclusive_scan(const Group& group, T value, Operation operation = Operation())
    -> decltype(operation(value, value))
{
    const auto inclusive = cooperative_groups::inclusive_scan(group, value, operation);
    const auto below = shuffleWords(inclusive, [&](int word) { return group.shfl_up(word, 1); });
    return group.thread_rank() == 0 ? decltype(below)() : below;
}

#endif

} // namespace cooperative_groups
