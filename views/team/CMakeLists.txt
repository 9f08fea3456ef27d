portside_library(view_team WIDGETS MOC
    SOURCES loadtable.cpp pairtable.cpp scanchangesdialog.cpp settledialog.cpp teamdialog.cpp
    USES view_common)
