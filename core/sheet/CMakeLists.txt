portside_library(sheet
    SOURCES inventoryrow.cpp rowmerge.cpp sheetimport.cpp sheetreader.cpp
    USES team)
