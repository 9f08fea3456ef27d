portside_library(report
    SOURCES dependencies.cpp exports.cpp inventorycsv.cpp inventoryjson.cpp jsonexport.cpp summary.cpp
    USES review)
