find_package(Threads REQUIRED)
pkg_check_modules(LIBELF REQUIRED IMPORTED_TARGET libelf)
pkg_check_modules(LIBGIT2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
find_library(CSV_LIBRARY csv REQUIRED)

set(PORTSIDE_LLVM_DIR /usr/lib/llvm-22 CACHE PATH "Where LLVM 22 is installed")
find_path(LIBCLANG_INCLUDE_DIR clang-c/Index.h HINTS ${PORTSIDE_LLVM_DIR}/include REQUIRED)
find_library(LIBCLANG_LIBRARY NAMES clang-22 clang HINTS ${PORTSIDE_LLVM_DIR}/lib REQUIRED)
find_path(CLANG_RESOURCE_DIR include/__clang_cuda_runtime_wrapper.h HINTS ${PORTSIDE_LLVM_DIR}/lib/clang/22 REQUIRED)

# The seven parts. .ci/includes.py checks that no include runs against this order.
portside_library(base FOLDERS base PRIVATE PkgConfig::XXHASH ${CSV_LIBRARY})
portside_library(source FOLDERS source USES base PRIVATE PkgConfig::LIBELF PkgConfig::LIBGIT2)
portside_library(analysis FOLDERS analysis/dataflow analysis/driver analysis/program analysis/ptx analysis/rules
    USES source PRIVATE Threads::Threads)
portside_library(review FOLDERS review USES source)
portside_library(results FOLDERS results USES review PRIVATE Qt6::Sql)
portside_library(porting FOLDERS porting/buildfiles porting/compare porting/compile porting/dualbuild porting/kernels
    porting/simulate porting/translate
    USES analysis results PRIVATE PkgConfig::LIBGIT2 Threads::Threads)
portside_library(project MOC FOLDERS project USES porting PRIVATE Qt6::Sql)
target_compile_definitions(portside_porting PRIVATE OWN_CLANG="${PORTSIDE_LLVM_DIR}/bin/clang++")

# A library of its own, so that only the worker links libclang.
portside_library(libclang FOLDERS analysis/libclang USES analysis PRIVATE ${LIBCLANG_LIBRARY})
target_include_directories(portside_libclang SYSTEM PRIVATE ${LIBCLANG_INCLUDE_DIR})
target_compile_definitions(portside_libclang PRIVATE CLANG_RESOURCE_DIR="${CLANG_RESOURCE_DIR}")

# Likewise, only the simulator links LLVM. It is optimised in every preset, as its tests are slow otherwise.
find_path(LLVM_INCLUDE_DIR llvm/IR/Module.h HINTS ${PORTSIDE_LLVM_DIR}/include REQUIRED)
find_library(LLVM_LIBRARY NAMES LLVM-22 LLVM HINTS ${PORTSIDE_LLVM_DIR}/lib REQUIRED)
add_library(portside_interpreter STATIC)
portside_sources(portside_interpreter porting/interpreter)
target_link_libraries(portside_interpreter PUBLIC portside_base PRIVATE ${LLVM_LIBRARY})
target_include_directories(portside_interpreter SYSTEM PRIVATE ${LLVM_INCLUDE_DIR})
target_compile_options(portside_interpreter PRIVATE -O2)
