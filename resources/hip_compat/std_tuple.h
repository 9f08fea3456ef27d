// SPDX-License-Identifier: MIT-0
// libcu++'s tuple and pair. In CUDA they are Thrust's too, and rocThrust's can be assigned in device code.
#pragma once

#include <thrust/pair.h>
#include <thrust/tuple.h>

#include <array>

namespace hip_compat {

namespace cuda {

namespace std {

using ::thrust::tuple;

using ::thrust::make_tuple;

using ::thrust::tie;

using ::thrust::pair;

using ::thrust::make_pair;

using ::std::get;
using ::thrust::get;

} // namespace std

} // namespace cuda

} // namespace hip_compat
