portside_library(model
    SOURCES finding.cpp kernel.cpp kernelname.cpp lineindex.cpp occupancy.cpp scanresult.cpp target.cpp terms.cpp
            unit.cpp vocabulary.cpp
    USES base)
