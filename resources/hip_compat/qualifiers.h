// SPDX-License-Identifier: MIT-0
// For support headers that a host compiler reads too.
#pragma once

namespace hip_compat {

#ifdef __HIPCC__
#define HIP_COMPAT_HOST_DEVICE __attribute__((host, device))
#else
#define HIP_COMPAT_HOST_DEVICE
#endif

} // namespace hip_compat
