// Clang includes this header in every CUDA unit, and nvcc does not. Its plain macro names are common in projects.
#pragma once

#pragma push_macro("THREAD_NUM")
#pragma push_macro("LARGE_SIZE")
#pragma push_macro("MEXP")
#pragma push_macro("TBL_SIZE")
#include_next <curand_mtgp32_kernel.h>
#pragma pop_macro("THREAD_NUM")
#pragma pop_macro("LARGE_SIZE")
#pragma pop_macro("MEXP")
#pragma pop_macro("TBL_SIZE")
