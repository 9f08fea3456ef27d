// Accessors, which kernels take as arguments. Their members are laid out and named as PyTorch's are.
#pragma once

#include "macros.h"

#include <cstddef>

namespace at {

template <typename T> struct DefaultPtrTraits {
    using PtrType = T*;
};
template <typename T> struct RestrictPtrTraits {
    using PtrType = T* __restrict__;
};

template <typename T, size_t N, template <typename> class PtrTraits = DefaultPtrTraits, typename index_t = int64_t>
class TensorAccessor {
public:
    C10_HOST_DEVICE TensorAccessor(T* data, const index_t* sizes, const index_t* strides) : data_(data), sizes_(sizes), strides_(strides) {}
    C10_HOST_DEVICE index_t size(index_t axis) const { return sizes_[axis]; }
    C10_HOST_DEVICE index_t stride(index_t axis) const { return strides_[axis]; }
    C10_HOST_DEVICE T* data() const { return data_; }
    C10_HOST_DEVICE decltype(auto) operator[](index_t index) const
    {
        if constexpr (N == 1)
            return data_[index * strides_[0]];
        else
            return TensorAccessor<T, N - 1, PtrTraits, index_t>(data_ + index * strides_[0], sizes_ + 1, strides_ + 1);
    }

private:
    T* data_;
    const index_t* sizes_;
    const index_t* strides_;
};

template <typename T, size_t N, template <typename> class PtrTraits = DefaultPtrTraits, typename index_t = int64_t>
class GenericPackedTensorAccessor {
public:
    template <typename Index> GenericPackedTensorAccessor(T* data, const Index* sizes, const Index* strides);
    C10_HOST_DEVICE index_t size(index_t axis) const { return sizes_[axis]; }
    C10_HOST_DEVICE index_t stride(index_t axis) const { return strides_[axis]; }
    C10_HOST_DEVICE T* data() const { return data_; }
    C10_HOST_DEVICE decltype(auto) operator[](index_t index) const
    {
        return TensorAccessor<T, N, PtrTraits, index_t>(data_, sizes_, strides_)[index];
    }

private:
    T* data_;
    index_t sizes_[N];
    index_t strides_[N];
};

template <typename T, size_t N, template <typename> class PtrTraits = DefaultPtrTraits>
using PackedTensorAccessor32 = GenericPackedTensorAccessor<T, N, PtrTraits, int32_t>;
template <typename T, size_t N, template <typename> class PtrTraits = DefaultPtrTraits>
using PackedTensorAccessor64 = GenericPackedTensorAccessor<T, N, PtrTraits, int64_t>;
template <typename T, size_t N, template <typename> class PtrTraits = DefaultPtrTraits, typename index_t = int64_t>
using PackedTensorAccessor = GenericPackedTensorAccessor<T, N, PtrTraits, index_t>;

} // namespace at
