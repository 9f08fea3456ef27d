portside_library(analysis
    SOURCES apiuses.cpp definitions.cpp inlineptx.cpp joinedfacts.cpp ownnames.cpp program.cpp pythonstrings.cpp rewrites.cpp runtimeinclude.cpp
        sourcestrings.cpp storedbody.cpp
    USES facts survey)
