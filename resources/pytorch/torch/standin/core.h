// The types that describe a tensor.
#pragma once

#include "scalars.h"

// Extensions rely on PyTorch's headers to bring these along.
#include <algorithm>
#include <array>
#include <atomic>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#define PORTSIDE_TORCH_SCALAR_TYPES(row)                                                                        \
    row(uint8_t, Byte) row(int8_t, Char) row(int16_t, Short) row(int, Int) row(int64_t, Long)                   \
    row(c10::Half, Half) row(float, Float) row(double, Double) row(c10::complex<c10::Half>, ComplexHalf)        \
    row(c10::complex<float>, ComplexFloat) row(c10::complex<double>, ComplexDouble) row(bool, Bool)             \
    row(c10::BFloat16, BFloat16) row(uint16_t, UInt16) row(uint32_t, UInt32) row(uint64_t, UInt64)

// The parameters of a function whose real signature does not matter here.
#define PORTSIDE_TORCH_ANY \
    ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {}, ::c10::Any = {}

namespace c10 {

struct Any {
    Any() = default;
    Any(std::initializer_list<Any>) {}
    template <typename T> Any(const T&) {}
};

using std::make_optional;
using std::nullopt;
using std::nullopt_t;
using std::optional;
using std::string_view;
using DeviceIndex = int8_t;
using SymInt = int64_t;

template <typename... Parts> std::string str(const Parts&...) { return {}; }
template <typename T> std::vector<T> irange(T end);
template <typename Begin, typename T> std::vector<T> irange(Begin begin, T end);

struct Error : std::exception {};
struct intrusive_ptr_target {};
template <typename T> using intrusive_ptr = std::shared_ptr<T>;
template <typename T, typename... Arguments> intrusive_ptr<T> make_intrusive(Arguments&&...) { return {}; }

template <typename T> struct ArrayRef {
    using value_type = T;
    ArrayRef();
    ArrayRef(const T& only);
    ArrayRef(const T* first, size_t size);
    ArrayRef(const T* first, const T* last);
    ArrayRef(std::initializer_list<T>);
    ArrayRef(const std::vector<T>&);
    template <size_t size> ArrayRef(const std::array<T, size>&);
    template <size_t size> ArrayRef(const T (&)[size]);
    const T& operator[](size_t) const;
    const T& at(size_t) const;
    const T& front() const;
    const T& back() const;
    const T* begin() const;
    const T* end() const;
    const T* data() const;
    size_t size() const;
    bool empty() const;
    bool equals(ArrayRef) const;
    ArrayRef slice(size_t, size_t = 0) const;
    std::vector<T> vec() const;
    friend bool operator==(ArrayRef a, ArrayRef b) { return a.equals(b); }
    friend bool operator!=(ArrayRef a, ArrayRef b) { return !a.equals(b); }
    friend std::ostream& operator<<(std::ostream& out, ArrayRef) { return out; }
};
using IntArrayRef = ArrayRef<int64_t>;
using SymIntArrayRef = IntArrayRef;
using IntList = IntArrayRef;
using OptionalIntArrayRef = optional<IntArrayRef>;

template <typename T> struct List : std::vector<T> {
    using std::vector<T>::vector;
    T get(size_t) const;
    std::vector<T> vec() const;
};
template <typename T, unsigned = 0> using SmallVector = std::vector<T>;
using DimVector = std::vector<int64_t>;

#define PORTSIDE_ROW(Type, Name) Name,
enum class ScalarType : int8_t { PORTSIDE_TORCH_SCALAR_TYPES(PORTSIDE_ROW) Float8_e5m2, Float8_e4m3fn, Float8_e5m2fnuz, Float8_e4m3fnuz, Undefined };
#undef PORTSIDE_ROW

namespace impl {
template <ScalarType> struct ScalarTypeToCPPType;
template <ScalarType type> using ScalarTypeToCPPTypeT = typename ScalarTypeToCPPType<type>::type;
} // namespace impl
template <typename> struct CppTypeToScalarType;

#define PORTSIDE_ROW(Type, Name)                                                           \
    constexpr ScalarType k##Name = ScalarType::Name;                                       \
    template <> struct impl::ScalarTypeToCPPType<ScalarType::Name> { using type = Type; }; \
    template <> struct CppTypeToScalarType<Type> : std::integral_constant<ScalarType, ScalarType::Name> {};
PORTSIDE_TORCH_SCALAR_TYPES(PORTSIDE_ROW)
#undef PORTSIDE_ROW
constexpr ScalarType kFloat8_e5m2 = ScalarType::Float8_e5m2, kFloat8_e4m3fn = ScalarType::Float8_e4m3fn;
constexpr ScalarType kFloat8_e5m2fnuz = ScalarType::Float8_e5m2fnuz, kFloat8_e4m3fnuz = ScalarType::Float8_e4m3fnuz;

const char* toString(ScalarType);
size_t elementSize(ScalarType);
bool isFloatingType(ScalarType);
bool isComplexType(ScalarType);
bool isIntegralType(ScalarType, bool includeBool = false);
ScalarType promoteTypes(ScalarType, ScalarType);
std::ostream& operator<<(std::ostream&, ScalarType);

enum class DeviceType : int8_t { CPU, CUDA, HIP, Meta };
enum class Layout : int8_t { Strided, Sparse };
enum class MemoryFormat : int8_t { Contiguous, Preserve, ChannelsLast, ChannelsLast3d };
enum class DispatchKey { CPU, CUDA, Meta, Autograd, AutogradCUDA, Autocast, CompositeExplicitAutograd, CompositeImplicitAutograd };
constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA, kHIP = DeviceType::HIP, kMeta = DeviceType::Meta;
constexpr Layout kStrided = Layout::Strided, kSparse = Layout::Sparse;

struct Device {
    Device(DeviceType, DeviceIndex = -1);
    Device(const std::string&);
    DeviceType type() const;
    DeviceIndex index() const;
    bool has_index() const;
    bool is_cpu() const;
    bool is_cuda() const;
    std::string str() const;
    friend bool operator==(const Device&, const Device&);
    friend bool operator!=(const Device&, const Device&);
    friend std::ostream& operator<<(std::ostream&, const Device&);
};

struct DeviceGuard {
    DeviceGuard(PORTSIDE_TORCH_ANY);
};
using OptionalDeviceGuard = DeviceGuard;

struct Scalar {
    Scalar();
    template <typename T, typename = std::enable_if_t<std::is_convertible_v<T, double>>> Scalar(T) {}
    template <typename T> Scalar(complex<T>) {}
    template <typename T> T to() const;
    bool toBool() const;
    int toInt() const;
    int64_t toLong() const;
    float toFloat() const;
    double toDouble() const;
};

} // namespace c10

