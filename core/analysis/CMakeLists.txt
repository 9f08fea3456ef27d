portside_library(analysis
    SOURCES apiuses.cpp inlineptx.cpp joinedfacts.cpp ownnames.cpp program.cpp runtimeinclude.cpp
        sourcestrings.cpp storedbody.cpp
    USES facts inventory)
