portside_library(fuzz_targets SOURCES seeds.cpp targets.cpp USES import report test_support)

# Without the sanitizers it is only compiled, so that it stays in step with the code.
portside_library(fuzz_main SOURCES main.cpp USES fuzz_targets)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(portside-fuzzer main.cpp)
    target_link_libraries(portside-fuzzer PRIVATE portside_fuzz_targets)
    target_link_options(portside-fuzzer PRIVATE -fsanitize=fuzzer)
endif()
