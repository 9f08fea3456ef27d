# SPDX-License-Identifier: MIT-0
# With -DBUILD_WITH_HIP=ON, the project's CUDA code is built for AMD GPUs. Otherwise this file only sets CUDA_OR_HIP,
# the language to enable.
if(NOT DEFINED BUILD_WITH_HIP)
    option(BUILD_WITH_HIP "Build the CUDA code for AMD GPUs, with HIP" OFF)
endif()

if(BUILD_WITH_HIP)
    set(CUDA_OR_HIP HIP)
    set(CMAKE_HIP_ARCHITECTURES "@ARCHITECTURES@" CACHE STRING "The AMD GPU architectures to build for")
    include("${CMAKE_CURRENT_LIST_DIR}/cmake/Toolchain.cmake")
else()
    set(CUDA_OR_HIP CUDA)
endif()
