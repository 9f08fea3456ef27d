portside_library(review
    SOURCES decision.cpp decisionlog.cpp detection.cpp fixes.cpp ownedit.cpp
    USES model)
