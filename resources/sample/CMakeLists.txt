cmake_minimum_required(VERSION 3.18)
set(CMAKE_CUDA_ARCHITECTURES 80 CACHE STRING "GPU architectures")
project(Sweep LANGUAGES CXX CUDA)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_STANDARD 17)
find_package(CUDAToolkit REQUIRED)

add_executable(sweep
    src/main.cpp src/device.cpp src/reference.cpp src/bands.cu src/normalize.cu src/peaks.cu src/smooth.cu)
target_include_directories(sweep PRIVATE include)
target_compile_options(sweep PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math>)
target_link_libraries(sweep PRIVATE CUDA::cudart CUDA::cublas)

enable_testing()
add_test(NAME stages_agree_with_cpu COMMAND sweep)
