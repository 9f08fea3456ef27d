portside_library(view_benchmarks WIDGETS MOC
    SOURCES axisticker.cpp benchmarkspage.cpp chartexport.cpp chartpanel.cpp chartplot.cpp criteriatab.cpp pairpanel.cpp
        runstab.cpp seriesdrawing.cpp
    USES charts view_common)
target_link_libraries(portside_view_benchmarks PUBLIC QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
