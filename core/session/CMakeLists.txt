portside_library(session MOC
    SOURCES session.cpp
    USES report scan store translate)
