portside_library(report
    SOURCES checkjson.cpp dependencies.cpp exports.cpp inventoryjson.cpp jsonexport.cpp summary.cpp
    USES kernels sheet)
