portside_library(analysis
    SOURCES apiuses.cpp inlineptx.cpp joinedfacts.cpp ownnames.cpp program.cpp pythonstrings.cpp runtimeinclude.cpp
        sourcestrings.cpp storedbody.cpp
    USES facts survey)
