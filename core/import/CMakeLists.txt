portside_library(import
    SOURCES hipifystats.cpp importers.cpp tablechanges.cpp teamnames.cpp
    USES catalog sheet)
