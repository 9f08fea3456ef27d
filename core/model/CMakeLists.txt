portside_library(model
    SOURCES finding.cpp kernel.cpp kernelname.cpp lineindex.cpp occupancy.cpp scanresult.cpp target.cpp vocabulary.cpp
    USES base)
