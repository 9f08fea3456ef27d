portside_library(session MOC
    SOURCES owneradvisor.cpp session.cpp
    USES import port report store)
