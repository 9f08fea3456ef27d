portside_library(report
    SOURCES benchmarkjson.cpp checkjson.cpp dependencies.cpp evidencejson.cpp exports.cpp inventoryjson.cpp jsonexport.cpp
        summary.cpp
    USES evidence kernels sheet)
