// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace portside {

/// A sanitizer reserves terabytes, so a limit would end a process at once.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool canLimitMemory = false;
#else
inline constexpr bool canLimitMemory = true;
#endif

/// Makes the calling process end when the thread that started it ends, and limits its memory unless `megabytes` is 0.
/// Safe to call after a fork.
inline void confineThisProcess(rlim_t megabytes)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    const rlimit memory{megabytes << 20, megabytes << 20};
    if (canLimitMemory && megabytes > 0)
        setrlimit(RLIMIT_DATA, &memory);
}

} // namespace portside
