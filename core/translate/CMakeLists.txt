portside_library(translate
    SOURCES edits.cpp hunk.cpp patch.cpp sidebyside.cpp translatedtree.cpp translation.cpp
    USES review
    PRIVATE PkgConfig::LIBGIT2)
