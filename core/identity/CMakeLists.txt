portside_library(identity
    SOURCES detection.cpp likeness.cpp matching.cpp scanchanges.cpp
    USES review)
