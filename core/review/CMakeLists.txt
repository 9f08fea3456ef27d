portside_library(review
    SOURCES decision.cpp decisionlog.cpp detection.cpp
    USES model)
