// What an extension needs of pybind11 and of Python to define its module.
#pragma once

#include "library.h"

typedef struct _object PyObject;
#ifndef PyMODINIT_FUNC
#define PyMODINIT_FUNC extern "C" PyObject*
#endif

namespace pybind11 {

struct object {
    object(PORTSIDE_TORCH_ANY);
    template <typename T> object& operator=(const T&) { return *this; }
    template <typename T> T cast() const;
    template <typename... Arguments> object operator()(Arguments&&...) const { return {}; }
#define PORTSIDE_BINDER(name) template <typename... Arguments> object& name(Arguments&&...) { return *this; }
    PORTSIDE_BINDER(attr) PORTSIDE_BINDER(def) PORTSIDE_BINDER(def_property) PORTSIDE_BINDER(def_property_readonly)
    PORTSIDE_BINDER(def_readonly) PORTSIDE_BINDER(def_readwrite) PORTSIDE_BINDER(def_static) PORTSIDE_BINDER(def_submodule)
    PORTSIDE_BINDER(doc) PORTSIDE_BINDER(export_values) PORTSIDE_BINDER(noconvert) PORTSIDE_BINDER(value)
#undef PORTSIDE_BINDER
};
using arg = object;
using handle = object;
using kw_only = object;
using module = object;
using module_ = object;
using module_local = object;
using none = object;
template <typename...> struct class_ : object { using object::object; };
template <typename> struct enum_ : object { using object::object; };
template <typename...> struct call_guard {};
template <typename...> object init(c10::Any = {}) { return {}; }
struct gil_scoped_acquire {};
struct gil_scoped_release {};
enum class return_value_policy { automatic, take_ownership, copy, move, reference, reference_internal };

namespace literals {
arg operator""_a(const char*, size_t);
}

} // namespace pybind11

namespace py = pybind11;

#define PYBIND11_MODULE(name, variable, ...) static void C10_ANONYMOUS_VARIABLE(pybindModule)(::pybind11::module_& variable)
