portside_library(translate
    SOURCES cmakebuild.cpp dualbuild.cpp edits.cpp hipoptions.cpp hunk.cpp patch.cpp sidebyside.cpp translatedtree.cpp translation.cpp
    USES review survey
    PRIVATE PkgConfig::LIBGIT2)
