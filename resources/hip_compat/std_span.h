// SPDX-License-Identifier: MIT-0
// libcu++'s span, which the standard library has only from C++20 on.
#pragma once

#include "qualifiers.h"

#include <stddef.h>
#include <type_traits>
#include <utility>

namespace hip_compat {

namespace cuda {

namespace std {

constexpr size_t dynamic_extent = ~size_t(0);

template <class T, size_t Extent = dynamic_extent>
class span {
public:
    using element_type = T;
    using value_type = typename ::std::remove_cv<T>::type;
    using size_type = size_t;
    using iterator = T*;
    static constexpr size_t extent = Extent;
    constexpr span() = default;
    HIP_COMPAT_HOST_DEVICE constexpr span(T* data, size_t size) : m_data(data), m_size(size) {}
    template <class End>
    HIP_COMPAT_HOST_DEVICE constexpr span(T* data, End* end) : span(data, size_t(end - data))
    {
    }
    template <size_t Size>
    HIP_COMPAT_HOST_DEVICE constexpr span(T (&array)[Size]) : span(array, Size)
    {
    }
    template <class Range, class = decltype(::std::declval<void (&)(T*)>()(::std::declval<Range&>().data()))>
    HIP_COMPAT_HOST_DEVICE constexpr span(Range&& range) : span(range.data(), range.size())
    {
    }
    HIP_COMPAT_HOST_DEVICE constexpr T& operator[](size_t index) const { return m_data[index]; }
    HIP_COMPAT_HOST_DEVICE constexpr T* begin() const { return m_data; }
    HIP_COMPAT_HOST_DEVICE constexpr T* end() const { return m_data + size(); }

    HIP_COMPAT_HOST_DEVICE constexpr T* data() const { return m_data; }

    HIP_COMPAT_HOST_DEVICE constexpr size_t size() const { return Extent == dynamic_extent ? m_size : Extent; }

    HIP_COMPAT_HOST_DEVICE constexpr size_t size_bytes() const { return size() * sizeof(T); }

    HIP_COMPAT_HOST_DEVICE constexpr bool empty() const { return size() == 0; }

    HIP_COMPAT_HOST_DEVICE constexpr T& front() const { return m_data[0]; }

    HIP_COMPAT_HOST_DEVICE constexpr T& back() const { return m_data[size() - 1]; }

    HIP_COMPAT_HOST_DEVICE constexpr span<T> subspan(size_t offset, size_t count = dynamic_extent) const
    {
        return {m_data + offset, count == dynamic_extent ? size() - offset : count};
    }

    HIP_COMPAT_HOST_DEVICE constexpr span<T> first(size_t count) const { return {m_data, count}; }

    HIP_COMPAT_HOST_DEVICE constexpr span<T> last(size_t count) const { return {end() - count, count}; }

private:
    T* m_data = nullptr;
    size_t m_size = 0;
};

} // namespace std

} // namespace cuda

} // namespace hip_compat
