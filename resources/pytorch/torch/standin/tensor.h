// Tensors and their operators.
#pragma once

#include "accessors.h"
#include "core.h"

// Each is a member, a function, and a member that works in place.
#define PORTSIDE_ELEMENTWISE(row) \
    row(abs) row(acos) row(add) row(addcdiv) row(addcmul) row(addmm) row(asin) row(atan) row(atan2) row(bitwise_and) \
    row(bitwise_not) row(bitwise_or) row(bitwise_xor) row(ceil) row(clamp) row(clamp_max) row(clamp_min) row(cos) \
    row(cumprod) row(cumsum) row(detach) row(div) row(eq) row(erf) row(exp) row(floor) row(floor_divide) row(fmod) \
    row(ge) row(gt) row(index_add) row(index_copy) row(index_fill) row(index_put) row(le) row(lerp) row(log) \
    row(log1p) row(log2) row(logical_and) row(logical_not) row(logical_or) row(lt) row(masked_fill) \
    row(masked_scatter) row(mul) row(nan_to_num) row(ne) row(neg) row(pow) row(reciprocal) row(relu) row(remainder) \
    row(round) row(rsqrt) row(scatter) row(scatter_add) row(sigmoid) row(sign) row(sin) row(sqrt) row(square) \
    row(squeeze) row(sub) row(t) row(tan) row(tanh) row(transpose) row(tril) row(triu) row(true_divide) row(trunc) \
    row(unsqueeze)
// Each is a member and a function.
#define PORTSIDE_OPERATIONS(row) \
    row(all) row(amax) row(amin) row(any) row(argmax) row(argmin) row(argsort) row(as_strided) row(bincount) \
    row(bmm) row(clone) row(conj) row(cross) row(diag) row(diagonal) row(dot) row(flatten) row(flip) row(gather) \
    row(index_select) row(inverse) row(isfinite) row(isinf) row(isnan) row(log_softmax) row(masked_select) \
    row(matmul) row(maximum) row(mean) row(minimum) row(mm) row(movedim) row(narrow) row(nonzero) row(norm) \
    row(permute) row(prod) row(repeat_interleave) row(reshape) row(roll) row(select) row(slice) row(softmax) \
    row(sum) row(take) row(tile) row(var) row(where)
#define PORTSIDE_MEMBERS(row) \
    row(contiguous) row(cpu) row(cuda) row(expand) row(expand_as) row(grad) row(index) row(new_empty) row(new_full) \
    row(new_ones) row(new_zeros) row(pin_memory) row(repeat) row(reshape_as) row(to) row(toType) row(type_as) \
    row(unfold) row(view) row(view_as)
#define PORTSIDE_MODIFIERS(row) \
    row(bernoulli_) row(copy_) row(fill_) row(normal_) row(random_) row(record_stream) row(requires_grad_) \
    row(resize_) row(resize_as_) row(set_) row(set_requires_grad) row(uniform_) row(zero_)
#define PORTSIDE_FUNCTIONS(row) \
    row(arange) row(cat) row(concat) row(constant_pad_nd) row(conv1d) row(conv2d) row(einsum) row(empty) \
    row(empty_like) row(empty_strided) row(eye) row(from_blob) row(full) row(full_like) row(linear) row(linspace) \
    row(ones) row(ones_like) row(rand) row(rand_like) row(randint) row(randn) row(randn_like) row(randperm) \
    row(scalar_tensor) row(searchsorted) row(stack) row(tensor) row(view_as_complex) row(view_as_real) row(zeros) \
    row(zeros_like) row(addmm_out) row(bmm_out) row(cumsum_out) row(matmul_out) row(mm_out) row(sum_out)
#define PORTSIDE_PREDICATES(row) \
    row(allclose) row(defined) row(equal) row(is_complex) row(is_contiguous) row(is_cpu) row(is_cuda) \
    row(is_floating_point) row(is_non_overlapping_and_dense) row(is_pinned) row(is_same) row(is_same_size) \
    row(is_sparse) row(requires_grad)
