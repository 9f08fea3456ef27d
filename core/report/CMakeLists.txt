portside_library(report
    SOURCES benchmarkjson.cpp checkjson.cpp dependencies.cpp evidencejson.cpp exports.cpp inventoryjson.cpp jsonexport.cpp
        packetfolder.cpp sarif.cpp summary.cpp
    USES inventory kernels overview rules sheet)
