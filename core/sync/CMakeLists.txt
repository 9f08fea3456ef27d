portside_library(sync
    SOURCES syncfile.cpp syncfolder.cpp
    USES review)