namespace caffe2 {
struct TypeMeta {
    template <typename T> static TypeMeta Make();
    template <typename T> bool Match() const;
    c10::ScalarType toScalarType() const;
    size_t itemsize() const;
    std::string_view name() const;
};
#define PORTSIDE_COMPARISONS(Left, Right) bool operator==(Left, Right); bool operator!=(Left, Right);
PORTSIDE_COMPARISONS(TypeMeta, TypeMeta)
PORTSIDE_COMPARISONS(TypeMeta, c10::ScalarType)
PORTSIDE_COMPARISONS(c10::ScalarType, TypeMeta)
#undef PORTSIDE_COMPARISONS
std::ostream& operator<<(std::ostream&, TypeMeta);
} // namespace caffe2

namespace c10 {

ScalarType typeMetaToScalarType(caffe2::TypeMeta);
caffe2::TypeMeta scalarTypeToTypeMeta(ScalarType);

struct TensorOptions {
    TensorOptions();
    TensorOptions(ScalarType);
    TensorOptions(caffe2::TypeMeta);
    TensorOptions(Device);
    TensorOptions(DeviceType, DeviceIndex = -1);
    TensorOptions(Layout);
    caffe2::TypeMeta dtype() const;
    Device device() const;
    template <typename T> TensorOptions dtype() const;
    TensorOptions dtype(Any) const;
    TensorOptions device(Any, Any = {}) const;
    TensorOptions layout(Any) const;
    TensorOptions memory_format(Any) const;
    TensorOptions pinned_memory(bool) const;
    TensorOptions requires_grad(bool) const;
};
template <typename T> TensorOptions dtype();
TensorOptions dtype(Any);
TensorOptions device(Any);
TensorOptions requires_grad(bool = true);

} // namespace c10

namespace torch {
using Dtype = ScalarType;
constexpr ScalarType kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort, kInt32 = kInt, kInt64 = kLong;
constexpr ScalarType kFloat16 = kHalf, kFloat32 = kFloat, kFloat64 = kDouble;
constexpr ScalarType kU8 = kByte, kI8 = kChar, kI16 = kShort, kI32 = kInt, kI64 = kLong, kF16 = kHalf, kF32 = kFloat, kF64 = kDouble;
} // namespace torch
