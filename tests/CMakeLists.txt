portside_library(test_support
    SOURCES support/fixtures.cpp support/suites.cpp
    USES scan store translate)
target_link_libraries(portside_test_support PUBLIC Qt6::Test)
target_compile_definitions(portside_test_support PRIVATE PORTSIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(fuzz)

add_executable(portside-window-benchmark benchmarks/window.cpp)
target_link_libraries(portside-window-benchmark PRIVATE portside_window)
portside_precompile(portside-window-benchmark widgets)
add_dependencies(portside-window-benchmark portside)

# Few programs keep the build quick. Each file holds one suite, which CTest runs on its own.
function(portside_tests name header)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SUITES;USES")
    list(TRANSFORM arg_USES PREPEND portside_)
    set(program portside-${name}-tests)
    add_executable(${program} support/${name}main.cpp ${arg_SUITES})
    target_link_libraries(${program} PRIVATE portside_test_support ${arg_USES})
    target_precompile_headers(${program} PRIVATE <${header}> <QTest>)
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    add_dependencies(${program} portside)
    foreach(file IN LISTS arg_SUITES)
        cmake_path(GET file STEM suite)
        add_test(NAME ${suite} COMMAND ${program} ${suite})
    endforeach()
endfunction()

file(GLOB core_suites CONFIGURE_DEPENDS core/*.cpp app/*.cpp)
portside_tests(core QtCore SUITES ${core_suites} USES charts documents fuzz_targets highlight import port report session)

file(GLOB window_suites CONFIGURE_DEPENDS views/*.cpp)
portside_tests(window QtWidgets SUITES ${window_suites} USES window)
