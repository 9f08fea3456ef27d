portside_library(report
    SOURCES exports.cpp inventorycsv.cpp jsonexport.cpp summary.cpp
    USES review)
