#pragma once
#include "cuda_fp16.h"

#ifdef __cplusplus
struct __nv_bfloat16 {
    __nv_bfloat16() = default;
    PORTSIDE_ANY __nv_bfloat16(float);
    PORTSIDE_ANY operator float() const;
    unsigned short bits;
};
struct __nv_bfloat162 {
    __nv_bfloat16 x, y;
};
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
PORTSIDE_ANY __nv_bfloat16 __float2bfloat16(float);
PORTSIDE_ANY float __bfloat162float(__nv_bfloat16);
#endif
