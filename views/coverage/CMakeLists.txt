portside_library(view_coverage WIDGETS MOC
    SOURCES coveragemodel.cpp coveragepage.cpp materialstab.cpp translatortab.cpp
    USES session view_common)
