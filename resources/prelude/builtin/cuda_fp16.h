#pragma once
#include "portside_language.h"

#ifdef __cplusplus
struct __half {
    __half() = default;
    PORTSIDE_ANY __half(float);
    PORTSIDE_ANY operator float() const;
    unsigned short bits;
};
struct __half2 {
    __half x, y;
};
typedef __half half;
typedef __half2 half2;
PORTSIDE_ANY __half __float2half(float);
PORTSIDE_ANY float __half2float(__half);
#endif
