// With NDEBUG, libcu++ declares __assert_fail as nvcc needs it, which clashes with Clang's own declaration.
#pragma once

#pragma push_macro("NDEBUG")
#undef NDEBUG
#include_next <cuda/std/__cccl/assert.h>
#pragma pop_macro("NDEBUG")

#include <assert.h>
