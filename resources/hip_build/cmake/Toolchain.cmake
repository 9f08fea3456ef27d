# SPDX-License-Identifier: MIT-0
# Finds ROCm and enables HIP. The project's CMake code then runs as it does for CUDA, and its targets are converted
# once all of them are known.
if(CMAKE_VERSION VERSION_LESS 3.24)
    message(FATAL_ERROR "BUILD_WITH_HIP needs CMake 3.24 or later.")
endif()
cmake_policy(VERSION 3.24)

get_filename_component(_hip_compat_dir "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
if(HIP_COMPAT_DIR STREQUAL _hip_compat_dir AND CMAKE_HIP_COMPILER_LOADED)
    return()
endif()
set(HIP_COMPAT_DIR "${_hip_compat_dir}")
set(HIP_COMPAT_BINARY_DIR "${CMAKE_BINARY_DIR}/CMakeFiles/hip_compat" CACHE INTERNAL "")

if(NOT ROCM_PATH AND NOT "$ENV{ROCM_PATH}" STREQUAL "")
    set(ROCM_PATH "$ENV{ROCM_PATH}")
elseif(NOT ROCM_PATH)
    find_path(ROCM_PATH include/hip/hip_runtime.h PATHS /opt/rocm /usr NO_DEFAULT_PATH DOC "ROCm's folder")
endif()
if(NOT EXISTS "${ROCM_PATH}/include/hip/hip_runtime.h")
    message(FATAL_ERROR "BUILD_WITH_HIP needs ROCm. Set ROCM_PATH to the folder that has include/hip/hip_runtime.h.")
endif()
set(ROCM_PATH "${ROCM_PATH}" CACHE PATH "ROCm's folder")

# AMD's packages bring their own Clang. A distribution's have device libraries for one version of the system's Clang.
# The environment serves CMake's tests of the compiler, and the options serve the build.
set(_hip_compilers amdclang++ clang++)
set(ENV{ROCM_PATH} "${ROCM_PATH}")
set(_hip_options "--rocm-path=${ROCM_PATH}")
file(GLOB _hip_bitcode "${ROCM_PATH}/lib/llvm-*/lib/clang/*/amdgcn/bitcode")
if(_hip_bitcode MATCHES "([^;]*/llvm-([0-9]+)/[^;]*)$")
    set(_hip_compilers clang++-${CMAKE_MATCH_2})
    set(ENV{HIP_DEVICE_LIB_PATH} "${CMAKE_MATCH_1}")
    list(APPEND _hip_options "--rocm-device-lib-path=${CMAKE_MATCH_1}")
endif()
# CMake leaves this folder out, as Clang searches it anyway. But Clang does so last, after any other Thrust or HIP.
if(NOT ROCM_PATH MATCHES "^/usr/?$")
    list(APPEND _hip_options "-isystem${ROCM_PATH}/include")
endif()
set(HIP_COMPAT_ROCM_OPTIONS "${_hip_options}" CACHE INTERNAL "")
if(NOT CMAKE_HIP_COMPILER)
    find_program(CMAKE_HIP_COMPILER NAMES $ENV{HIPCXX} ${_hip_compilers} HINTS "${ROCM_PATH}/llvm/bin" REQUIRED)
endif()
# Host code that converts bfloat16 calls a function that GCC's library has only from version 13 on.
execute_process(COMMAND ${CMAKE_HIP_COMPILER} --rtlib=compiler-rt -print-libgcc-file-name
    OUTPUT_VARIABLE _hip_builtins OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(EXISTS "${_hip_builtins}")
    set(HIP_COMPAT_CLANG_BUILTINS "${_hip_builtins}" CACHE INTERNAL "")
endif()
# Clang would otherwise link its test program to a runtime that may not be on its search path.
set(CMAKE_HIP_COMPILER_ID_TEST_FLAGS_FIRST "-v -c")

# CMake insists on this package, which a distribution keeps elsewhere. Targets.cmake links the runtime in any case.
set(CMAKE_HIP_COMPILER_ROCM_ROOT "${ROCM_PATH}")
if(NOT EXISTS "${ROCM_PATH}/lib/cmake/hip-lang/hip-lang-config.cmake")
    set(CMAKE_HIP_COMPILER_ROCM_ROOT "${HIP_COMPAT_BINARY_DIR}")
    file(CONFIGURE OUTPUT "${HIP_COMPAT_BINARY_DIR}/lib/cmake/hip-lang/hip-lang-config.cmake" CONTENT "")
endif()

# What enable_language(CUDA) would set, so that the project takes the same branches and gives the same options.
set(CMAKE_CUDA_COMPILER clang++)
set(CMAKE_CUDA_COMPILER_LOADED TRUE)
set(CMAKE_CUDA_COMPILER_ID NVIDIA)
set(CMAKE_CUDA_COMPILER_VERSION @CUDA_VERSION@)
set(CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES "${ROCM_PATH}/include")
set(CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES "${HIP_COMPAT_BINARY_DIR}/lib")
set(CMAKE_CUDA_FLAGS_DEBUG "-g" CACHE STRING "nvcc's options for Debug")
set(CMAKE_CUDA_FLAGS_RELEASE "-O3 -DNDEBUG" CACHE STRING "nvcc's options for Release")
set(CMAKE_CUDA_FLAGS_RELWITHDEBINFO "-O2 -g -DNDEBUG" CACHE STRING "nvcc's options for RelWithDebInfo")
set(CMAKE_CUDA_FLAGS_MINSIZEREL "-O1 -DNDEBUG" CACHE STRING "nvcc's options for MinSizeRel")
foreach(_hip_config DEBUG RELEASE RELWITHDEBINFO MINSIZEREL)
    set(CMAKE_HIP_FLAGS_${_hip_config} "" CACHE STRING "Clang's options, besides those translated from nvcc's")
endforeach()

include("${CMAKE_CURRENT_LIST_DIR}/Options.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Targets.cmake")

# Before the first project(), that command enables HIP through CUDA_OR_HIP.
if(DEFINED PROJECT_NAME)
    enable_language(HIP)
endif()
