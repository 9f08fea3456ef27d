// Attributes, assertions and the warp size.
#pragma once

#include <cassert>
#include <cstdint>

#define TORCH_VERSION_MAJOR 2
#define TORCH_VERSION_MINOR 9
#define TORCH_VERSION_PATCH 0

#ifdef __HIPCC__
#include <hip/hip_runtime.h>
#endif

#if defined(__CUDACC__) || defined(__HIPCC__)
#define PORTSIDE_TORCH_DEVICE_CODE
#define C10_HOST_DEVICE __host__ __device__
#define C10_DEVICE __device__
#define C10_HOST __host__
#else
#define C10_HOST_DEVICE
#define C10_DEVICE
#define C10_HOST
#endif

#define C10_API
#define C10_EXPORT
#define C10_IMPORT
#define TORCH_API
#define TORCH_CUDA_CPP_API
#define TORCH_CUDA_CU_API
#define C10_ALWAYS_INLINE inline
#define C10_NOINLINE __attribute__((noinline))
#define C10_RESTRICT __restrict
#define C10_UNUSED [[maybe_unused]]
#define C10_LIKELY(condition) (condition)
#define C10_UNLIKELY(condition) (condition)
#define C10_STRINGIZE_IMPL(text) #text
#define C10_STRINGIZE(text) C10_STRINGIZE_IMPL(text)
#define C10_CONCATENATE_IMPL(left, right) left##right
#define C10_CONCATENATE(left, right) C10_CONCATENATE_IMPL(left, right)
#define C10_ANONYMOUS_VARIABLE(name) C10_CONCATENATE(name, __COUNTER__)
#define C10_MAX_THREADS_PER_BLOCK(threads) ((threads) <= 1024 ? (threads) : 256)
#define C10_LAUNCH_BOUNDS_0 __launch_bounds__(256, 4)
#define C10_LAUNCH_BOUNDS_1(threads) __launch_bounds__(C10_MAX_THREADS_PER_BLOCK(threads))
#define C10_LAUNCH_BOUNDS_2(threads, blocks) __launch_bounds__(C10_MAX_THREADS_PER_BLOCK(threads), (blocks))
#define CUDA_KERNEL_ASSERT(...) ((__VA_ARGS__) ? void() : __builtin_trap())
#define CUDA_KERNEL_ASSERT_MSG(condition, message) CUDA_KERNEL_ASSERT(condition)

namespace at::cuda {
int warp_size();
}

// On ROCm it is a constant in device code only.
#if !defined(USE_ROCM)
#define C10_WARP_SIZE 32
#elif defined(__HIPCC__)
namespace c10::detail {
__host__ inline int wavefrontSize() { return at::cuda::warp_size(); }
#ifdef __GFX9__
__device__ constexpr int wavefrontSize() { return 64; }
#else
__device__ constexpr int wavefrontSize() { return 32; }
#endif
} // namespace c10::detail
#define C10_WARP_SIZE (::c10::detail::wavefrontSize())
#else
#define C10_WARP_SIZE (::at::cuda::warp_size())
#endif

namespace c10::detail {
template <typename... Parts> [[noreturn]] void fail(const Parts&...) { __builtin_trap(); }
template <typename... Parts> void warn(const Parts&...) {}
struct LogStream {
    template <typename T> const LogStream& operator<<(const T&) const { return *this; }
};
} // namespace c10::detail

#define TORCH_CHECK(condition, ...) if (!(condition)) { ::c10::detail::fail(__VA_ARGS__); }
#define TORCH_CHECK_INDEX TORCH_CHECK
#define TORCH_CHECK_TYPE TORCH_CHECK
#define TORCH_CHECK_VALUE TORCH_CHECK
#define TORCH_CHECK_NOT_IMPLEMENTED TORCH_CHECK
#define TORCH_INTERNAL_ASSERT TORCH_CHECK
#define TORCH_INTERNAL_ASSERT_DEBUG_ONLY TORCH_CHECK
#define AT_ASSERT(...) do { TORCH_CHECK(__VA_ARGS__) } while (false)
#define AT_ASSERTM AT_ASSERT
#define AT_ERROR(...) do { ::c10::detail::fail(__VA_ARGS__); } while (false)
#define C10_THROW_ERROR(type, message) ::c10::detail::fail(message)
#define TORCH_WARN(...) ::c10::detail::warn(__VA_ARGS__);
#define TORCH_WARN_ONCE TORCH_WARN
#define TORCH_CHECK_EQ(left, right) if (!((left) == (right))) ::c10::detail::LogStream()
#define TORCH_CHECK_NE(left, right) if (!((left) != (right))) ::c10::detail::LogStream()
#define TORCH_CHECK_LT(left, right) if (!((left) < (right))) ::c10::detail::LogStream()
#define TORCH_CHECK_LE(left, right) if (!((left) <= (right))) ::c10::detail::LogStream()
#define TORCH_CHECK_GT(left, right) if (!((left) > (right))) ::c10::detail::LogStream()
#define TORCH_CHECK_GE(left, right) if (!((left) >= (right))) ::c10::detail::LogStream()

namespace c10::cuda {}
namespace c10::hip {}
namespace at {
using namespace c10;
namespace cuda {
using namespace c10::cuda;
}
namespace hip {
using namespace c10::hip;
}
} // namespace at
namespace torch {
using namespace at;
}
