// SPDX-License-Identifier: MIT-0
// The attribute of cuBLASLt's that hipBLASLt lacks.
#pragma once

#include <hipblaslt/hipblaslt.h>

namespace hip_compat {

// Stands for CUBLASLT_MATMUL_DESC_SCALE_TYPE.
struct MatmulDescScaleType {};

// hipBLASLt fixes the type of alpha and beta when the descriptor is created. This accepts float, which the descriptor
// must then have been created with, and refuses every other type.
inline hipblasStatus_t matmulDescSetAttribute(hipblasLtMatmulDesc_t, MatmulDescScaleType, const void* type, size_t size)
{
    return size == sizeof(hipDataType) && *static_cast<const hipDataType*>(type) == HIP_R_32F
               ? HIPBLAS_STATUS_SUCCESS
               : HIPBLAS_STATUS_NOT_SUPPORTED;
}

} // namespace hip_compat
