portside_library(session MOC
    SOURCES session.cpp
    USES import port report store)
