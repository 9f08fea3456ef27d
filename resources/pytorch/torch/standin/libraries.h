// The handles of the maths libraries, whose headers ATen/cuda/CUDAContext.h brings along.
#pragma once

#include "gpu.h"

#if defined(USE_ROCM) && __has_include(<hipblas/hipblas.h>) && __has_include(<hipsparse/hipsparse.h>)
#include <hipblas/hipblas.h>
#include <hipsparse/hipsparse.h>
namespace at::cuda {
hipblasHandle_t getCurrentCUDABlasHandle();
hipsparseHandle_t getCurrentCUDASparseHandle();
} // namespace at::cuda
#elif !defined(USE_ROCM) && !defined(__HIPCC__) && __has_include(<cublas_v2.h>) && __has_include(<cusparse.h>)
#include <cublas_v2.h>
#include <cusparse.h>
namespace at::cuda {
cublasHandle_t getCurrentCUDABlasHandle();
cusparseHandle_t getCurrentCUDASparseHandle();
} // namespace at::cuda
#endif
