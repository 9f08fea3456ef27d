// SPDX-License-Identifier: MIT-0
// Copies to and from the arrays of arrays.h.
#pragma once

#include "arrays.h"

namespace hip_compat {

struct Memcpy3DParms {
    Array* srcArray;
    hipPos srcPos;
    hipPitchedPtr srcPtr;
    Array* dstArray;
    hipPos dstPos;
    hipPitchedPtr dstPtr;
    hipExtent extent;
    hipMemcpyKind kind;
};

struct Memcpy3DPeerParms {
    Array* srcArray;
    hipPos srcPos;
    hipPitchedPtr srcPtr;
    int srcDevice;
    Array* dstArray;
    hipPos dstPos;
    hipPitchedPtr dstPtr;
    int dstDevice;
    hipExtent extent;
};

namespace textures {

// One side of a copy. `start.x` is in bytes, and a size of 0 is unknown.
struct CopySide {
    char* data;
    hipPos start;
    size_t pitch, rows, slices;
};

inline CopySide side_in_array(const Array* array, hipPos start)
{
    if (!array)
        return CopySide();
    return {array->data, start, row_bytes(*array), at_least_one(array->extent.height),
            at_least_one(array->extent.depth)};
}

inline CopySide side_in_memory(const void* data, size_t pitch, size_t rows = 0, hipPos start = hipPos())
{
    return {static_cast<char*>(const_cast<void*>(data)), start, pitch, rows, 0};
}

inline bool holds_box(const CopySide& side, hipExtent box)
{
    const bool is_array = side.slices > 0;
    const bool needs_rows = is_array || box.depth > 1 || side.start.z > 0;
    const bool needs_pitch = needs_rows || box.height > 1 || side.start.y > 0;
    return side.data && (!needs_pitch || side.start.x + box.width <= side.pitch) &&
           (!needs_rows || side.start.y + box.height <= side.rows) &&
           (!is_array || side.start.z + box.depth <= side.slices);
}

inline char* start_of_slice(const CopySide& side, size_t slice)
{
    return side.data + ((side.start.z + slice) * side.rows + side.start.y) * side.pitch + side.start.x;
}

// Without a stream, the copy is synchronous.
inline hipError_t copy_bytes(void* to, const void* from, size_t bytes, hipMemcpyKind kind, const hipStream_t* stream)
{
    return stream ? hipMemcpyAsync(to, from, bytes, kind, *stream) : hipMemcpy(to, from, bytes, kind);
}

// `box.width` is in bytes. Rows and slices that follow each other on both sides are copied in one call.
inline hipError_t copy_box(const CopySide& to, const CopySide& from, hipExtent box, hipMemcpyKind kind,
                           const hipStream_t* stream)
{
    if (box.width == 0 || box.height == 0 || box.depth == 0)
        return hipSuccess;
    if (!holds_box(to, box) || !holds_box(from, box))
        return invalid_value();
    if (box.height == to.rows && box.height == from.rows)
        box = {box.width, box.height * box.depth, 1};
    hipError_t error = hipSuccess;
    for (size_t slice = 0; slice < box.depth && error == hipSuccess; ++slice) {
        char* const target = start_of_slice(to, slice);
        const char* const source = start_of_slice(from, slice);
        if (box.height == 1 || (box.width == to.pitch && box.width == from.pitch))
            error = copy_bytes(target, source, box.width * box.height, kind, stream);
        else if (stream)
            error = hipMemcpy2DAsync(target, to.pitch, source, from.pitch, box.width, box.height, kind, *stream);
        else
            error = hipMemcpy2D(target, to.pitch, source, from.pitch, box.width, box.height, kind);
    }
    return error;
}

// If an array takes part, the extent and both positions count its elements. Otherwise they count bytes.
template <typename Parms>
inline hipError_t copy_3d(const Parms& p, hipMemcpyKind kind, const hipStream_t* stream)
{
    const size_t source = p.srcArray ? element_bytes(p.srcArray->format) : 0;
    const size_t target = p.dstArray ? element_bytes(p.dstArray->format) : 0;
    if (!source == !p.srcPtr.ptr || !target == !p.dstPtr.ptr || (source && target && source != target))
        return invalid_value();
    const size_t bytes = at_least_one(source | target);
    const hipPos from = {p.srcPos.x * bytes, p.srcPos.y, p.srcPos.z}, to = {p.dstPos.x * bytes, p.dstPos.y, p.dstPos.z};
    return copy_box(
        target ? side_in_array(p.dstArray, to) : side_in_memory(p.dstPtr.ptr, p.dstPtr.pitch, p.dstPtr.ysize, to),
        source ? side_in_array(p.srcArray, from) : side_in_memory(p.srcPtr.ptr, p.srcPtr.pitch, p.srcPtr.ysize, from),
        {p.extent.width * bytes, p.extent.height, p.extent.depth}, kind, stream);
}

// The start of `bytes` bytes that may run on over the ends of rows; null if the array does not hold them.
inline char* start_of_run(const Array* array, size_t x, size_t y, size_t bytes)
{
    const size_t offset = array ? y * row_bytes(*array) + x : 0;
    return array && offset + bytes <= array_bytes(*array) ? array->data + offset : nullptr;
}

inline hipError_t copy_run(void* to, const void* from, size_t bytes, hipMemcpyKind kind, const hipStream_t* stream)
{
    return to && from ? copy_bytes(to, from, bytes, kind, stream) : invalid_value();
}

} // namespace textures

inline hipError_t Memcpy3D(const Memcpy3DParms* p) { return textures::copy_3d(*p, p->kind, nullptr); }

inline hipError_t Memcpy3DAsync(const Memcpy3DParms* p, hipStream_t stream = nullptr)
{
    return textures::copy_3d(*p, p->kind, &stream);
}

inline hipError_t Memcpy3DPeer(const Memcpy3DPeerParms* p) { return textures::copy_3d(*p, hipMemcpyDefault, nullptr); }

inline hipError_t Memcpy3DPeerAsync(const Memcpy3DPeerParms* p, hipStream_t stream = nullptr)
{
    return textures::copy_3d(*p, hipMemcpyDefault, &stream);
}

inline hipError_t Memcpy2DToArray(Array* to, size_t x, size_t y, const void* from, size_t pitch, size_t width,
                                  size_t height, hipMemcpyKind kind)
{
    return textures::copy_box(textures::side_in_array(to, {x, y, 0}), textures::side_in_memory(from, pitch),
                              {width, height, 1}, kind, nullptr);
}

inline hipError_t Memcpy2DToArrayAsync(Array* to, size_t x, size_t y, const void* from, size_t pitch, size_t width,
                                       size_t height, hipMemcpyKind kind, hipStream_t stream = nullptr)
{
    return textures::copy_box(textures::side_in_array(to, {x, y, 0}), textures::side_in_memory(from, pitch),
                              {width, height, 1}, kind, &stream);
}

inline hipError_t Memcpy2DFromArray(void* to, size_t pitch, const Array* from, size_t x, size_t y, size_t width,
                                    size_t height, hipMemcpyKind kind)
{
    return textures::copy_box(textures::side_in_memory(to, pitch), textures::side_in_array(from, {x, y, 0}),
                              {width, height, 1}, kind, nullptr);
}

inline hipError_t Memcpy2DFromArrayAsync(void* to, size_t pitch, const Array* from, size_t x, size_t y, size_t width,
                                         size_t height, hipMemcpyKind kind, hipStream_t stream = nullptr)
{
    return textures::copy_box(textures::side_in_memory(to, pitch), textures::side_in_array(from, {x, y, 0}),
                              {width, height, 1}, kind, &stream);
}

inline hipError_t Memcpy2DArrayToArray(Array* to, size_t to_x, size_t to_y, const Array* from, size_t from_x,
                                       size_t from_y, size_t width, size_t height,
                                       hipMemcpyKind kind = hipMemcpyDeviceToDevice)
{
    return textures::copy_box(textures::side_in_array(to, {to_x, to_y, 0}),
                              textures::side_in_array(from, {from_x, from_y, 0}), {width, height, 1}, kind, nullptr);
}

inline hipError_t MemcpyToArray(Array* to, size_t x, size_t y, const void* from, size_t bytes, hipMemcpyKind kind)
{
    return textures::copy_run(textures::start_of_run(to, x, y, bytes), from, bytes, kind, nullptr);
}

inline hipError_t MemcpyToArrayAsync(Array* to, size_t x, size_t y, const void* from, size_t bytes, hipMemcpyKind kind,
                                     hipStream_t stream = nullptr)
{
    return textures::copy_run(textures::start_of_run(to, x, y, bytes), from, bytes, kind, &stream);
}

inline hipError_t MemcpyFromArray(void* to, const Array* from, size_t x, size_t y, size_t bytes, hipMemcpyKind kind)
{
    return textures::copy_run(to, textures::start_of_run(from, x, y, bytes), bytes, kind, nullptr);
}

inline hipError_t MemcpyFromArrayAsync(void* to, const Array* from, size_t x, size_t y, size_t bytes,
                                       hipMemcpyKind kind, hipStream_t stream = nullptr)
{
    return textures::copy_run(to, textures::start_of_run(from, x, y, bytes), bytes, kind, &stream);
}

inline hipError_t MemcpyArrayToArray(Array* to, size_t to_x, size_t to_y, const Array* from, size_t from_x,
                                     size_t from_y, size_t bytes, hipMemcpyKind kind = hipMemcpyDeviceToDevice)
{
    return textures::copy_run(textures::start_of_run(to, to_x, to_y, bytes),
                              textures::start_of_run(from, from_x, from_y, bytes), bytes, kind, nullptr);
}

} // namespace hip_compat
