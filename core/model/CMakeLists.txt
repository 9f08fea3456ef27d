portside_library(model
    SOURCES finding.cpp lineindex.cpp scanresult.cpp target.cpp vocabulary.cpp
    USES base)
