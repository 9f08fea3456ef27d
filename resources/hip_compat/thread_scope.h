// SPDX-License-Identifier: MIT-0
// libcu++'s scopes and memory orders.
#pragma once

#include <atomic>

namespace hip_compat {

namespace cuda {

// The values are those of Clang's __MEMORY_SCOPE macros.
enum thread_scope { thread_scope_system = 0, thread_scope_device = 1, thread_scope_block = 2, thread_scope_thread = 4 };

using ::std::memory_order;

using ::std::memory_order_relaxed;

using ::std::memory_order_consume;

using ::std::memory_order_acquire;

using ::std::memory_order_release;

using ::std::memory_order_acq_rel;

using ::std::memory_order_seq_cst;

} // namespace cuda

} // namespace hip_compat
