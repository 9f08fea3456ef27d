pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
find_library(CSV_LIBRARY csv REQUIRED)

portside_library(base
    SOURCES contentcache.cpp csv.cpp error.cpp files.cpp glob.cpp hash.cpp language.cpp message.cpp packed.cpp
        programs.cpp
    PRIVATE PkgConfig::XXHASH ${CSV_LIBRARY})
