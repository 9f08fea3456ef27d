// SPDX-License-Identifier: MIT-0
// The compute types of cuBLAS's that hipBLAS lacks.
#pragma once

#include <hipblas/hipblas.h>

namespace hip_compat {

// cublasGemmEx and its batched forms also take a data type for the type to compute in.
inline hipblasComputeType_t blasComputeType(hipDataType type)
{
    switch (type) {
    case HIP_R_16F: return HIPBLAS_COMPUTE_16F;
    case HIP_R_32F:
    case HIP_C_32F: return HIPBLAS_COMPUTE_32F;
    case HIP_R_64F:
    case HIP_C_64F: return HIPBLAS_COMPUTE_64F;
    case HIP_R_32I: return HIPBLAS_COMPUTE_32I;
    // cuBLAS refuses the other types, and hipBLAS a value that is no enumerator.
    default: return static_cast<hipblasComputeType_t>(15);
    }
}

// hipBLAS refuses the variants. The plain type is as precise as they ask for.
inline hipblasComputeType_t blasComputeType(hipblasComputeType_t type)
{
    switch (type) {
    case HIPBLAS_COMPUTE_16F_PEDANTIC: return HIPBLAS_COMPUTE_16F;
    case HIPBLAS_COMPUTE_32F_PEDANTIC:
    case HIPBLAS_COMPUTE_32F_FAST_16F:
    case HIPBLAS_COMPUTE_32F_FAST_16BF:
    case HIPBLAS_COMPUTE_32F_FAST_TF32: return HIPBLAS_COMPUTE_32F;
    case HIPBLAS_COMPUTE_64F_PEDANTIC: return HIPBLAS_COMPUTE_64F;
    case HIPBLAS_COMPUTE_32I_PEDANTIC: return HIPBLAS_COMPUTE_32I;
    default: return type;
    }
}

} // namespace hip_compat
