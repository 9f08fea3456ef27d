portside_library(view_overview WIDGETS MOC
    SOURCES overviewpage.cpp
    USES view_benchmarks)
