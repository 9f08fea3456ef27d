portside_library(inventory
    SOURCES commandline.cpp compilationdatabase.cpp compilerflags.cpp gitrepository.cpp includeclosure.cpp
        relocation.cpp sourcetree.cpp toolkit.cpp unitplanner.cpp
    USES catalog lex
    PRIVATE PkgConfig::LIBGIT2)
