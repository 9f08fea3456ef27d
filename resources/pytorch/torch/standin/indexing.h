// Grid-stride loops, and tensors of any rank as kernel arguments.
#pragma once

#include "gpu.h"

#define MAX_TENSORINFO_DIMS 25
#define CUDA_KERNEL_LOOP_TYPE(index, count, Index)                   \
    int64_t c10Position = int64_t(blockIdx.x) * blockDim.x + threadIdx.x; \
    for (Index index = c10Position; c10Position < (count); index = c10Position += blockDim.x * gridDim.x)
#define CUDA_KERNEL_LOOP(index, count) CUDA_KERNEL_LOOP_TYPE(index, count, int)

namespace at::cuda::detail {

constexpr int CUDA_NUM_THREADS = 1024;
int GET_BLOCKS(int64_t count, int64_t threads = CUDA_NUM_THREADS);
bool canUse32BitIndexMath(const Tensor&, int64_t = INT_MAX);

template <typename T, typename Index> struct TensorInfo {
    TensorInfo();
    TensorInfo(T* data, int dims, Index* sizes, Index* strides);
    void reduceDim(int);
    int collapseDims(int = -1);
    C10_HOST_DEVICE bool isContiguous() const { return dims == 1 && strides[0] == 1; }

    T* data;
    Index sizes[MAX_TENSORINFO_DIMS];
    Index strides[MAX_TENSORINFO_DIMS];
    int dims;
};
template <typename T, typename Index> TensorInfo<T, Index> getTensorInfo(const Tensor&);

// A rank of -1 means the tensor's own.
template <typename T, typename Index, int rank> struct IndexToOffset {
    C10_HOST_DEVICE static Index get(Index element, const TensorInfo<T, Index>& tensor)
    {
        Index offset = 0;
        for (int axis = (rank < 0 ? tensor.dims : rank) - 1; axis > 0; element /= tensor.sizes[axis--])
            offset += element % tensor.sizes[axis] * tensor.strides[axis];
        return offset + element * tensor.strides[0];
    }
};

} // namespace at::cuda::detail
