portside_library(session MOC
    SOURCES session.cpp
    USES import report scan store translate)
