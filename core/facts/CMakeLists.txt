portside_library(facts
    SOURCES channel.cpp
    USES model)
