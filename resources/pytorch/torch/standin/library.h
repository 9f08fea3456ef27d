// Autograd, and the registration of operators.
#pragma once

#include "dispatch.h"

namespace c10 {

struct IValue {
    IValue();
    template <typename T> IValue(const T&) {}
    template <typename T> T to() const;
    bool isNone() const;
    bool toBool() const;
    int64_t toInt() const;
    int64_t toSymInt() const;
    double toDouble() const;
    const std::string& toStringRef() const;
    at::Tensor toTensor() const;
    List<int64_t> toIntList() const;
    std::vector<int64_t> toIntVector() const;
};

struct RegisterOperators {
    RegisterOperators(PORTSIDE_TORCH_ANY);
    RegisterOperators op(PORTSIDE_TORCH_ANY);
};

struct InferenceMode {
    InferenceMode(bool = true);
};

} // namespace c10

namespace at {
struct NoGradGuard {};
struct AutoDispatchBelowADInplaceOrView {};
} // namespace at

namespace torch {

namespace autograd {
using Variable = Tensor;
using variable_list = std::vector<Tensor>;
using tensor_list = variable_list;

struct AutogradContext {
    std::unordered_map<std::string, IValue> saved_data;
    void save_for_backward(variable_list);
    void mark_dirty(const variable_list&);
    void mark_non_differentiable(const variable_list&);
    void set_materialize_grads(bool);
    bool needs_input_grad(size_t) const;
    variable_list get_saved_variables() const;
};

template <typename T> struct Function {
    template <typename Self = T, typename... Arguments>
    static auto apply(Arguments&&... arguments) -> decltype(Self::forward(nullptr, arguments...));
};
} // namespace autograd

namespace cuda {
bool is_available();
size_t device_count();
void synchronize(int64_t = -1);
} // namespace cuda

struct CustomClassHolder : intrusive_ptr_target {};
template <typename...> Any init() { return {}; }

struct Library {
    Library& def(PORTSIDE_TORCH_ANY);
    Library& impl(PORTSIDE_TORCH_ANY);
    Library& def_pickle(PORTSIDE_TORCH_ANY);
    Library& set_python_module(PORTSIDE_TORCH_ANY);
    template <typename T> Library& class_(Any) { return *this; }
};

} // namespace torch

#define TORCH_LIBRARY(name, library) static void C10_ANONYMOUS_VARIABLE(torchLibrary)(::torch::Library& library)
#define TORCH_LIBRARY_FRAGMENT TORCH_LIBRARY
#define TORCH_LIBRARY_IMPL(name, key, library) TORCH_LIBRARY(name, library)
#define TORCH_FN(...) (__VA_ARGS__)
#define TORCH_SELECTIVE_NAME(name) name
#define TORCH_SELECTIVE_SCHEMA(schema) schema