#define PORTSIDE_FUNCTION(name) Tensor name(PORTSIDE_TORCH_ANY);
#define PORTSIDE_MEMBER(name) Tensor name(PORTSIDE_TORCH_ANY) const;
#define PORTSIDE_MODIFIER(name) Tensor& name(PORTSIDE_TORCH_ANY) const;
#define PORTSIDE_IN_PLACE(name) PORTSIDE_MODIFIER(name##_)
#define PORTSIDE_PREDICATE(name) bool name(Any = {}) const;

namespace at {

struct DeprecatedTypeProperties {
    bool is_cuda() const;
    ScalarType scalarType() const;
    operator TensorOptions() const;
    friend bool operator==(const DeprecatedTypeProperties&, const DeprecatedTypeProperties&);
};

class Tensor {
public:
    int64_t dim() const;
    int64_t ndimension() const;
    int64_t numel() const;
    int64_t size(int64_t) const;
    int64_t stride(int64_t) const;
    int64_t sym_size(int64_t) const;
    int64_t storage_offset() const;
    int64_t element_size() const;
    size_t itemsize() const;
    size_t nbytes() const;
    IntArrayRef sizes() const;
    IntArrayRef strides() const;
    IntArrayRef sym_sizes() const;
    ScalarType scalar_type() const;
    caffe2::TypeMeta dtype() const;
    DeprecatedTypeProperties& type() const;
    Device device() const;
    DeviceIndex get_device() const;
    Layout layout() const;
    MemoryFormat suggest_memory_format() const;
    TensorOptions options() const;
    std::string toString() const;

    void* data_ptr() const;
    void* mutable_data_ptr() const;
    const void* const_data_ptr() const;
    Tensor data() const;
    Scalar item() const;
    template <typename T> T* data() const;
    template <typename T> T* data_ptr() const;
    template <typename T> T* mutable_data_ptr() const;
    template <typename T> const T* const_data_ptr() const;
    template <typename T> T item() const;

    template <typename T, size_t N> TensorAccessor<T, N> accessor() const;
    template <typename T, size_t N, template <typename> class PtrTraits = DefaultPtrTraits>
    PackedTensorAccessor32<T, N, PtrTraits> packed_accessor32() const;
    template <typename T, size_t N, template <typename> class PtrTraits = DefaultPtrTraits>
    PackedTensorAccessor64<T, N, PtrTraits> packed_accessor64() const;
    template <typename T, size_t N, template <typename> class PtrTraits = DefaultPtrTraits, typename index_t = int64_t>
    GenericPackedTensorAccessor<T, N, PtrTraits, index_t> packed_accessor() const;
    template <typename T, size_t N, template <typename> class PtrTraits = DefaultPtrTraits, typename index_t = int64_t>
    GenericPackedTensorAccessor<T, N, PtrTraits, index_t> generic_packed_accessor() const;

    PORTSIDE_ELEMENTWISE(PORTSIDE_MEMBER)
    PORTSIDE_ELEMENTWISE(PORTSIDE_IN_PLACE)
    PORTSIDE_OPERATIONS(PORTSIDE_MEMBER)
    PORTSIDE_MEMBERS(PORTSIDE_MEMBER)
    PORTSIDE_MODIFIERS(PORTSIDE_MODIFIER)
    PORTSIDE_PREDICATES(PORTSIDE_PREDICATE)
    Tensor max() const;
    Tensor min() const;
    Tensor max(const Tensor&) const;
    Tensor min(const Tensor&) const;
    std::tuple<Tensor, Tensor> max(int64_t, bool = false) const;
    std::tuple<Tensor, Tensor> min(int64_t, bool = false) const;
    std::tuple<Tensor, Tensor> sort(PORTSIDE_TORCH_ANY) const;
    std::tuple<Tensor, Tensor> topk(PORTSIDE_TORCH_ANY) const;
    std::vector<Tensor> chunk(PORTSIDE_TORCH_ANY) const;
    std::vector<Tensor> split(PORTSIDE_TORCH_ANY) const;
    std::vector<Tensor> unbind(PORTSIDE_TORCH_ANY) const;
    void reset();

