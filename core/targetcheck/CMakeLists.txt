find_package(Threads REQUIRED)
portside_library(targetcheck
    SOURCES causes.cpp checker.cpp checkfindings.cpp compiler.cpp compileroutput.cpp currentchecks.cpp scratchtree.cpp
        toolchain.cpp
    USES translate
    PRIVATE Threads::Threads)
target_compile_definitions(portside_targetcheck PRIVATE OWN_CLANG="${PORTSIDE_LLVM_DIR}/bin/clang++")
