// SPDX-License-Identifier: MIT-0
// The overloads of cuBLAS's that hipBLAS lacks.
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

inline hipblasComputeType_t blasComputeType(hipblasComputeType_t type)
{
    return type;
}

} // namespace hip_compat