    Tensor& operator=(const Scalar&) &&;
    Tensor operator[](Any) const;
    Tensor operator-() const;
    Tensor operator~() const;
};
using TensorBase = Tensor;
using TensorList = ArrayRef<Tensor>;

#define PORTSIDE_OPERATOR(op) \
    Tensor operator op(const Tensor&, const Tensor&); Tensor operator op(const Tensor&, const Scalar&); Tensor operator op(const Scalar&, const Tensor&);
#define PORTSIDE_ARITHMETIC(op) PORTSIDE_OPERATOR(op) Tensor& operator op##=(const Tensor&, Any);
PORTSIDE_ARITHMETIC(+) PORTSIDE_ARITHMETIC(-) PORTSIDE_ARITHMETIC(*) PORTSIDE_ARITHMETIC(/) PORTSIDE_ARITHMETIC(%)
PORTSIDE_ARITHMETIC(&) PORTSIDE_ARITHMETIC(|) PORTSIDE_ARITHMETIC(^)
PORTSIDE_OPERATOR(==) PORTSIDE_OPERATOR(!=) PORTSIDE_OPERATOR(<) PORTSIDE_OPERATOR(<=) PORTSIDE_OPERATOR(>) PORTSIDE_OPERATOR(>=)
std::ostream& operator<<(std::ostream&, const Tensor&);

PORTSIDE_ELEMENTWISE(PORTSIDE_FUNCTION)
PORTSIDE_OPERATIONS(PORTSIDE_FUNCTION)
PORTSIDE_FUNCTIONS(PORTSIDE_FUNCTION)
Tensor max(const Tensor&);
Tensor min(const Tensor&);
Tensor max(const Tensor&, const Tensor&);
Tensor min(const Tensor&, const Tensor&);
std::tuple<Tensor, Tensor> max(const Tensor&, int64_t, bool = false);
std::tuple<Tensor, Tensor> min(const Tensor&, int64_t, bool = false);
std::tuple<Tensor, Tensor> sort(const Tensor&, PORTSIDE_TORCH_ANY);
std::tuple<Tensor, Tensor> topk(const Tensor&, PORTSIDE_TORCH_ANY);
optional<Device> device_of(Any);

struct TensorArg {
    TensorArg(const Tensor&, const char* name, int position);
    const Tensor* operator->() const;
};
using CheckedFrom = const char*;
void checkAllSameGPU(CheckedFrom, ArrayRef<TensorArg>);
void checkAllSameType(CheckedFrom, ArrayRef<TensorArg>);
void checkAllContiguous(CheckedFrom, ArrayRef<TensorArg>);
void checkSameGPU(CheckedFrom, const TensorArg&, const TensorArg&);
void checkSameType(CheckedFrom, const TensorArg&, const TensorArg&);

struct Context {
    void alertNotDeterministic(Any);
    bool deterministicAlgorithms() const;
};
Context& globalContext();

template <typename Body> void parallel_for(int64_t begin, int64_t end, int64_t, const Body& body) { body(begin, end); }
template <typename T> C10_HOST_DEVICE constexpr T ceil_div(T a, T b) { return (a + b - 1) / b; }
template <typename T> C10_HOST_DEVICE constexpr T round_up(T a, T b) { return ceil_div(a, b) * b; }

template <typename T> using opmath_type = std::conditional_t<std::is_same_v<T, Half> || std::is_same_v<T, BFloat16>, float, T>;
template <typename T, bool isOnGpu>
using acc_type = std::conditional_t<std::is_integral_v<T> && !std::is_same_v<T, bool>, int64_t,
                                    std::conditional_t<std::is_same_v<T, float> && !isOnGpu, double, opmath_type<T>>>;

namespace indexing {
struct Slice {
    Slice(PORTSIDE_TORCH_ANY);
};
constexpr nullopt_t None = nullopt;
constexpr struct EllipsisIndexType {} Ellipsis;
} // namespace indexing

} // namespace at

#undef PORTSIDE_ARITHMETIC
#undef PORTSIDE_ELEMENTWISE
#undef PORTSIDE_FUNCTION
#undef PORTSIDE_FUNCTIONS
#undef PORTSIDE_IN_PLACE
#undef PORTSIDE_MEMBER
#undef PORTSIDE_MEMBERS
#undef PORTSIDE_MODIFIER
#undef PORTSIDE_MODIFIERS
#undef PORTSIDE_OPERATIONS
#undef PORTSIDE_OPERATOR
#undef PORTSIDE_PREDICATE
#undef PORTSIDE_PREDICATES
