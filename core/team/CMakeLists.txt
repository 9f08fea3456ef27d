portside_library(team
    SOURCES codeowners.cpp load.cpp ownersuggester.cpp query.cpp savedviews.cpp team.cpp
    USES inventory review)
