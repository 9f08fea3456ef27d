portside_library(highlight MOC
    SOURCES highlighter.cpp
    USES model)
