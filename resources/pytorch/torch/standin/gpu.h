// Streams, guards and error checks. On ROCm they also have the names that PyTorch's renaming gives them.
#pragma once

#include "library.h"

#if defined(USE_ROCM) || defined(__HIPCC__)
#include <hip/hip_runtime.h>
namespace c10::detail {
using GpuError = hipError_t;
using GpuStream = hipStream_t;
using GpuProperties = hipDeviceProp_t;
} // namespace c10::detail
#else
#include <cuda_runtime.h>
namespace c10::detail {
using GpuError = cudaError_t;
using GpuStream = cudaStream_t;
using GpuProperties = cudaDeviceProp;
} // namespace c10::detail
#endif

#define C10_CUDA_CHECK(...) do { if (const ::c10::detail::GpuError c10Error = __VA_ARGS__) ::c10::detail::fail(c10Error); } while (false)
#define C10_CUDA_CHECK_WARN C10_CUDA_CHECK
#define C10_CUDA_KERNEL_LAUNCH_CHECK() C10_CUDA_CHECK(::c10::detail::GpuError())
#define AT_CUDA_CHECK C10_CUDA_CHECK
#define TORCH_CUDABLAS_CHECK(...) do { if (__VA_ARGS__) ::c10::detail::fail(); } while (false)
#define TORCH_CUDASPARSE_CHECK TORCH_CUDABLAS_CHECK

namespace c10::cuda {

struct CUDAStream {
    operator detail::GpuStream() const;
    detail::GpuStream stream() const;
    Device device() const;
    DeviceIndex device_index() const;
    int64_t id() const;
    bool query() const;
    void synchronize() const;
};
CUDAStream getCurrentCUDAStream(DeviceIndex = -1);
CUDAStream getDefaultCUDAStream(DeviceIndex = -1);
CUDAStream getStreamFromPool(int priority = 0, DeviceIndex = -1);
CUDAStream getStreamFromExternal(detail::GpuStream, DeviceIndex);
void setCurrentCUDAStream(CUDAStream);

struct CUDAGuard {
    CUDAGuard();
    template <typename T> explicit CUDAGuard(const T&) {}
    void set_device(Any);
    void set_index(DeviceIndex);
    void reset_stream(CUDAStream);
};
using OptionalCUDAGuard = CUDAGuard;
using CUDAStreamGuard = CUDAGuard;
using OptionalCUDAStreamGuard = CUDAGuard;

DeviceIndex current_device();
DeviceIndex device_count();
void set_device(DeviceIndex);
void device_synchronize();

namespace CUDACachingAllocator {
void* raw_alloc(size_t);
void raw_delete(void*);
void emptyCache();
} // namespace CUDACachingAllocator

} // namespace c10::cuda

namespace at::cuda {

c10::detail::GpuProperties* getCurrentDeviceProperties();
c10::detail::GpuProperties* getDeviceProperties(DeviceIndex);
int64_t getNumGPUs();
bool is_available();
template <typename T> C10_HOST_DEVICE constexpr T ATenCeilDiv(T a, T b) { return (a + b - 1) / b; }

struct CUDAEvent {
    CUDAEvent(unsigned flags = 0);
    void record();
    void record(const CUDAStream&);
    void block(const CUDAStream&);
    void synchronize() const;
    float elapsed_time(const CUDAEvent&) const;
};

} // namespace at::cuda

#ifdef USE_ROCM
#define C10_HIP_CHECK C10_CUDA_CHECK
#define C10_HIP_KERNEL_LAUNCH_CHECK C10_CUDA_KERNEL_LAUNCH_CHECK
namespace c10::hip {
using cuda::current_device;
using cuda::device_count;
using cuda::set_device;
using HIPStream = cuda::CUDAStream;
using HIPStreamMasqueradingAsCUDA = HIPStream;
using HIPGuard = cuda::CUDAGuard;
using HIPGuardMasqueradingAsCUDA = HIPGuard;
using OptionalHIPGuard = HIPGuard;
using OptionalHIPGuardMasqueradingAsCUDA = HIPGuard;
HIPStream getCurrentHIPStream(DeviceIndex = -1);
HIPStream getCurrentHIPStreamMasqueradingAsCUDA(DeviceIndex = -1);
} // namespace c10::hip
#endif
