// SPDX-License-Identifier: MIT-0
// Paragraphs for cuda_to_hip.h. Each gives a global function the overloads that CUDA has. They are templates, so that
// HIP's own overloads and the project's win over them.

// CUDA's min takes any two numbers, in host code too.
template <class A, class B, class = hip_compat::IfNumbers<A, B>>
__host__ __device__ constexpr auto min(A a, B b) -> decltype(hip_compat::min(+a, +b))
{
    return hip_compat::min(+a, +b);
}
// HIP's template for device code turns two kinds of integer into double. The attribute makes this one win over it.
template <class A, class B, class = hip_compat::IfNumbers<A, B>,
          class = typename std::enable_if<std::is_integral<decltype(A() + B())>::value>::type>
__attribute__((enable_if(true, "")))
__host__ __device__ constexpr auto min(A a, B b) -> decltype(hip_compat::min(+a, +b))
{
    return hip_compat::min(+a, +b);
}

// CUDA's max takes any two numbers, in host code too.
template <class A, class B, class = hip_compat::IfNumbers<A, B>>
__host__ __device__ constexpr auto max(A a, B b) -> decltype(hip_compat::max(+a, +b))
{
    return hip_compat::max(+a, +b);
}
// HIP's template for device code turns two kinds of integer into double. The attribute makes this one win over it.
template <class A, class B, class = hip_compat::IfNumbers<A, B>,
          class = typename std::enable_if<std::is_integral<decltype(A() + B())>::value>::type>
__attribute__((enable_if(true, "")))
__host__ __device__ constexpr auto max(A a, B b) -> decltype(hip_compat::max(+a, +b))
{
    return hip_compat::max(+a, +b);
}

// CUDA has @NAME@ for the host too, and for float.
template <class... Operands>
__host__ __device__ auto @NAME@(Operands... operands) -> decltype(hip_compat::@NAME@(operands...))
{
    return hip_compat::@NAME@(operands...);
}

// CUDA's atomicAdd also takes these types.
#define HIP_COMPAT_ATOMIC_ADD(T) \
    template <int = 0>           \
    __device__ T atomicAdd(T* address, T value) { return hip_compat::atomicAdd(address, value); }
HIP_COMPAT_ATOMIC_ADD(__half)
HIP_COMPAT_ATOMIC_ADD(__half2)
HIP_COMPAT_ATOMIC_ADD(__hip_bfloat16)
HIP_COMPAT_ATOMIC_ADD(__hip_bfloat162)
HIP_COMPAT_ATOMIC_ADD(float2)
HIP_COMPAT_ATOMIC_ADD(float4)
#undef HIP_COMPAT_ATOMIC_ADD
