// This header needs a macro that the wrapper of curand_mtgp32_kernel.h withdraws.
#pragma once

#ifndef TBL_SIZE
#define TBL_SIZE 16
#endif
#include_next <curand_mtgp32_host.h>
