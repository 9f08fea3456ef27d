portside_library(overview
    SOURCES checklist.cpp gate.cpp overview.cpp snapshot.cpp tally.cpp trend.cpp
    USES charts evidence identity targetcheck team)
