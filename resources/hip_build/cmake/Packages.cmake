# SPDX-License-Identifier: MIT-0
# Stands in for the packages of the CUDA toolkit. Their targets are only names, which Libraries.cmake replaces.

foreach(_hip_name IN LISTS HIP_COMPAT_LIBRARIES ITEMS cuda_driver toolkit)
    foreach(_hip_target CUDA::${_hip_name} CUDA::${_hip_name}_static)
        if(NOT TARGET ${_hip_target})
            add_library(${_hip_target} INTERFACE IMPORTED GLOBAL)
        endif()
    endforeach()
    set(CUDA_${_hip_name}_LIBRARY ${_hip_name})
endforeach()

# rocThrust and hipCUB are headers in ROCm's include folder, which every target gets.
foreach(_hip_target Thrust::Thrust CUB::CUB CCCL::CCCL CCCL::Thrust CCCL::CUB)
    if(NOT TARGET ${_hip_target})
        add_library(${_hip_target} INTERFACE IMPORTED GLOBAL)
    endif()
endforeach()
function(thrust_create_target name)
    if(NOT TARGET ${name})
        add_library(${name} INTERFACE IMPORTED)
    endif()
endfunction()

string(REGEX MATCH "^([0-9]+)\\.([0-9]+)" CUDA_VERSION "${CMAKE_CUDA_COMPILER_VERSION}")
set(CUDAToolkit_VERSION ${CMAKE_CUDA_COMPILER_VERSION})
set(CUDAToolkit_VERSION_MAJOR ${CMAKE_MATCH_1})
set(CUDAToolkit_VERSION_MINOR ${CMAKE_MATCH_2})
set(CUDAToolkit_VERSION_PATCH 0)
set(CUDAToolkit_INCLUDE_DIRS "${ROCM_PATH}/include")
set(CUDAToolkit_BIN_DIR "${ROCM_PATH}/bin")
set(CUDAToolkit_LIBRARY_DIR "${HIP_COMPAT_BINARY_DIR}/lib")
set(CUDAToolkit_LIBRARY_ROOT "${HIP_COMPAT_BINARY_DIR}")
set(CUDAToolkit_TARGET_DIR "${HIP_COMPAT_BINARY_DIR}")

if(CMAKE_FIND_PACKAGE_NAME MATCHES "^CUDA$")
    include("${CMAKE_CURRENT_LIST_DIR}/FindCUDA.cmake" OPTIONAL)
endif()
