pkg_check_modules(LIBELF REQUIRED IMPORTED_TARGET libelf)
portside_library(survey
    SOURCES binary.cpp filekind.cpp markers.cpp notebook.cpp script.cpp scriptguards.cpp survey.cpp
    USES inventory
    PRIVATE PkgConfig::LIBELF)
