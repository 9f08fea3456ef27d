portside_library(review
    SOURCES checkresult.cpp decision.cpp decisionlog.cpp dependencyrecord.cpp detection.cpp fixes.cpp manualfinding.cpp ownedit.cpp
        translatorrun.cpp
    USES model)
