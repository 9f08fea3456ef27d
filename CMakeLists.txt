cmake_minimum_required(VERSION 3.25)
project(Portside VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Aggregates are built with designated initialisers and leave the rest to their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# libstdc++ 12's std::stable_sort calls a function that it marks as deprecated itself, and Clang 22 reports that.
add_compile_options(-U__DEPRECATED)
include_directories(${PROJECT_SOURCE_DIR})
include(GNUInstallDirs)
include(CTest)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# First, because it may link Qt 5, which must not meet Qt 6's targets.
add_subdirectory(app/highlighter)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Widgets Svg Test)
find_package(PkgConfig REQUIRED)
add_compile_definitions(QT_NO_KEYWORDS PORTSIDE_VERSION="${PROJECT_VERSION}")

# Two precompiled headers serve every target: one with Qt Core, one with Qt Widgets too.
foreach(module Core Widgets)
    string(TOLOWER ${module} name)
    file(CONFIGURE OUTPUT pch_${name}.cpp CONTENT "")
    add_library(portside_pch_${name} OBJECT ${PROJECT_BINARY_DIR}/pch_${name}.cpp)
    target_link_libraries(portside_pch_${name} PRIVATE Qt6::${module})
    target_precompile_headers(portside_pch_${name} PRIVATE <algorithm> <functional> <optional> <Qt${module}>)
endforeach()

# For a program. It would be compiled with -fPIE, which Clang does not mix with the headers' -fPIC.
function(portside_precompile program header)
    target_compile_options(${program} PRIVATE -fPIC)
    target_precompile_headers(${program} REUSE_FROM portside_pch_${header})
endfunction()

# portside_library(NAME [WIDGETS] [MOC] SOURCES ... USES ... PRIVATE ...) makes the static library portside_NAME.
# USES names other Portside libraries; PRIVATE names outside ones.
function(portside_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS;MOC" "" "SOURCES;USES;PRIVATE")
    list(TRANSFORM arg_USES PREPEND portside_)
    add_library(portside_${name} STATIC ${arg_SOURCES})
    target_link_libraries(portside_${name} PUBLIC Qt6::Core ${arg_USES} PRIVATE ${arg_PRIVATE})
    set_target_properties(portside_${name} PROPERTIES AUTOMOC ${arg_MOC})
    if(arg_WIDGETS)
        target_link_libraries(portside_${name} PUBLIC Qt6::Widgets)
        target_precompile_headers(portside_${name} REUSE_FROM portside_pch_widgets)
    else()
        target_precompile_headers(portside_${name} REUSE_FROM portside_pch_core)
    endif()
endfunction()

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
