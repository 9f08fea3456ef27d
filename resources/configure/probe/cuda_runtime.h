// SPDX-License-Identifier: GPL-3.0-or-later
// What the test programs of build systems use to look for a GPU. They find one of compute capability 8.0.
#pragma once

#define __host__
#define __device__
#define __global__
#define CUDA_VERSION (__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10)
#define CUDART_VERSION CUDA_VERSION

enum cudaError_t { cudaSuccess };

struct cudaDeviceProp {
    char name[256];
    int major;
    int minor;
};

inline cudaError_t cudaGetDeviceCount(int* count)
{
    *count = 1;
    return cudaSuccess;
}

inline cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int)
{
    *properties = {"NVIDIA A100", 8, 0};
    return cudaSuccess;
}

inline const char* cudaGetErrorString(cudaError_t)
{
    return "no error";
}
