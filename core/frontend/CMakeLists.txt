set(PORTSIDE_LLVM_DIR /usr/lib/llvm-22 CACHE PATH "Where LLVM 22 is installed")
find_path(LIBCLANG_INCLUDE_DIR clang-c/Index.h HINTS ${PORTSIDE_LLVM_DIR}/include REQUIRED)
find_library(LIBCLANG_LIBRARY NAMES clang-22 clang HINTS ${PORTSIDE_LLVM_DIR}/lib REQUIRED)
find_path(CLANG_RESOURCE_DIR include/__clang_cuda_runtime_wrapper.h HINTS ${PORTSIDE_LLVM_DIR}/lib/clang/22 REQUIRED)

portside_library(frontend
    SOURCES cursor.cpp factcollector.cpp filetable.cpp lowerexpressions.cpp lowering.cpp parser.cpp
    USES facts
    PRIVATE ${LIBCLANG_LIBRARY})
target_include_directories(portside_frontend SYSTEM PRIVATE ${LIBCLANG_INCLUDE_DIR})
target_compile_definitions(portside_frontend PRIVATE CLANG_RESOURCE_DIR="${CLANG_RESOURCE_DIR}")
