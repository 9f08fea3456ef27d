portside_library(translate
    SOURCES edits.cpp sidebyside.cpp translatedtree.cpp
    USES model)
