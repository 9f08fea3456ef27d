portside_library(port
    SOURCES comparison.cpp pairing.cpp portscan.cpp
    USES scan translate)
