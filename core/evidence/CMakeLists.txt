portside_library(evidence
    SOURCES arraycomparison.cpp arrayfile.cpp evidencetables.cpp records.cpp validation.cpp
    USES bench)
