find_package(CLI11 REQUIRED)

# The caches tell builds apart by this id.
add_link_options(LINKER:--build-id=sha1)

portside_library(commands WIDGETS FOLDERS commands USES views PRIVATE CLI11::CLI11)
portside_library(window WIDGETS MOC FOLDERS window USES views)

add_executable(portside main.cpp)
target_link_libraries(portside PRIVATE portside_commands portside_window)
portside_precompile(portside widgets)

add_executable(portside-worker worker/main.cpp worker/openguard.cpp)
target_link_options(portside-worker PRIVATE LINKER:--export-dynamic-symbol=open LINKER:--export-dynamic-symbol=open64)
target_link_libraries(portside-worker PRIVATE portside_libclang)
portside_precompile(portside-worker core)

add_executable(portside-simulator simulator/main.cpp)
target_link_libraries(portside-simulator PRIVATE portside_interpreter)
portside_precompile(portside-simulator core)

add_dependencies(portside portside-worker portside-simulator portside-highlighter)
install(TARGETS portside portside-worker portside-simulator)

# Part of building the program, so that whatever builds it can also be installed.
add_custom_command(TARGET portside POST_BUILD
    COMMAND portside --man > portside.1
    COMMAND gzip -9nf portside.1
    BYPRODUCTS portside.1.gz)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/portside.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
