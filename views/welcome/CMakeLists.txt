portside_library(view_welcome WIDGETS MOC
    SOURCES recentprojects.cpp welcomepage.cpp
    USES view_common)
