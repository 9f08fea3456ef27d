portside_library(view_coverage WIDGETS MOC
    SOURCES coveragemodel.cpp coveragepage.cpp
    USES session view_common)
