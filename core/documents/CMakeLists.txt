portside_library(documents
    SOURCES document.cpp packet.cpp performancerecord.cpp summaryreport.cpp worklist.cpp
    USES report)
