portside_library(team
    SOURCES codeowners.cpp load.cpp ownersuggester.cpp findingtable.cpp query.cpp savedviews.cpp team.cpp
    USES inventory review)
