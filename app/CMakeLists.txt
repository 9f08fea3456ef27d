find_package(CLI11 REQUIRED)

portside_library(commands WIDGETS
    SOURCES commands/benchmarkcommands.cpp commands/checkcommand.cpp commands/commandline.cpp commands/console.cpp
        commands/evidencecommands.cpp commands/importcommand.cpp commands/inventorycommands.cpp
        commands/projectoptions.cpp commands/reportcommands.cpp commands/resultoptions.cpp commands/reviewoptions.cpp
        commands/listcommands.cpp commands/reviewcommand.cpp commands/scancommand.cpp commands/teamcommands.cpp
        commands/manpage.cpp commands/writecommands.cpp
    USES import port store view_print
    PRIVATE CLI11::CLI11)

portside_library(window WIDGETS MOC
    SOURCES window/destinations.cpp window/exportmenu.cpp window/importflow.cpp window/mainwindow.cpp window/scanstatus.cpp
        window/helpmenu.cpp window/teamactions.cpp window/viewmenu.cpp window/workspace.cpp
    USES view_benchmarks view_coverage view_dependencies view_evidence view_kernels view_review view_settings view_team
        view_help view_overview view_print view_welcome)

add_executable(portside main.cpp)
target_link_libraries(portside PRIVATE portside_commands portside_window)
portside_precompile(portside widgets)

add_executable(portside-worker worker/main.cpp worker/openguard.cpp)
target_link_options(portside-worker PRIVATE LINKER:--export-dynamic-symbol=open LINKER:--export-dynamic-symbol=open64)
target_link_libraries(portside-worker PRIVATE portside_frontend)
portside_precompile(portside-worker core)

add_dependencies(portside portside-worker portside-highlighter)
install(TARGETS portside portside-worker)
