portside_library(test_support FOLDERS support USES project)
target_link_libraries(portside_test_support PUBLIC Qt6::Test)
target_compile_definitions(portside_test_support PRIVATE PORTSIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(fuzz)

add_executable(portside-window-benchmark benchmarks/window.cpp)
target_link_libraries(portside-window-benchmark PRIVATE portside_window)
portside_precompile(portside-window-benchmark widgets)
add_dependencies(portside-window-benchmark portside)

# Few programs keep the build quick. Each file holds one suite, which CTest runs on its own.
function(portside_tests name header)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FOLDERS;USES")
    list(TRANSFORM arg_USES PREPEND portside_)
    set(program portside-${name}-tests)
    add_executable(${program})
    portside_sources(${program} ${arg_FOLDERS})
    get_target_property(suites ${program} SOURCES)
    foreach(file IN LISTS suites)
        cmake_path(GET file STEM suite)
        add_test(NAME ${suite} COMMAND ${program} ${suite})
    endforeach()
    target_sources(${program} PRIVATE ${name}main.cpp)
    target_link_libraries(${program} PRIVATE portside_test_support ${arg_USES})
    target_precompile_headers(${program} PRIVATE <${header}> <QTest>)
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    add_dependencies(${program} portside)
endfunction()

portside_tests(core QtCore FOLDERS app core USES fuzz_targets interpreter)
# They use only the parts of the interpreter that need no LLVM, whose library is slow to load.
target_link_options(portside-core-tests PRIVATE LINKER:--as-needed)
portside_tests(window QtWidgets FOLDERS views USES window)

add_library(portside_qt_annotations OBJECT threads/qtannotations.cpp)
target_link_libraries(portside_qt_annotations PRIVATE Qt6::Core)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    foreach(program portside portside-core-tests portside-window-tests)
        target_link_libraries(${program} PRIVATE portside_qt_annotations)
    endforeach()
endif()

# In CI a skipped test fails, but for the suite that reads other projects' files, and the one whose sandbox many
# containers forbid.
if(DEFINED ENV{CI})
    get_directory_property(suites TESTS)
    list(REMOVE_ITEM suites realresults configuring)
    set_tests_properties(${suites} PROPERTIES FAIL_REGULAR_EXPRESSION "SKIP   : ")
endif()
