portside_library(session MOC
    SOURCES owneradvisor.cpp review.cpp reviewstate.cpp session.cpp
    USES import port report store)
